#include "ui/screens/home/draw.h"

#include "ui/board/draw.h"
#include "ui/screens/home/panel.h"
#include "ui/widgets/button.h"
#include "ui/words/words.h"

#include <math.h>

/* In units. The margin leaves room for the drift. */
static const float MARGIN = 3.5F, DRIFT = 2.5F, SMALLEST_BOARD = 26;
static const float WIDEST_COLUMN = 74, NARROWEST_COLUMN = 58;

typedef struct {
    const View *view;
    const Home *home;
    const Settings *settings;
    bool can_continue;
} Drawing;

static HomePanel panel_for(const Drawing *drawing, int height)
{
    return home_panel_for(drawing->view, drawing->settings, drawing->can_continue, height);
}

/* All the levels must fit side by side. */
static int narrowest_column(const View *view)
{
    return max_int(px(view, NARROWEST_COLUMN), SHOWN_LEVELS * (view->stage->button + px(view, 2)));
}

/* Two waves out of step visit every offset in time. */
static Rect drifted(const Drawing *drawing, Rect room, SeatId seat)
{
    float steps = (float)drawing->home->drift;
    float reach = drawing->view->stage->unit * (seat == SEAT_NEAR ? DRIFT : -DRIFT);
    return rect_moved(room, (int)(reach * sinf(0.9F * steps)), (int)(reach * sinf(0.57F * steps)));
}

/* Returns where it lies. */
static Rect draw_invitation(const View *view, Rect board, const char *words)
{
    TextStyle style = text_style(view, 3.2F, WEIGHT_BOLD, view->palette->on_accent, ALIGN_CENTRE);
    Rect room = {0, 0, board.width - px(view, 6), px(view, 6)};
    int width = text_extent(&view->canvas, room, style, words).width;
    bool beside_panels = view->stage->table && stage_is_wide(view->stage) && board.y > px(view, 11);
    Point centre = {rect_centre(board).x,
                    rect_bottom(board) + (beside_panels ? px(view, 4.5F) : -px(view, 1))};
    centre.y = min_int(centre.y, seat_bounds(view->canvas.seat).height - room.height * 2 / 3);
    Rect pill = rect_around(centre, width + px(view, 6), room.height);
    canvas_box(&view->canvas, pill, room.height / 2, view->palette->accent);
    text_draw(&view->canvas, rect_around(centre, room.width, room.height), style, words);
    return pill;
}

/* Children reach for the pieces before they read, so the board itself starts the easiest game.
 * Players who come back reach for it too, and expect their own game. */
static Action board_action(const Drawing *drawing)
{
    int levels = drawing->settings->levels;
    if (drawing->can_continue)
        return (Action){ACTION_CONTINUE, 0};
    return levels ? (Action){ACTION_PLAY_COMPUTER, __builtin_ctz((unsigned)levels)}
                  : (Action){ACTION_PLAY_TWO, 0};
}

static void draw_board(const Drawing *drawing, Rect room)
{
    const View *view = drawing->view;
    const Demo *demo = &drawing->home->demo;
    if (min_int(room.width, room.height) < px(view, SMALLEST_BOARD))
        return;
    CheckersSide near = view->choices->side;
    BoardPlace place = board_place_in(room, demo->flipped ? checkers_opponent(near) : near);
    board_draw(
        view, &place, &demo->board,
        &(BoardExtras){.trail = route_of_move(&demo->last_move), .two_seats = view->stage->table});
    Rect bounds = seat_bounds(view->canvas.seat);
    for (SeatId seat = 0; seat < stage_seats(view->stage); seat++) {
        View own = view_from_seat(view, seat);
        Rect board = seat_rect_to_window((Seat){bounds, seat == SEAT_NEAR ? 0 : 2}, place.outer);
        const char *words = drawing->can_continue ? tr(&own, "Continue the game")
                                                  : tr(&own, "Touch the board to play");
        Rect rest = board;
        Rect part = rect_cut_bottom(&rest, board.height / (int)stage_seats(view->stage), 0);
        if ((demo->plies || demo->flipped) && board.width >= px(view, 45))
            part = rect_union(part, draw_invitation(&own, board, words));
        canvas_item(&own.canvas, part, words,
                    (Item){.id = "play-board", .action = board_action(drawing)});
    }
}

static void draw_panel(const Drawing *drawing, const View *view, Rect room, Align align)
{
    HomePanel panel = panel_for(drawing, room.height);
    room = rect_around(rect_centre(room), room.width, home_panel_height(&panel));
    home_draw_titles(view, &panel, &room, align);
    home_draw_choices(view, &panel, &room);
}

static void draw_landscape(const Drawing *drawing, Rect room)
{
    const View *view = drawing->view;
    int margin = px(view, MARGIN);
    int width = min_int(px(view, WIDEST_COLUMN), max_int(room.width / 2, narrowest_column(view)));
    int board = min_int(room.width - width - margin, room.height - margin);
    int gap = min_int(room.width - width - board, 2 * margin);
    room = rect_around(rect_centre(room), board + gap + width, room.height);
    draw_board(drawing, rect_cut_left(&room, board, gap));
    draw_panel(drawing, view, room, ALIGN_LEFT);
}

static void draw_portrait(const Drawing *drawing, Rect room)
{
    const View *view = drawing->view;
    int margin = px(view, MARGIN);
    HomePanel panel = panel_for(drawing, max_int(room.height - room.width * 3 / 4, px(view, 80)));
    int board = min_int(room.height - home_panel_height(&panel) - margin, room.width);
    if (board < px(view, SMALLEST_BOARD)) {
        draw_panel(drawing, view, room, ALIGN_CENTRE);
        return;
    }
    room = rect_around(rect_centre(room), room.width, home_panel_height(&panel) + board + margin);
    home_draw_titles(view, &panel, &room, ALIGN_CENTRE);
    draw_board(drawing, rect_cut_top(&room, board, margin));
    home_draw_choices(view, &panel, &room);
}

/* Each seat has a panel: to its left on a wide table, at its own end of a long one. */
static void draw_table(const Drawing *drawing, Rect room)
{
    const View *view = drawing->view;
    int margin = px(view, MARGIN);
    Rect middle = room;
    Rect own;
    if (stage_is_wide(view->stage)) {
        int width = min_int(narrowest_column(view), (room.width - margin) / 2);
        own = rect_cut_left(&middle, width, margin);
        rect_cut_right(&middle, width, margin);
    } else {
        HomePanel panel = panel_for(drawing, min_int((room.height - margin) / 2, px(view, 60)));
        own = rect_cut_bottom(&middle, home_panel_height(&panel), margin);
        rect_cut_top(&middle, own.height, margin);
    }
    draw_board(drawing, drifted(drawing, middle, SEAT_NEAR));
    for (SeatId seat = 0; seat < SEATS; seat++) {
        View seated = view_from_seat(view, seat);
        draw_panel(drawing, &seated, drifted(drawing, own, seat), ALIGN_CENTRE);
    }
}

void home_draw(const View *view, const void *state)
{
    const Home *home = state;
    Drawing drawing = {view, home, view->settings, home->context->left.saved.game != NULL};
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, MARGIN), px(view, MARGIN));
    if (view->stage->table)
        draw_table(&drawing, room);
    else if (room.width >= room.height)
        draw_landscape(&drawing, drifted(&drawing, room, SEAT_NEAR));
    else
        draw_portrait(&drawing, drifted(&drawing, room, SEAT_NEAR));
    view->frame->screen = "home";
}
