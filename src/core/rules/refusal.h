/* Naming the rule that an illegal pick or step breaks. Nothing here decides what is legal. */
#ifndef CORE_RULES_REFUSAL_H
#define CORE_RULES_REFUSAL_H

#include "draughts/entry.h"

/* The step of the precedence that rules out the best capture to begin with `path`, or ALLOWED. */
DraughtsRefusal draughts_why_outranked(const DraughtsPosition *position, const DraughtsMove *path);

/* Why the held piece cannot go to `square`, which lies on none of its captures. `board` is as the
 * hops so far have left it. */
DraughtsRefusal draughts_why_not_there(const DraughtsEntry *entry, const DraughtsPosition *board,
                                       int square);

#endif
