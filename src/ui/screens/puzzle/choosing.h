/* Which puzzle is set, and what is asked of it. */
#ifndef UI_SCREENS_PUZZLE_CHOOSING_H
#define UI_SCREENS_PUZZLE_CHOOSING_H

#include "records/model/club.h"

enum { GRADES = CHECKERS_GRADE_ENDING };

/* These two give an index for draughts_puzzle_at. The day's is among the plainest of all. */
int puzzle_of_the_day(DraughtsVariant variant, int day);
int puzzle_of_grade(DraughtsVariant variant, int grade, CheckersRandom *random);

typedef struct {
    DraughtsAim aim;
    CheckersSide solver; /* if it is not to move, the other side's move is played first */
} Task;

/* What the file's result asks for, unless Master's `advice` on the position speaks against it.
 * That is NULL until it has come. */
Task task_of_problem(const ClubProblem *problem, const DraughtsAdvice *advice);

#endif
