/* The computer's levels. Each plays every rule set.
 *
 * Where kings fly, those up to Hard search a position with very many moves less deeply, so that
 * they still answer within a moment. Master has its book in English draughts alone.
 */
#ifndef CHECKERS_ENGINE_H
#define CHECKERS_ENGINE_H

#include "checkers/endgame.h"
#include "checkers/random.h"
#include "checkers/skill.h"
#include "checkers/stop.h"
#include "draughts/game.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The values are in no order of strength: checkers_level_rung gives that. */
typedef enum {
    CHECKERS_EASY,   /* any legal move */
    CHECKERS_MEDIUM, /* four plies, by material */
    CHECKERS_HARD,   /* seven plies and pending captures, by material and position */
    CHECKERS_MASTER, /* as deep as its limits allow, with a learned judgement, book and databases */
    /* These five overlook things, each fewer than the one before. */
    CHECKERS_MOUSE,
    CHECKERS_RABBIT,
    CHECKERS_FROG,
    CHECKERS_CAT,
    CHECKERS_FOX,
    /* These three have Master's judgement, and look at only so many positions. */
    CHECKERS_BEAR,
    CHECKERS_TIGER,
    CHECKERS_OWL,
    CHECKERS_ADAPTIVE, /* matches the other player, up to Owl's strength; see skill.h */
    CHECKERS_LEVELS    /* how many there are; grows when a level is added */
} CheckersLevel;

/* Scores are for the side to move. In every rule set a clean man up in the opening scores about
 * CHECKERS_SCORE_MAN; with a weight file of the caller's, which has no calibration, it is less. A
 * win n plies away scores CHECKERS_SCORE_WIN - n. One that the databases promise, with its end not
 * yet in sight, is within a quarter of KNOWN_WIN. */
enum { CHECKERS_SCORE_MAN = 100, CHECKERS_SCORE_KNOWN_WIN = 20000, CHECKERS_SCORE_WIN = 30000 };

enum {
    CHECKERS_MOST_EARLIER = 100,
    CHECKERS_LONGEST_LINE = 32,
    CHECKERS_MOST_HASH_MIB = SIZE_MAX > UINT32_MAX ? 16384 : 4095,
    CHECKERS_MOST_THREADS = 64,
    CHECKERS_LARGEST_WEIGHTS = 2 << 20, /* bytes */
};

/* What Master keeps from move to move. It serves one search at a time. */
typedef struct CheckersMaster CheckersMaster;

typedef struct {
    int hash_mib; /* 0 for 32 */
    int threads;  /* 0 for 1 */
    bool no_book;
    bool no_tuning;                   /* keeps to the instructions that every processor has */
    const CheckersEndgames *endgames; /* optional, for one rule set; it must outlast the Master */
    const void *weights;              /* optional: a weight file, in place of the built-in one */
    size_t weights_size;
} CheckersMasterOptions;

/* Fails with NULL if the options are missing or out of range, or memory is out. */
CheckersMaster *checkers_master_new(const CheckersMasterOptions *options, CheckersError *error);
void checkers_master_free(CheckersMaster *master);

/* One Master serves every rule set, and starts afresh when that changes. A weight file that it was
 * given counts only for the file's own rule set; this is false if that is not `variant`. */
bool checkers_master_check_weights(const CheckersMaster *master, DraughtsVariant variant,
                                   CheckersError *error);

/* Makes it as it was when new. NULL is passed over. */
void checkers_master_forget(CheckersMaster *master);

/* Master ends at the first of these that is not 0, or after a second if all are. The other levels
 * have no use for them. */
typedef struct {
    int milliseconds;
    int depth;
    uint64_t nodes; /* of the first thread */
} CheckersLimits;

typedef struct {
    DraughtsMove move; /* legal even when stopped */
    int score;         /* 0 from Easy, which does not look, and for a move from the book */
    int depth;
    uint64_t nodes;
    bool stopped;
    int line_length; /* the play expected, from `move` on; only those above Hard see more */
    DraughtsMove line[CHECKERS_LONGEST_LINE];
    CheckersSkill skill; /* the request's, with what the adaptive opponent has learned */
} CheckersAnswer;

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
    void (*on_progress)(void *context, const CheckersAnswer *so_far); /* optional; at each depth */
    void *context;

    /* For the adaptive opponent. The calls below fill in all but `skill`. */
    CheckersSkill skill;
    int plies;              /* played in the game so far; with none, there is no last move */
    DraughtsMove last_move; /* the other player's */
    DraughtsPosition before_last_move;

    /* For the coach, and filled in likewise: how many pieces the side to move is down by the
     * exchange under way. Two plies in a row with no capture end an exchange. */
    int lost_in_exchange;
} CheckersRequest;

/* A request for the game as it stands. It does not point into the game. */
CheckersRequest checkers_request(const DraughtsGame *game, CheckersLevel level, uint64_t seed);

/* The same for Master and an earlier moment, from 0 to all of the game's plies. For
 * any other the board is empty, so that every call that takes the request refuses it. */
CheckersRequest checkers_request_at(const DraughtsGame *game, int plies_played);

/* Makes it the request for the position after a legal move. */
void checkers_request_play(CheckersRequest *request, const DraughtsMove *move);

/* False if there is no legal move, no such level or rule set, or memory is out. */
bool checkers_choose_move(const CheckersRequest *request, CheckersAnswer *answer);

/* The request's skill with its last move judged, unless that ply has been already. It takes a
 * short search. The adaptive opponent does this before each move, so call it only to catch up on
 * moves that it did not answer. */
CheckersSkill checkers_judge_last_move(const CheckersRequest *request);

/* Whether the computer, playing `side`, takes a draw: it does unless it stands better. */
bool checkers_accepts_draw(const CheckersRequest *request, CheckersSide side);

/* A position three plies from the start, with no capture pending, that Hard judges even. */
DraughtsPosition checkers_random_opening(DraughtsVariant variant, CheckersRandom *random);

enum { CHECKERS_OPENING_PLIES = 3, CHECKERS_DECK_SIZE = 157 };

/* An English position from the tournament deck of three-move openings. Any number shuffles the
 * deck, and its places count from 0. */
DraughtsPosition checkers_deck_opening(uint32_t shuffle, int place);

/* The three moves that lead to a position from the usual start, or false if none do. Of several
 * orders it gives that with the lowest squares first, by which players name an opening. */
bool checkers_opening_moves(const DraughtsPosition *position,
                            DraughtsMove moves[CHECKERS_OPENING_PLIES]);

/* The constant's name in lower case, as "easy" or "owl"; NULL for no such level. */
const char *checkers_level_name(CheckersLevel level);

/* Takes a level's name in any letter case, or its rung's number. False for any other text, and for
 * NULL. */
bool checkers_level_parse(const char *name, CheckersLevel *level);

/* The ladder has the levels in order of strength. Its rungs count from 1, Easy, up to Master. */
enum { CHECKERS_RUNGS = 12 };

/* Past either end of the ladder it gives the level at that end. */
CheckersLevel checkers_rung_level(int rung);

/* These are 0 for the adaptive opponent, and for no such level or rule set. Ratings are Elo, from
 * games between neighbouring rungs, and compare neither with people's nor across rule sets. */
int checkers_level_rung(CheckersLevel level);
int checkers_level_rating_in(DraughtsVariant variant, CheckersLevel level);
int checkers_level_rating(CheckersLevel level); /* in English draughts */

/* Whether it uses a request's `master` and `limits`. All other levels answer within a moment, and
 * hold no memory between moves. */
bool checkers_level_needs_master(CheckersLevel level);

#ifdef __cplusplus
}
#endif

#endif
