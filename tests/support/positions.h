/* Positions and games for tests. Bad notation fails the test. */
#ifndef SUPPORT_POSITIONS_H
#define SUPPORT_POSITIONS_H

#include "checkers/checkers.h"

DraughtsPosition position_of(const char *fen);
DraughtsGame *game_from(const char *fen, int draw_after);

/* Unlike draughts_legal_moves, it lists each of an English king's ways round a circle. */
int legal_paths(const DraughtsPosition *position, DraughtsMoveList *list);

/* From 1 to `most` pieces a side, anywhere. */
DraughtsPosition random_position(CheckersRandom *random, int most);

/* A reader that refuses the games of other rule sets. */
DraughtsPdnReader *english_reader(const char *text, size_t size, CheckersError *error);

/* Those above are for English draughts, and these for any rule set. */
DraughtsPosition position_in(DraughtsVariant variant, const char *fen);
DraughtsMove move_in(const DraughtsPosition *position, const char *text);
DraughtsGame *game_in(DraughtsVariant variant, const char *fen);
void play_in(DraughtsGame *game, const char *moves); /* separated by spaces */
DraughtsPosition random_position_in(DraughtsVariant variant, CheckersRandom *random, int most);

#define FOR_EACH_VARIANT(variant)                                                                  \
    for (DraughtsVariant variant = 0; (variant) < DRAUGHTS_VARIANTS; (variant)++)

#endif
