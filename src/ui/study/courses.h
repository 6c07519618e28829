/* The values with which the lesson and puzzle screens are opened. */
#ifndef UI_STUDY_COURSES_H
#define UI_STUDY_COURSES_H

#include "checkers/puzzle.h"
#include "i18n/language.h"

enum { FIRST_LESSON = 0, FIRST_LESSON_ON_SKILL = 9 };

/* Besides a CheckersGrade, puzzles may be picked from these. */
enum { PUZZLES_OF_THE_DAY = CHECKERS_GRADE_ENDING + 1, PUZZLES_OF_THE_CLUB };

/* In English. */
static inline const char *puzzle_set_name(int set)
{
    static const char *const NAMES[] = {[CHECKERS_GRADE_TWO_FOR_ONE] = TRANSLATABLE("Two for one"),
                                        [CHECKERS_GRADE_LONGER_SHOT] = TRANSLATABLE("Longer shots"),
                                        [CHECKERS_GRADE_ENDING] = TRANSLATABLE("Endings"),
                                        [PUZZLES_OF_THE_DAY] = TRANSLATABLE("Puzzle of the day"),
                                        [PUZZLES_OF_THE_CLUB] = TRANSLATABLE("Club problems")};
    return NAMES[set];
}

#endif
