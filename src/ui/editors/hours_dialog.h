/* The dialog for a day's hours: its times, and buttons that move the selected one. */
#ifndef UI_EDITORS_HOURS_DIALOG_H
#define UI_EDITORS_HOURS_DIALOG_H

#include "ui/state/venue.h"
#include "ui/widgets/view.h"

void hours_dialog_draw(const View *view, const Setting *setting, int selected);
void hours_dialog_act(Venue *venue, const Setting *setting, int selected, Action action);

#endif
