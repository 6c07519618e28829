/* Positions and games for tests. Bad notation fails the test. */
#ifndef SUPPORT_POSITIONS_H
#define SUPPORT_POSITIONS_H

#include "checkers/checkers.h"
#include "draughts/draughts.h"

CheckersPosition position_of(const char *fen);
CheckersGame *game_from(const char *fen, int draw_after);

/* Moves separated by spaces. */
void play_moves(CheckersGame *game, const char *moves);

/* From 1 to `most` pieces a side, anywhere. */
CheckersPosition random_position(CheckersRandom *random, int most);

/* The same for any rule set. */
DraughtsPosition position_in(DraughtsVariant variant, const char *fen);
DraughtsMove move_in(const DraughtsPosition *position, const char *text);
DraughtsGame *game_in(DraughtsVariant variant, const char *fen);
void play_in(DraughtsGame *game, const char *moves);
DraughtsPosition random_position_in(DraughtsVariant variant, CheckersRandom *random, int most);

#define FOR_EACH_VARIANT(variant)                                                                  \
    for (DraughtsVariant variant = 0; (variant) < DRAUGHTS_VARIANTS; (variant)++)

#endif
