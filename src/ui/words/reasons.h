/* The coach's reasons in words. */
#ifndef UI_WORDS_REASONS_H
#define UI_WORDS_REASONS_H

#include "draughts/coach.h"
#include "i18n/language.h"

/* A sentence with `move` as its subject, like "10-15 wins a piece." */
Phrase words_reason(const Language *language, DraughtsReason reason, const char *move);
Phrase words_marked_move(const Language *language, DraughtsReason reason);

#endif
