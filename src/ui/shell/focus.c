#include "ui/shell/focus.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    int count;
    Rect rects[DRAUGHTS_MAX_SQUARES + SCENE_MAX_ITEMS];
} Places;

static void add_squares(Places *places, const Frame *frame, DraughtsSquares squares)
{
    DRAUGHTS_FOR_EACH_SQUARE (square, frame->board.playable ? squares : 0) {
        Rect rect = frame->board.squares[square - 1];
        if (!scene_is_covered(&frame->scene, rect_centre(rect)))
            places->rects[places->count++] = rect;
    }
}

/* The marked squares come first, then the pieces that can move, then the controls. */
static Places places_in(const Frame *frame, bool every_square)
{
    const BoardReport *board = &frame->board;
    DraughtsSquares all =
        UINT64_MAX >> (DRAUGHTS_MAX_SQUARES - draughts_square_count(board->position.variant));
    Places places = {0};
    add_squares(&places, frame, board->marks);
    add_squares(&places, frame, board->movable);
    if (every_square)
        add_squares(&places, frame, all & ~(board->marks | board->movable));
    for (int i = 0; i < frame->scene.item_count; i++)
        if (frame->scene.items[i].action.kind)
            places.rects[places.count++] = frame->scene.items[i].rect;
    return places;
}

static int index_of(const Places *places, Rect rect)
{
    int index = places->count - 1;
    while (index >= 0 && !rect_equal(places->rects[index], rect))
        index--;
    return index;
}

Rect focus_settle(const Frame *frame, Rect focus)
{
    Places places = places_in(frame, true);
    if (index_of(&places, focus) >= 0)
        return focus;
    for (Role role = ROLE_CANCEL; role <= ROLE_DEFAULT; role++) {
        const Item *item = scene_item(&frame->scene, role);
        if (item)
            return item->rect;
    }
    return places.rects[0];
}

static Rect seen_from(Seat seat, Rect rect)
{
    Point a = seat_point_from_window(seat, (Point){rect.x, rect.y});
    Point b = seat_point_from_window(seat, (Point){rect_right(rect), rect_bottom(rect)});
    return (Rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x), abs(a.y - b.y)};
}

/* The cost of going up from one rectangle to another; INT_MAX if that is not above. Sideways, a
 * place in the same row wins, so that left and right keep to a row of the board. */
static int cost_upward(Rect from, Rect to, bool keep_in_line)
{
    int ahead = from.y - rect_bottom(to);
    if (ahead < -1)
        return INT_MAX;
    int apart = max_int(to.x - rect_right(from), from.x - rect_right(to));
    int aside = abs(rect_centre(to).x - rect_centre(from).x);
    int out_of_line = keep_in_line && apart >= 0 ? 8 * (from.width + apart) : 0;
    return 2 * ahead + 4 * max_int(apart, 0) + aside / 2 + out_of_line;
}

Rect focus_move(const Frame *frame, Rect focus, Key key, int turns)
{
    bool arrow = key <= KEY_LEFT;
    Places places = places_in(frame, arrow);
    if (places.count == 0)
        return focus;
    if (!arrow) {
        int index = index_of(&places, focus);
        index = key == KEY_NEXT ? index + 1 : max_int(index, 0) + places.count - 1;
        return places.rects[index % places.count];
    }
    Seat heading = {.turns = (turns + (int)key) % 4};
    Rect best = focus;
    int least = INT_MAX;
    for (int i = 0; i < places.count; i++) {
        int cost = cost_upward(seen_from(heading, focus), seen_from(heading, places.rects[i]),
                               key == KEY_LEFT || key == KEY_RIGHT);
        if (cost < least) {
            least = cost;
            best = places.rects[i];
        }
    }
    return best;
}

/* White between blacks shows on every background. */
void focus_draw(const View *view, Rect focus)
{
    Canvas window = view->canvas;
    window.seat = (Seat){view->stage->window, 0};
    int line = max_int(px(view, 0.25F), 1);
    int radius = px(view, CORNER_RADIUS);
    canvas_outline(&window, rect_inset(focus, -4 * line, -4 * line), radius + 2 * line, 4 * line,
                   COLOUR_BLACK);
    canvas_outline(&window, rect_inset(focus, -3 * line, -3 * line), radius + line, 2 * line,
                   COLOUR_WHITE);
    view->frame->focus = focus;
}
