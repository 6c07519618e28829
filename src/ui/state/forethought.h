/* What the computer works out while a person thinks: the hint, the review of the moves so far, and
 * Master's reply to the likeliest move. It rests again a moment after each move. */
#ifndef UI_STATE_FORETHOUGHT_H
#define UI_STATE_FORETHOUGHT_H

#include "jobs/question.h"
#include "ui/input/event.h"

enum { HINT_MS = 400, MAX_REVIEWED_PLIES = 300 };

typedef struct {
    bool hint, review, reply;
} ForethoughtAims;

typedef struct {
    DraughtsPosition before; /* these two tell whether it is still the game's */
    DraughtsMove move;
    bool is_reviewed;
    DraughtsMoveReview review;
} ForeseenPly;

/* Start it zeroed. */
typedef struct {
    Question question; /* none if its id is 0; any other question goes first */
    uint32_t last_id;
    const DraughtsGame *game;
    ForethoughtAims aims; /* that are left */
    Millis rests_at;
    DraughtsAdvice advice; /* for the position as it stands; it has no line until it is known */
    ForeseenPly *plies;
    int ply_count, ply_asked;
} Forethought;

/* After each change to the game, which must last until the next call or forethought_rest. What is
 * known of its earlier moves is kept. */
void forethought_begin(Forethought *ahead, const DraughtsGame *game, ForethoughtAims aims,
                       bool has_master, Millis now);
void forethought_hear(Forethought *ahead, const Answer *answer, Millis now);

/* Gives up the question. The second also frees all that is known. */
void forethought_rest(Forethought *ahead);
void forethought_end(Forethought *ahead);

/* NULL if this ply of this game has not been reviewed. */
const DraughtsMoveReview *forethought_review(const Forethought *ahead, const DraughtsGame *game,
                                             int ply);

#endif
