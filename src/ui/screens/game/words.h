/* What the game screen says. */
#ifndef UI_SCREENS_GAME_WORDS_H
#define UI_SCREENS_GAME_WORDS_H

#include "ui/screens/game/play.h"
#include "ui/words/words.h"

typedef struct {
    Phrase phrase;
    bool urgent; /* it states a rule, and not just whose turn it is */
    bool cheers; /* a person has won */
} Notice;

/* For the player to move. */
Notice words_notice(const Play *play, const Language *language, Millis now);

/* For the one who sits opposite them; usually empty. */
Notice words_waiting_notice(const Play *play, const Language *language);

/* The computer's move is in the game at once, but is not over until it has been seen. */
bool computer_is_moving(const Play *play, Millis now);

const char *words_result_title(const Play *play, const Language *language);
Phrase words_result_reason(const Play *play, const Language *language);

#endif
