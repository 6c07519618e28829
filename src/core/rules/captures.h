/* Following jumps to their ends, and ranking them by a rule set's precedence. */
#ifndef CORE_RULES_CAPTURES_H
#define CORE_RULES_CAPTURES_H

#include "draughts/move.h"

/* The legal captures are those of the highest rank. With a free choice, all have rank 0. */
typedef uint32_t CaptureRank;

typedef void CaptureSink(void *context, const DraughtsMove *move, CaptureRank rank);

/* The pieces of the side to move that can jump, whatever the precedence says. */
DraughtsSquares draughts_jumpers(const DraughtsPosition *position);

/* Hands `sink` every finished jump by `jumpers`, legal or outranked. Without `every_stop`, a king
 * that goes straight on to its next victim lands only just behind the last. */
void draughts_walk_captures(const DraughtsPosition *position, DraughtsSquares jumpers,
                            bool every_stop, CaptureSink *sink, void *context);

CaptureRank draughts_best_rank(const DraughtsPosition *position);

/* The step of the precedence that tells two ranks apart, or 0 if they are equal. */
unsigned draughts_deciding_rule(CaptureRank a, CaptureRank b);

#endif
