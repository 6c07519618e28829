/* A game: its history, undo, and how it ended. */
#ifndef CHECKERS_GAME_H
#define CHECKERS_GAME_H

#include "checkers/move.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The draw rule counts plies (one player's turn) in a row with no capture and no man moved. */
enum {
    CHECKERS_DEFAULT_DRAW_AFTER = 50,
    CHECKERS_MAX_DRAW_AFTER = 1000,
    CHECKERS_MAX_PLIES = 200000, /* longer than any game under the draw rule */
};

typedef enum {
    CHECKERS_IN_PLAY,
    CHECKERS_RED_WINS,
    CHECKERS_WHITE_WINS,
    CHECKERS_DRAW
} CheckersOutcome;

typedef enum {
    CHECKERS_NOT_ENDED,
    CHECKERS_BY_NO_PIECES,
    CHECKERS_BY_NO_MOVES,
    CHECKERS_BY_RESIGNATION,
    CHECKERS_BY_NO_PROGRESS,
    CHECKERS_BY_AGREEMENT,
    CHECKERS_BY_REPETITION,
    CHECKERS_BY_TIME,
} CheckersReason;

typedef struct {
    CheckersOutcome outcome;
    CheckersReason reason;
} CheckersResult;

typedef struct CheckersGame CheckersGame;

static inline CheckersOutcome checkers_win_for(CheckersSide side)
{
    return side == CHECKERS_RED ? CHECKERS_RED_WINS : CHECKERS_WHITE_WINS;
}

/* A `draw_after` of 0 turns the draw rule off. NULL if an argument is NULL or invalid, or memory
 * is out. */
CheckersGame *checkers_game_new(const CheckersPosition *start, int draw_after);
void checkers_game_free(CheckersGame *game);

/* False, with nothing changed, if the move is illegal, the game is over, or no room is left. */
bool checkers_game_play(CheckersGame *game, const CheckersMove *move);

/* Takes back the last thing done: an ending by one of the calls below, or else a move. A
 * finished game is reopened. False if nothing has been done. */
bool checkers_game_undo(CheckersGame *game);

/* Each of these ends the game, or returns false if it is over or the claim is unfounded. */
bool checkers_game_resign(CheckersGame *game, CheckersSide loser);
bool checkers_game_lose_on_time(CheckersGame *game, CheckersSide loser);
bool checkers_game_agree_draw(CheckersGame *game);
bool checkers_game_claim_draw(CheckersGame *game);

/* Whether this position has stood three times with the same side to move. */
bool checkers_game_can_claim_draw(const CheckersGame *game);

CheckersResult checkers_game_result(const CheckersGame *game);
bool checkers_game_is_over(const CheckersGame *game);

/* Whether the players ended it, by one of those four calls, and not a move. */
bool checkers_game_ended_by_players(const CheckersGame *game);

/* The number of moves played. */
int checkers_game_plies(const CheckersGame *game);

/* Pointers into a game last until it next changes. Out of range they are NULL. */
const CheckersPosition *checkers_game_position(const CheckersGame *game);
const CheckersPosition *checkers_game_position_at(const CheckersGame *game, int plies_played);
const CheckersMove *checkers_game_move_at(const CheckersGame *game, int index_from_zero);

int checkers_game_draw_after(const CheckersGame *game);

/* Plies since the last capture or man's move. */
int checkers_game_quiet_plies(const CheckersGame *game);

#ifdef __cplusplus
}
#endif

#endif
