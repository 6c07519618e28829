/* A whole screen of things to choose from, under a title and over a way back. */
#ifndef UI_WIDGETS_CHOOSER_H
#define UI_WIDGETS_CHOOSER_H

#include "ui/widgets/button.h"

typedef struct {
    Rect room;
    Rect footer; /* what is left beside the way back */
} Chooser;

Chooser draw_chooser(const View *view, const char *title, Action back);

/* One of `count` cells in rows of `across`, which are centred in the room. */
Rect chooser_cell(const View *view, Rect room, int index, int count, int across, int tallest);

#endif
