/* What the game screen's buttons do. */
#ifndef UI_SCREENS_GAME_CONTROLS_H
#define UI_SCREENS_GAME_CONTROLS_H

#include "ui/screens/game/play.h"

void play_act(Play *play, Action action, SeatId seat, Millis now);

bool play_can_hint(const Play *play, SeatId seat);
bool play_can_undo(const Play *play, SeatId seat);

/* Whether an undo by this seat would take back the opponent's reply with its own move. */
bool play_undoes_reply(const Play *play, SeatId seat);

#endif
