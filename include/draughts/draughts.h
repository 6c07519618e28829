/* Draughts by any of eight rule sets: the general API of libcheckers.
 *
 * A position names its rule set, so most calls need nothing else. What no rule set changes (sides,
 * outcomes, errors, random numbers, the levels' names) has the types of checkers/checkers.h, and
 * the conventions stated there hold here too. */
#ifndef DRAUGHTS_DRAUGHTS_H
#define DRAUGHTS_DRAUGHTS_H

#include "draughts/analysis.h"
#include "draughts/coach.h"
#include "draughts/draws.h"
#include "draughts/engine.h"
#include "draughts/english.h"
#include "draughts/entry.h"
#include "draughts/game.h"
#include "draughts/move.h"
#include "draughts/notation.h"
#include "draughts/pdn.h"
#include "draughts/position.h"
#include "draughts/puzzle.h"
#include "draughts/rules.h"
#include "draughts/tree.h"

#endif
