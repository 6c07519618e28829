/* The dialogs that choose one of a tile's values, or any of its levels or rule sets. */
#ifndef UI_SCREENS_OWNER_VALUES_H
#define UI_SCREENS_OWNER_VALUES_H

#include "ui/state/venue.h"
#include "ui/widgets/view.h"

void values_draw(const View *view, const Setting *setting);
void values_choose(Venue *venue, const Setting *setting, int choice);

void values_draw_switches(const View *view, const Setting *setting);
void values_toggle(Venue *venue, const Setting *setting, int which);

#endif
