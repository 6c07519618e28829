/* What more than one screen says. */
#ifndef UI_WORDS_WORDS_H
#define UI_WORDS_WORDS_H

#include "checkers/coach.h"
#include "checkers/entry.h"
#include "i18n/language.h"

const char *words_refusal(const Language *language, CheckersRefusal refusal);

/* For a refusal while a capture is due, with any other rule that would surprise a stranger. */
Phrase words_compulsion(const Language *language, CheckersRefusal refusal);
bool is_rule_of_movement(CheckersRefusal refusal);

const char *words_advice(const Language *language, const CheckersAdvice *advice);
Phrase words_draw_rule(const Language *language, int draw_after);

/* Adds to a sentence on so many moves that they are both sides' together. */
Phrase words_each_side(const Language *language, Phrase rule, int plies);

const char *words_switch(const Language *language, bool on);
const char *words_side(const Language *language, CheckersSide side);

#endif
