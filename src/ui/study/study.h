/* The coach's screen: a board with words beside it, for a lesson, a puzzle or a game's review. */
#ifndef UI_STUDY_STUDY_H
#define UI_STUDY_STUDY_H

#include "storage/club.h"
#include "ui/board/cues.h"
#include "ui/board/replay.h"
#include "ui/context/context.h"
#include "ui/context/effects.h"
#include "ui/study/sheet.h"

typedef struct {
    int number, step;
    bool strayed; /* a wrong move was tried, so the right one is marked */
    bool done;
} Lesson;

/* Besides a CheckersGrade, puzzles may be picked from these. */
enum { PUZZLES_OF_THE_DAY = CHECKERS_GRADE_ENDING + 1, PUZZLES_OF_THE_CLUB };

typedef enum {
    PUZZLE_ASKING,
    PUZZLE_REPLYING,
    PUZZLE_JUDGING, /* a move that is not the solution's */
    PUZZLE_REFUTING,
    PUZZLE_SHOWING,
    PUZZLE_SOLVED,
    PUZZLE_SOLVED_OTHERWISE,
} PuzzlePhase;

typedef struct {
    int set, index;
    CheckersPuzzle puzzle;
    int ply; /* of the solution, that is to be found */
    PuzzlePhase phase;
    bool spoilt; /* by a wrong move or a look at the solution */
} Solving;

typedef struct {
    const CheckersGame *game;  /* stays as it is while the review lasts */
    CheckersMoveReview *moves; /* for `count` plies from `first`, filled from the end */
    int first, count, reviewed;
    int sides; /* a bit for each whose mistakes matter */
    int shown; /* plies after `first` */
    int turning_points[CHECKERS_TURNING_POINTS], turning_count;
} Review;

typedef struct StudyKind StudyKind;

typedef struct {
    const StudyKind *kind; /* NULL when there is none */
    SeatId seat;
    CheckersSide near;
    Dealer *dealer;
    const Club *club;
    int streak; /* puzzles solved in a row; it lasts as long as the visit */
    Board board;
    Cues cues;
    CheckersMove last_move; /* none if its length is 0 */
    CheckersRefusal refusal;
    Replay replay;
    Question question;
    Lesson lesson;
    Solving solving;
    Review review;
} Study;

/* What differs between the three. Those that a kind has no use for are NULL. */
struct StudyKind {
    const char *screen;
    bool has_graph; /* and with it a second row of buttons */
    void (*act)(Study *study, Action action, Millis now);
    void (*moved)(Study *study, const CheckersMove *move, Millis now);
    void (*replayed)(Study *study, Millis now);
    void (*hear)(Study *study, const Answer *answer, Millis now);
    void (*describe)(const View *view, const Study *study, Sheet *sheet);
};

/* Each of these three follows study_end, and the caller's setting of `seat`. */
void lesson_begin(Study *study, int number);
void puzzle_begin(Study *study, int set, int today);
bool review_begin(Study *study, const CheckersGame *game, CheckersSide near, int sides);

/* Keeps the dealer, the club and the streak. */
void study_end(Study *study);

Reply study_touch(Study *study, const Stage *stage, const Gesture *gesture);
void study_hear(Study *study, const Answer *answer, Millis now);
void study_tick(Study *study, Millis now);
Effects study_effects(const Study *study);
void study_draw(const View *view, const Study *study);

/* For the files of this folder. */
const char *puzzle_set_name(int set);
void study_set_board(Study *study, const CheckersPosition *position, bool locked);
void study_play(Study *study, const CheckersMove *move);
void review_seek(Study *study, int shown);
void review_draw_graph(const View *view, Rect legend, Rect rect, const Review *review);

#endif
