/* Where the parts of the game screen go, for any shape of screen. */
#include "ui/screens/game/game.h"

#include "ui/widgets/view.h"

#include <limits.h>

/* In units. */
static const float NOTICE_HEIGHT = 8.5F, TALL_NOTICE_HEIGHT = 11, ONE_LINE = 5.2F, LONG_LINE = 160;
static const float CARD_HEIGHT = 23, TALL_CARD_HEIGHT = 34, TALLY_HEIGHT = 17,
                   STRIP_CARD_HEIGHT = 15;
static const float NARROWEST_COLUMN = 33, WIDEST_COLUMN = 44, TALL_SCREEN = 155, SQUAT_SCREEN = 125;
static const float NARROWEST_TABLE_COLUMN = 27, NARROWEST_NOTICE = 72, NARROWEST_DIALOG = 40;

typedef struct {
    const Stage *stage;
    int gap, button;
    CheckersSide near;
    int slots; /* how many buttons there are, counted from the last slot */
} Metrics;

static int size(const Metrics *metrics, float units)
{
    return stage_px(metrics->stage, units);
}

static int text_length(const Metrics *metrics, float units, int room)
{
    return stage_text_length(metrics->stage, units, room);
}

/* As wide as the board, unless that is too narrow for two sentences or larger text. */
static Rect notice_over(const Metrics *metrics, Rect board, Rect room, int height, int gap)
{
    int width = board.width >= size(metrics, NARROWEST_NOTICE) && metrics->stage->text_scale <= 1
                    ? board.width
                    : room.width;
    return (Rect){rect_centre(board).x - width / 2, board.y - gap - height, width, height};
}

/* The board with the notice above it, as large as fits. */
static void place_board(GameLayout *layout, const Metrics *metrics, Rect room, float notice_units)
{
    bool has_long_line = room.width >= text_length(metrics, LONG_LINE, INT_MAX);
    int notice = has_long_line ? max_int(size(metrics, notice_units),
                                         text_length(metrics, ONE_LINE, room.height / 5))
                               : text_length(metrics, notice_units, room.height / 5);
    int gap = metrics->gap * 3 / 4;
    rect_cut_top(&room, notice, gap);
    layout->board = board_place_in(room, metrics->stage->variant, metrics->near);
    Rect outer = layout->board.outer;
    layout->notice = notice_over(metrics, outer, room, notice, gap);
}

/* From the bottom of the column, with the two quiet ones side by side. */
static void stack_slots(GameLayout *layout, const Metrics *metrics, Rect *column)
{
    Rect quiet = rect_cut_bottom(column, metrics->button, metrics->gap);
    layout->slots[SLOT_DRAW] = rect_column(quiet, 0, 2, metrics->gap);
    layout->slots[SLOT_MENU] = rect_column(quiet, 1, 2, metrics->gap);
    for (int slot = SLOT_UNDO; slot >= SLOTS - metrics->slots; slot--)
        layout->slots[slot] = rect_cut_bottom(column, metrics->button, metrics->gap);
}

static void line_up_slots(GameLayout *layout, int count, Rect row, int gap)
{
    for (int i = 0; i < count; i++)
        layout->slots[SLOTS - count + i] = rect_column(row, i, count, gap);
}

/* Cards to the left of the board and buttons to its right. False if the screen is too narrow. */
static bool lay_out_wide(GameLayout *layout, const Metrics *metrics, Rect room)
{
    place_board(layout, metrics, room, NOTICE_HEIGHT);
    Rect board = layout->board.outer;
    int spare = board.x - room.x;
    int width = min_int(spare - metrics->gap, text_length(metrics, WIDEST_COLUMN, spare));
    if (width < size(metrics, NARROWEST_COLUMN))
        return false;
    int gap = min_int(spare - width, 2 * metrics->gap);
    Rect left = {board.x - gap - width, board.y, width, board.height};
    Rect right = {rect_right(board) + gap, board.y, width, board.height};
    layout->cards[CARD_FAR] =
        rect_cut_top(&left, (left.height - metrics->gap) * 11 / 20, metrics->gap);
    layout->cards[CARD_NEAR] = left;
    Rect columns = rect_union(left, right);
    if (layout->notice.width > columns.width)
        layout->notice =
            rect_around(rect_centre(layout->notice), columns.width, layout->notice.height);
    layout->tally = rect_cut_top(&right, size(metrics, TALLY_HEIGHT), metrics->gap);
    layout->result = right;
    stack_slots(layout, metrics, &right);
    return true;
}

static void lay_out_one_column(GameLayout *layout, const Metrics *metrics, Rect room)
{
    int width = max_int(room.width - room.height, size(metrics, NARROWEST_COLUMN + 3));
    Rect column = rect_cut_right(&room, min_int(width, text_length(metrics, WIDEST_COLUMN, width)),
                                 metrics->gap);
    place_board(layout, metrics, room,
                room.width < size(metrics, NARROWEST_NOTICE) ? TALL_NOTICE_HEIGHT : NOTICE_HEIGHT);
    layout->result = column;
    stack_slots(layout, metrics, &column);
    int near = min_int((column.height - metrics->gap) / 2, size(metrics, CARD_HEIGHT));
    layout->cards[CARD_NEAR] = rect_cut_bottom(&column, near, metrics->gap);
    layout->cards[CARD_FAR] =
        rect_cut_top(&column, min_int(column.height, size(metrics, TALL_CARD_HEIGHT)), 0);
    rect_cut_top(&layout->result, layout->cards[CARD_FAR].height, metrics->gap);
}

static void lay_out_upright(GameLayout *layout, const Metrics *metrics, Rect room)
{
    int gap = metrics->gap;
    int button = metrics->button + size(metrics, 1);
    bool tall = room.height >= size(metrics, TALL_SCREEN);
    bool squat = room.height < size(metrics, SQUAT_SCREEN);
    int card = size(metrics, tall || squat ? STRIP_CARD_HEIGHT : CARD_HEIGHT - 2);
    int wanted = room.width + text_length(metrics, TALL_NOTICE_HEIGHT, room.height / 5) + 2 * card +
                 button + 4 * gap;
    if (room.height > wanted) {
        gap = min_int(gap + (room.height - wanted) / 5, 2 * gap);
        wanted += 3 * (gap - metrics->gap);
        room = rect_around(rect_centre(room), room.width, wanted);
    }
    line_up_slots(layout, metrics->slots, rect_cut_bottom(&room, button, gap), metrics->gap);
    Rect strip = rect_cut_bottom(&room, card, gap);
    layout->result = rect_union(strip, layout->slots[SLOT_MENU]);
    layout->cards[CARD_NEAR] = tall ? strip : rect_column(strip, 0, 2, gap);
    layout->cards[CARD_FAR] = tall ? rect_cut_top(&room, card, gap) : rect_column(strip, 1, 2, gap);
    place_board(layout, metrics, room, TALL_NOTICE_HEIGHT);
}

/* A table's board is in the very middle, with a notice's room at each end. */
static void place_board_between(GameLayout *layout, const Metrics *metrics, Rect room)
{
    int gap = metrics->gap / 2;
    int notice = text_length(metrics, NOTICE_HEIGHT, room.height / 7);
    layout->board =
        board_place_in(rect_inset(room, 0, notice + gap), metrics->stage->variant, metrics->near);
    layout->notice = notice_over(metrics, layout->board.outer, room, notice, gap);
}

/* All that is a player's own is at their left hand, so that their dialogs hide nothing else. */
static void lay_out_wide_table(GameLayout *layout, const Metrics *metrics, Rect room)
{
    int gap = metrics->gap;
    place_board_between(
        layout, metrics,
        rect_inset(room,
                   max_int(text_length(metrics, NARROWEST_TABLE_COLUMN, room.width / 5),
                           2 * metrics->button + gap) +
                       gap,
                   0));
    int width = min_int(layout->notice.x - room.x - gap, size(metrics, WIDEST_COLUMN));
    Rect left = {layout->notice.x - gap - width, room.y, width, room.height};
    Rect rest = left;
    layout->dialogs = rect_cut_right(&rest, max_int(width, size(metrics, NARROWEST_DIALOG)), 0);
    int tally = size(metrics, TALLY_HEIGHT);
    int card = size(metrics, TALL_CARD_HEIGHT);
    if (left.height >= tally + card + 3 * (metrics->button + gap) + 2 * gap &&
        width >= size(metrics, NARROWEST_COLUMN))
        layout->tally = rect_cut_top(&left, tally, gap);
    layout->cards[CARD_NEAR] = rect_cut_top(&left, card, gap);
    layout->result = left;
    stack_slots(layout, metrics, &left);
}

/* Each player has a card and buttons at their end: in two rows if there is room, else in one. */
static void lay_out_long_table(GameLayout *layout, const Metrics *metrics, Rect room)
{
    int gap = metrics->gap;
    int card = max_int(size(metrics, STRIP_CARD_HEIGHT - 1), metrics->button);
    bool two_rows = room.height >= size(metrics, TALL_SCREEN + 10);
    int end = card + (two_rows ? metrics->button + gap : 0);
    place_board_between(layout, metrics, rect_inset(room, 0, end + gap));
    Rect own = rect_cut_bottom(&room, end, 0);
    layout->dialogs = layout->result = own;
    layout->cards[CARD_NEAR] =
        two_rows ? rect_cut_top(&own, card, gap) : rect_cut_right(&own, own.width * 9 / 20, gap);
    line_up_slots(layout, two_rows ? metrics->slots : SLOTS - 1, own, gap * 3 / 4);
}

GameLayout game_layout(const Stage *stage, bool two_seats, CheckersSide near)
{
    Metrics metrics = {stage, stage_px(stage, GAP), stage->button, near,
                       stage->hints ? SLOTS : SLOTS - 1};
    Rect screen = seat_bounds(stage->near);
    Rect room = rect_inset(screen, metrics.gap, metrics.gap);
    GameLayout layout = {0};
    if (two_seats && stage_is_wide(stage))
        lay_out_wide_table(&layout, &metrics, room);
    else if (two_seats)
        lay_out_long_table(&layout, &metrics, room);
    else if (screen.height > screen.width)
        lay_out_upright(&layout, &metrics, room);
    else if (!lay_out_wide(&layout, &metrics, room))
        lay_out_one_column(&layout, &metrics, room);
    return layout;
}
