/* Where the home screen's board and panels go. */
#ifndef UI_SCREENS_HOME_LAYOUT_H
#define UI_SCREENS_HOME_LAYOUT_H

#include "ui/screens/home/panel.h"

/* In the near seat's view. At a table each seat has the same in its own. */
typedef struct {
    HomePanel panel;
    Rect titles, choices;
    Align align;
    Rect board;  /* empty if there is no room for one */
    Rect notice; /* empty if there is none */
    int caption; /* the height kept for it under the board */
} HomeLayout;

/* `drift` is how often the picture has been shifted to spare the panel. */
void home_lay_out(HomeLayout *layout, const View *view, const Context *context, int drift);

#endif
