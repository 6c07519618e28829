/* The part of the window that the screens use, which way up, and at what scale. */
#ifndef UI_WIDGETS_STAGE_H
#define UI_WIDGETS_STAGE_H

#include "scene/geometry.h"
#include "settings/choices.h"
#include "settings/settings.h"

typedef struct {
    int width, height;
    int diagonal_mm; /* as the monitor reports it, or 0 */
} Panel;

typedef struct {
    Rect window;
    Seat near;
    float unit; /* a hundredth of the near seat's shorter side, in pixels */
    float pixels_a_mm;
    int button; /* the least height and width of a control, in pixels */
    DraughtsVariant variant;
    bool table;
    bool hints;     /* the game has a button for them */
    bool can_lower; /* without the buttons getting too small */
} Stage;

Stage stage_for(Panel panel, const Settings *settings, const Choices *choices);
Seat stage_seat(const Stage *stage, SeatId seat);

/* Between window pixels and parts of the window. */
UnitPoint stage_unit_point(const Stage *stage, Point point);
Point stage_point(const Stage *stage, UnitPoint point);

/* Whether a table's two seats have their controls beside the board, and not at its ends. */
bool stage_is_wide(const Stage *stage);

/* The part of a table that is one seat's when no game is on, in that seat's view. */
Rect stage_own_part(const Stage *stage);

static inline SeatId stage_seats(const Stage *stage)
{
    return stage->table ? SEATS : SEAT_NEAR + 1;
}

#endif
