/* Listing moves into the caller's own array. */
#ifndef CORE_RULES_MOVEGEN_H
#define CORE_RULES_MOVEGEN_H

#include "draughts/move.h"

/* Lists up to `room` of the moves that the rule set tells apart, and returns how many: every path
 * if it has `whole_paths`, and otherwise the first to each result. */
int draughts_list_choices(const DraughtsPosition *position, DraughtsMove *moves, int room);

/* The number of moves that there would be if no capture were due. */
int draughts_count_steps(const DraughtsPosition *position);

/* draughts_perft by this generator, whatever the rule set. */
uint64_t draughts_general_perft(const DraughtsPosition *position, int depth, bool merged);

#endif
