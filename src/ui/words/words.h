/* What more than one screen says. */
#ifndef UI_WORDS_WORDS_H
#define UI_WORDS_WORDS_H

#include "draughts/entry.h"
#include "i18n/language.h"

Phrase words_refusal(const Language *language, DraughtsRefusal refusal,
                     DraughtsCompulsion compulsion);

/* What narrows the choice among the captures that are due; empty if nothing does. */
Phrase words_precedence(const Language *language, DraughtsCompulsion compulsion);

/* For a refusal while a capture is due, with any other rule that would surprise a stranger. */
Phrase words_compulsion(const Language *language, DraughtsRefusal refusal,
                        DraughtsCompulsion compulsion);
bool is_surprising_rule(DraughtsRefusal refusal);

/* What draws a game outside English draughts. For repetition, `plies` is the number of times. */
Phrase words_draw(const Language *language, DraughtsEnding rule);

Phrase words_draw_rule(const Language *language, int draw_after);

/* Adds to a sentence on so many moves that they are both sides' together. */
Phrase words_each_side(const Language *language, Phrase rule, int plies);

/* A time of day. `minute` may lie past midnight. */
Phrase words_time(const Language *language, int minute);

const char *words_switch(const Language *language, bool on);
const char *words_side(const Language *language, CheckersSide side);

#endif
