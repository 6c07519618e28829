/* The home screen's titles and buttons, for one seat. */
#ifndef UI_SCREENS_HOME_PANEL_H
#define UI_SCREENS_HOME_PANEL_H

#include "settings/settings.h"
#include "ui/widgets/view.h"

/* Heights in pixels; a row that is left out has none. */
typedef struct {
    const Settings *settings;
    bool can_continue;
    bool compact; /* every way to start a game is in one row */
    int venue, title, subtitle;
    int two, heading, levels, sides, footer;
    int gap;
} HomePanel;

/* The roomiest panel that is no taller than `height`, or else the smallest. */
HomePanel home_panel_for(const View *view, const Settings *settings, bool can_continue, int height);

int home_panel_height(const HomePanel *panel);

/* Each takes its room from the top of `*rest`. */
void home_draw_titles(const View *view, const HomePanel *panel, Rect *rest, Align align);
void home_draw_choices(const View *view, const HomePanel *panel, Rect *rest);

#endif
