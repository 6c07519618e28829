/* How each computer opponent is shown. */
#ifndef UI_WORDS_OPPONENTS_H
#define UI_WORDS_OPPONENTS_H

#include "checkers/engine.h"
#include "i18n/language.h"
#include "scene/sprite.h"

const char *opponent_name(const Language *language, CheckersLevel level);
Face opponent_face(CheckersLevel level);

/* Of the control that starts a game against it. */
const char *opponent_id(CheckersLevel level);

#endif
