#include "ui/widgets/verdict.h"

#include "ui/widgets/button.h"

#include <math.h>

enum { ENTRANCE_MS = 450 };
static const float SHAKES = 2, TURN = 6.2831853F;
static const Colour WRONG = 0xFFB3261E;

Colour verdict_colour(const View *view, bool is_right)
{
    return is_right ? view->palette->success : WRONG;
}

void draw_verdict(const View *view, Point centre, int size, bool is_right, Millis since)
{
    const Canvas *canvas = &view->canvas;
    float part = view_progress(view, since, ENTRANCE_MS);
    int rim = max_int(size / 16, 1);
    if (view->now < since)
        return;
    if (is_right) {
        int swollen = (int)((float)size * (1 + 0.3F * ease_arch(part)));
        Rect rect = rect_around(centre, swollen, swollen);
        Sprite disc = {.shape = SPRITE_DISC, .size = size};
        canvas_sprite(canvas, rect, disc, view->palette->on_accent);
        canvas_sprite(canvas, rect_inset(rect, rim, rim), disc, verdict_colour(view, true));
    } else {
        centre.x += (int)((float)size * 0.2F * (1 - part) * sinf(SHAKES * TURN * part));
        Rect rect = rect_inset(rect_around(centre, size, size), rim, rim);
        canvas_box(canvas, rect, 2 * rim, COLOUR_WHITE);
        canvas_box(canvas, rect_inset(rect, rim, rim), rim, verdict_colour(view, false));
    }
    draw_icon(view, centre, size * 3 / 4, is_right ? ICON_TICK : ICON_CROSS,
              is_right ? view->palette->on_accent : COLOUR_WHITE);
}
