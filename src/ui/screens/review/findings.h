/* What a review has found so far, and what it makes of each move. */
#ifndef UI_SCREENS_REVIEW_FINDINGS_H
#define UI_SCREENS_REVIEW_FINDINGS_H

#include "draughts/coach.h"

enum { MOST_PRAISED = 2, MOST_MOMENTS = CHECKERS_TURNING_POINTS + MOST_PRAISED };

/* An index counts plies from `first`. */
typedef struct {
    const DraughtsGame *game;  /* stays as it is while the review lasts */
    DraughtsMoveReview *moves; /* for `count` plies, filled from the end */
    int first, count, reviewed;
    unsigned sides; /* a bit for each that a person played */
    int turning_points[CHECKERS_TURNING_POINTS], turning_count;
    int moments[MOST_MOMENTS], moment_count; /* those and the best moves, in order */
} Findings;

/* From NOTE_SLIP on, the move is at fault. */
typedef enum {
    NOTE_NONE,
    NOTE_BEST,
    NOTE_WELL_FOUND,
    NOTE_CHANCE_TAKEN,
    NOTE_SLIP,
    NOTE_MISTAKE,
    NOTE_CHANCE_MISSED,
    NOTE_CHANCE_GIVEN, /* by the computer */
} Note;

static inline const DraughtsPosition *findings_position(const Findings *findings, int index)
{
    return draughts_game_position_at(findings->game, findings->first + index);
}

/* NULL outside the game. */
static inline const DraughtsMove *findings_move(const Findings *findings, int index)
{
    return draughts_game_move_at(findings->game, findings->first + index);
}

static inline bool findings_are_complete(const Findings *findings)
{
    return findings->reviewed == findings->count;
}

bool findings_is_persons_move(const Findings *findings, int index);

/* Takes the review of the latest move that has none. */
void findings_add(Findings *findings, const DraughtsMoveReview *review);

/* NOTE_NONE until they are complete, and outside the game. */
Note findings_note(const Findings *findings, int index);

static inline bool note_praises(Note note)
{
    return note == NOTE_WELL_FOUND || note == NOTE_CHANCE_TAKEN;
}

/* The next after `index`, going round; -1 if there is no other. */
int findings_next_moment(const Findings *findings, int index);

#endif
