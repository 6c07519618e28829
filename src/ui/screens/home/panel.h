/* The home screen's titles and buttons, for one seat. */
#ifndef UI_SCREENS_HOME_PANEL_H
#define UI_SCREENS_HOME_PANEL_H

#include "ui/screens/home/entries.h"

enum { PANEL_MOST_ROWS = 8 };

/* Heights are in pixels; what is left out has none. */
typedef struct {
    Entries entries;
    int gap;
    int venue, title;
    const Logo *logo;
    int logo_height;
    bool venue_beside_logo; /* and so with no height of its own */
    int beside_title;       /* how many of the last entries share its row */
    int row_count;
    struct {
        int count, height;
    } rows[PANEL_MOST_ROWS];
} HomePanel;

/* The roomiest panel that fits, or else the smallest. */
void home_plan_panel(HomePanel *panel, const View *view, const Context *context, int width,
                     int height);

int home_panel_height(const HomePanel *panel);
int home_titles_height(const HomePanel *panel);

/* Each takes its room from the top of `*rest`. */
void home_draw_titles(const View *view, const HomePanel *panel, Rect *rest, Align align);
void home_draw_choices(const View *view, const HomePanel *panel, Rect *rest);

#endif
