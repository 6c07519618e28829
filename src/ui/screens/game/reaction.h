/* How the computer opponent looks, and the few kind words that it says now and then. */
#ifndef UI_SCREENS_GAME_REACTION_H
#define UI_SCREENS_GAME_REACTION_H

#include "i18n/language.h"
#include "scene/sprite.h"
#include "ui/screens/game/play.h"

typedef struct {
    Mood mood;
    Phrase words; /* usually empty */
} Reaction;

/* It follows from the game alone, so Undo takes it back with the move. */
Reaction reaction_to_game(const Play *play, const Language *language, Millis now);

#endif
