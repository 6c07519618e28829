/* The three plain levels. Like all that choose a move, they take a position that has one and an
 * answer that is blank, and are false only if memory is out. */
#ifndef CORE_LEVELS_PLAIN_H
#define CORE_LEVELS_PLAIN_H

#include "core/levels/search.h"

bool draughts_easy_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool draughts_medium_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool draughts_hard_choose(const CheckersRequest *request, CheckersAnswer *answer);

/* Answers with the one of `equals` that makes most progress; the seed breaks ties. */
void draughts_pick_progress(const CheckersRequest *request, Candidates *equals,
                            CheckersAnswer *answer);

#endif
