/* Draughts by any of eight rule sets: the whole public API of libcheckers. A position names its
 * rule set, so most calls need nothing else.
 *
 * The library has no mutable globals, never prints and never exits. Different threads may work
 * on different objects freely. Fill structs by field name: later versions may append fields, and
 * zero is always a new field's default. The headers serve C11 and C++17.
 *
 * A pointer must not be NULL unless a comment allows it, or it is given to be freed or closed. */
#ifndef CHECKERS_CHECKERS_H
#define CHECKERS_CHECKERS_H

#include "checkers/endgame.h"
#include "checkers/engine.h"
#include "checkers/random.h"
#include "checkers/rating.h"
#include "checkers/skill.h"
#include "checkers/stop.h"
#include "checkers/tournament.h"
#include "draughts/analysis.h"
#include "draughts/coach.h"
#include "draughts/draws.h"
#include "draughts/entry.h"
#include "draughts/game.h"
#include "draughts/move.h"
#include "draughts/notation.h"
#include "draughts/pdn.h"
#include "draughts/position.h"
#include "draughts/puzzle.h"
#include "draughts/rules.h"
#include "draughts/tree.h"

#define CHECKERS_VERSION "0.3.0"

#endif
