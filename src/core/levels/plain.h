/* The three plain levels. Like all that choose a move, they take a position that has one and an
 * answer that is blank, and are false only if memory is out. */
#ifndef CORE_LEVELS_PLAIN_H
#define CORE_LEVELS_PLAIN_H

#include "core/levels/search.h"

bool checkers_easy_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool checkers_medium_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool checkers_hard_choose(const CheckersRequest *request, CheckersAnswer *answer);

/* Answers with the one of `equals` that makes most progress; the seed breaks ties. */
void checkers_pick_progress(const CheckersRequest *request, CheckersMoveList *equals,
                            CheckersAnswer *answer);

#endif
