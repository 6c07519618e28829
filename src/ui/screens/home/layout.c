/* Where the home screen's board and panels go. */
#include "ui/screens/home/home.h"

#include <math.h>

/* In units. The margin leaves room for the drift. */
static const float MARGIN = 3.5F, DRIFT = 2.5F, SMALLEST_BOARD = 26, CAPTION = 7;
static const float WIDEST_COLUMN = 74, TABLE_COLUMN = 44;
static const float LOWEST_NOTICE = 4.5F;

/* Wide enough for so many entries side by side. */
static int column_for(const View *view, int entries)
{
    int gap = px(view, GAP);
    return entries * (max_int(view->stage->button, px(view, NARROWEST_ENTRY)) + gap) - gap;
}

/* Each seat's part of it is a control. */
static int smallest_board(const View *view)
{
    return max_int(px(view, SMALLEST_BOARD),
                   (int)stage_seats(view->stage) * view->stage->button + px(view, GAP));
}

/* What the board gives up, where it shares its height with the panels. */
static int room_for_logo(const View *view, const Context *context)
{
    return context->venue.logo.image.width ? px(view, 9) : 0;
}

static void place_panel(HomeLayout *layout, const View *view, const Context *context, Rect room)
{
    home_plan_panel(&layout->panel, view, context, room.width, room.height);
    layout->titles = rect_around(rect_centre(room), room.width, home_panel_height(&layout->panel));
    layout->choices = layout->titles;
    rect_cut_top(&layout->choices, home_titles_height(&layout->panel), 0);
}

static void lay_out_landscape(HomeLayout *layout, const View *view, const Context *context,
                              Rect room)
{
    int margin = px(view, MARGIN);
    int least_board = max_int(room.height * 100 / text_percent(view->choices), px(view, 50));
    int width = max_int(min_int(text_px(view, WIDEST_COLUMN, room.width), room.width - least_board),
                        column_for(view, 4) + margin);
    if (room.width - width < px(view, 50))
        width = column_for(view, 3) + margin;
    int board = min_int(room.width - width - margin, room.height - layout->caption);
    int gap = min_int(room.width - width - board, 2 * margin);
    room = rect_around(rect_centre(room), board + gap + width, room.height);
    layout->board = rect_cut_left(&room, board, gap);
    layout->board.height -= layout->caption;
    layout->align = ALIGN_LEFT;
    place_panel(layout, view, context, room);
}

static void lay_out_portrait(HomeLayout *layout, const View *view, const Context *context,
                             Rect room)
{
    int below = layout->caption + px(view, GAP);
    int height =
        max_int(room.height - room.width * 80 / text_percent(view->choices) - below, px(view, 46));
    height = min_int(height + room_for_logo(view, context), room.height);
    place_panel(layout, view, context, rect_around(rect_centre(room), room.width, height));
    height = home_panel_height(&layout->panel);
    int board = min_int(room.height - height - below, room.width);
    if (board < smallest_board(view))
        return;
    room = rect_around(rect_centre(room), room.width, height + board + below);
    layout->titles = rect_cut_top(&room, home_titles_height(&layout->panel), 0);
    layout->board = rect_cut_top(&room, board, below);
    layout->choices = room;
}

/* Each seat has a panel: to its left on a wide table, at its own end of a long one. */
static void lay_out_table(HomeLayout *layout, const View *view, const Context *context, Rect room)
{
    int gap = px(view, GAP);
    Rect rest = room;
    if (stage_is_wide(view->stage)) {
        int spare = (room.width - room.height) / 2 + layout->caption - gap;
        int width = max_int(min_int(spare, px(view, TABLE_COLUMN)), column_for(view, 3));
        place_panel(layout, view, context, rect_cut_left(&rest, width, 0));
        layout->board = rect_inset(room, width + gap, layout->caption);
        return;
    }
    int end = (room.height - room.width * 9 / 10) / 2 - layout->caption;
    if (room_for_logo(view, context)) {
        home_plan_panel(&layout->panel, view, context, room.width, end);
        end = min_int(home_panel_height(&layout->panel) + room_for_logo(view, context),
                      room.height / 2 - layout->caption);
    }
    home_plan_panel(&layout->panel, view, context, room.width, end);
    end = home_panel_height(&layout->panel);
    place_panel(layout, view, context, rect_cut_bottom(&rest, end, 0));
    layout->board = rect_inset(room, 0, end + layout->caption + gap / 2);
}

/* The board gives up the room: above it on a wall, and at each seat's end of it on a table. */
static void place_notice(HomeLayout *layout, const View *view, int today)
{
    int height = notices_height(view, today, layout->board.width);
    if (!height)
        return;
    int gap = px(view, GAP);
    int seats = (int)stage_seats(view->stage);
    Rect room = layout->board;
    int side = min_int(room.width, room.height - seats * (height + gap));
    if (view->stage->table) {
        layout->board = rect_around(rect_centre(room), room.width, max_int(side, 0));
        int reach = side < smallest_board(view) ? gap / 2 : side / 2 + layout->caption + gap;
        height = min_int(height, room.height / 2 + layout->caption + 1 - reach);
        if (height >= px(view, LOWEST_NOTICE))
            layout->notice = (Rect){room.x, rect_centre(room).y + reach, room.width, height};
    } else if (side >= 0) {
        layout->board = rect_around(rect_centre(room), room.width, height + gap + side);
        layout->notice = rect_cut_top(&layout->board, height, gap);
    }
}

/* The drift follows two sine waves of different periods, so it covers every offset in time. */
void home_lay_out(HomeLayout *layout, const View *view, const Context *context, int drift)
{
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, MARGIN), px(view, MARGIN));
    float reach = view->stage->unit * (view->canvas.owner == SEAT_NEAR ? DRIFT : -DRIFT);
    room = rect_moved(room, (int)(reach * sinf(0.9F * (float)drift)),
                      (int)(reach * sinf(0.57F * (float)drift)));
    layout->board = layout->notice = (Rect){0};
    layout->caption = text_px(view, CAPTION, view->stage->table ? 0 : room.height / 8);
    layout->align = ALIGN_CENTRE;
    if (view->stage->table)
        lay_out_table(layout, view, context, room);
    else if (room.width >= room.height)
        lay_out_landscape(layout, view, context, room);
    else
        lay_out_portrait(layout, view, context, room);
    if (layout->board.width >= smallest_board(view))
        place_notice(layout, view, context->venue.today);
    if (min_int(layout->board.width, layout->board.height) < smallest_board(view))
        layout->board = (Rect){0};
}
