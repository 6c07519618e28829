/* English draughts: the whole public API of libcheckers.
 *
 * The library has no mutable globals, never prints and never exits. Different threads may work
 * on different objects freely. Fill structs by field name: later versions may append fields, and
 * zero is always a new field's default. The headers serve C11 and C++17.
 *
 * A pointer must not be NULL unless a comment allows it, or it is given to be freed or closed. */
#ifndef CHECKERS_CHECKERS_H
#define CHECKERS_CHECKERS_H

#include "checkers/coach.h"
#include "checkers/endgame.h"
#include "checkers/engine.h"
#include "checkers/entry.h"
#include "checkers/game.h"
#include "checkers/ladder.h"
#include "checkers/move.h"
#include "checkers/notation.h"
#include "checkers/pdn.h"
#include "checkers/position.h"
#include "checkers/puzzle.h"
#include "checkers/random.h"
#include "checkers/skill.h"
#include "checkers/stop.h"

#define CHECKERS_VERSION "0.2.0"

#endif
