#include "ui/widgets/feedback.h"

#include "checkers/random.h"
#include "ui/widgets/button.h"

#include <math.h>

enum { ENTRANCE_MS = 450 };
static const float SHAKES = 2, TWO_PI = 6.2831853F;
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
        centre.x += (int)((float)size * 0.2F * (1 - part) * sinf(SHAKES * TWO_PI * part));
        Rect rect = rect_inset(rect_around(centre, size, size), rim, rim);
        canvas_box(canvas, rect, 2 * rim, COLOUR_WHITE);
        canvas_box(canvas, rect_inset(rect, rim, rim), rim, verdict_colour(view, false));
    }
    draw_icon(view, centre, size * 3 / 4, is_right ? ICON_TICK : ICON_CROSS,
              is_right ? view->palette->on_accent : COLOUR_WHITE);
}

enum { FLAKES = 90 };
static const float FALL = 0.68F; /* of the whole time, for each flake */
static const Colour COLOURS[] = {0xFFFFC857, 0xFFEC4C3C, 0xFF7FD6AE,
                                 0xFF6DB6F2, 0xFFC792EA, 0xFFFFFFFF};

static float random_fraction(CheckersRandom *random)
{
    return (float)checkers_random_below(random, 1000) / 1000;
}

void draw_confetti(const View *view, Rect over, Millis start)
{
    float progress = view_progress(view, start, CONFETTI_MS);
    int size = max_int(over.width / 42, 3);
    Rect sky = rect_inset(over, 3 * size, size);
    CheckersRandom random = {1};
    for (int i = 0; i < FLAKES; i++) {
        float part = (progress - (1 - FALL) * random_fraction(&random)) / FALL;
        float across = random_fraction(&random);
        float depth = 0.6F + 0.4F * random_fraction(&random);
        float turn = 7 * random_fraction(&random) + 9 * part;
        if (part <= 0 || part >= 1)
            continue;
        Point at = {sky.x + (int)(across * (float)sky.width + 2 * (float)size * sinf(turn * 0.6F)),
                    sky.y + (int)(depth * part * (0.5F + 0.5F * part) * (float)sky.height)};
        int height = (int)((float)size * (0.25F + 0.75F * fabsf(cosf(turn))));
        canvas_box(
            &view->canvas, rect_around(at, i % 2 ? size : size * 2 / 3, height), 0,
            colour_faded(COLOURS[i % (int)(sizeof COLOURS / sizeof *COLOURS)], 5 * (1 - part)));
    }
}
