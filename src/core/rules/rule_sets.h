/* The table of rule sets, for the code that reads it at every node of a search. */
#ifndef CORE_RULES_RULE_SETS_H
#define CORE_RULES_RULE_SETS_H

#include "draughts/position.h"

extern const DraughtsRules DRAUGHTS_RULE_SETS[DRAUGHTS_VARIANTS];

static inline const DraughtsRules *rules_of(const DraughtsPosition *position)
{
    return &DRAUGHTS_RULE_SETS[position->variant];
}

#endif
