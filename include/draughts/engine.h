/* The computer's levels in any rule set. checkers/engine.h describes the levels, scores and limits.
 *
 * Where kings fly, those up to Hard search a position with very many moves less deeply, so that
 * they still answer within a moment. Master has its book and databases in English draughts alone.
 */
#ifndef DRAUGHTS_ENGINE_H
#define DRAUGHTS_ENGINE_H

#include "checkers/engine.h"
#include "draughts/game.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    DraughtsMove move; /* legal even when stopped */
    int score;         /* 0 from Easy, which does not look, and for a move from the book */
    int depth;
    uint64_t nodes;
    bool stopped;
    int line_length; /* the play expected, from `move` on; only those above Hard see more */
    DraughtsMove line[CHECKERS_LONGEST_LINE];
    CheckersSkill skill; /* the request's, with what the adaptive opponent has learned */
} DraughtsAnswer;

/* All that a search reads. Equal requests get equal answers on any machine, and from Master too
 * if it is new, has one thread and is not limited by time. */
typedef struct {
    DraughtsPosition position;
    DraughtsCounts counts;
    int draw_after; /* as draughts/draws.h explains */
    CheckersLevel level;
    uint64_t seed;
    const CheckersStopFlag *stop; /* optional: another thread sets it to end the search early */
    int earlier_count; /* keys of the positions that could come again, the latest first */
    uint64_t earlier[CHECKERS_MOST_EARLIER];

    /* For Master. */
    CheckersMaster *master; /* optional: without it, a small one is made for this request */
    CheckersLimits limits;
    void (*on_progress)(void *context, const DraughtsAnswer *so_far); /* optional; at each depth */
    void *context;

    /* For the adaptive opponent. The calls below fill in all but `skill`. */
    CheckersSkill skill;
    int plies;              /* played in the game so far; with none, there is no last move */
    DraughtsMove last_move; /* the other player's */
    DraughtsPosition before_last_move;

    /* For the coach, and filled in likewise: how many pieces the side to move is down by the
     * exchange under way. Two plies in a row with no capture end an exchange. */
    int lost_in_exchange;
} DraughtsRequest;

/* One Master serves every rule set, and starts afresh when that changes. A weight file that it was
 * given counts only for the file's own rule set; this is false if that is not `variant`. */
bool draughts_master_check_weights(const CheckersMaster *master, DraughtsVariant variant,
                                   CheckersError *error);

/* A request for the game as it stands. It does not point into the game. */
DraughtsRequest draughts_request(const DraughtsGame *game, CheckersLevel level, uint64_t seed);

/* The same for the strongest level and an earlier moment, from 0 to all of the game's plies. For
 * any other the board is empty, so that every call that takes the request refuses it. */
DraughtsRequest draughts_request_at(const DraughtsGame *game, int plies_played);

/* Makes it the request for the position after a legal move. */
void draughts_request_play(DraughtsRequest *request, const DraughtsMove *move);

/* False if there is no legal move, the level does not play this rule set, or memory is out. */
bool draughts_choose_move(const DraughtsRequest *request, DraughtsAnswer *answer);

/* The request's skill with its last move judged; see checkers_judge_last_move. */
CheckersSkill draughts_judge_last_move(const DraughtsRequest *request);

/* Whether the computer, playing `side`, takes a draw: it does unless it stands better. */
bool draughts_accepts_draw(const DraughtsRequest *request, CheckersSide side);

/* A position three plies from the start, with no capture pending, that Hard judges even. */
DraughtsPosition draughts_random_opening(DraughtsVariant variant, CheckersRandom *random);

enum { DRAUGHTS_OPENING_PLIES = 3 };

/* The three moves that lead to a position from the usual start, or false if none do. Of several
 * orders it gives that with the lowest squares first, by which players name an opening. */
bool draughts_opening_moves(const DraughtsPosition *position,
                            DraughtsMove moves[DRAUGHTS_OPENING_PLIES]);

#ifdef __cplusplus
}
#endif

#endif
