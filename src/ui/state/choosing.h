/* How a visitor's choices start, and how controls change them. */
#ifndef UI_STATE_CHOOSING_H
#define UI_STATE_CHOOSING_H

#include "scene/scene.h"
#include "settings/choices.h"
#include "settings/settings.h"
#include "ui/widgets/actions.h"

Choices choices_by_default(const Settings *settings);

/* False if the action is not a choice. */
bool choices_act(Choices *choices, Action action, SeatId seat);

/* Nothing if the action is not about speech. */
void speech_act(SpeechChoices *speech, Action action, SeatId seat);

#endif
