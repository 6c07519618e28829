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
    int slots; /* the last so many are used */
} Measures;

static int size(const Measures *measures, float units)
{
    return units_to_pixels(measures->stage->unit, units);
}

static int grown(const Measures *measures, float units, int room)
{
    return stage_text_length(measures->stage, units, room);
}

/* As wide as the board, unless that is too narrow for two sentences or larger text. */
static Rect notice_over(const Measures *measures, Rect board, Rect room, int height, int gap)
{
    int width = board.width >= size(measures, NARROWEST_NOTICE) && measures->stage->text_scale <= 1
                    ? board.width
                    : room.width;
    return (Rect){rect_centre(board).x - width / 2, board.y - gap - height, width, height};
}

/* The board with the notice above it, as large as fits. */
static void place_board(GameLayout *layout, const Measures *measures, Rect room, float notice_units)
{
    bool has_long_line = room.width >= grown(measures, LONG_LINE, INT_MAX);
    int notice = has_long_line ? max_int(size(measures, notice_units),
                                         grown(measures, ONE_LINE, room.height / 5))
                               : grown(measures, notice_units, room.height / 5);
    int gap = measures->gap * 3 / 4;
    rect_cut_top(&room, notice, gap);
    layout->board = board_place_in(room, measures->stage->variant, measures->near);
    Rect outer = layout->board.outer;
    layout->notice = notice_over(measures, outer, room, notice, gap);
}

/* From the bottom of the column, with the two quiet ones side by side. */
static void stack_slots(GameLayout *layout, const Measures *measures, Rect *column)
{
    Rect quiet = rect_cut_bottom(column, measures->button, measures->gap);
    layout->slots[SLOT_DRAW] = rect_column(quiet, 0, 2, measures->gap);
    layout->slots[SLOT_MENU] = rect_column(quiet, 1, 2, measures->gap);
    for (int slot = SLOT_UNDO; slot >= SLOTS - measures->slots; slot--)
        layout->slots[slot] = rect_cut_bottom(column, measures->button, measures->gap);
}

static void line_up_slots(GameLayout *layout, int count, Rect row, int gap)
{
    for (int i = 0; i < count; i++)
        layout->slots[SLOTS - count + i] = rect_column(row, i, count, gap);
}

/* Cards to the left of the board and buttons to its right. False if the screen is too narrow. */
static bool lay_out_wide(GameLayout *layout, const Measures *measures, Rect room)
{
    place_board(layout, measures, room, NOTICE_HEIGHT);
    Rect board = layout->board.outer;
    int spare = board.x - room.x;
    int width = min_int(spare - measures->gap, grown(measures, WIDEST_COLUMN, spare));
    if (width < size(measures, NARROWEST_COLUMN))
        return false;
    int gap = min_int(spare - width, 2 * measures->gap);
    Rect left = {board.x - gap - width, board.y, width, board.height};
    Rect right = {rect_right(board) + gap, board.y, width, board.height};
    layout->cards[CARD_FAR] =
        rect_cut_top(&left, (left.height - measures->gap) * 11 / 20, measures->gap);
    layout->cards[CARD_NEAR] = left;
    Rect columns = rect_union(left, right);
    if (layout->notice.width > columns.width)
        layout->notice =
            rect_around(rect_centre(layout->notice), columns.width, layout->notice.height);
    layout->tally = rect_cut_top(&right, size(measures, TALLY_HEIGHT), measures->gap);
    layout->result = right;
    stack_slots(layout, measures, &right);
    return true;
}

static void lay_out_one_column(GameLayout *layout, const Measures *measures, Rect room)
{
    int width = max_int(room.width - room.height, size(measures, NARROWEST_COLUMN + 3));
    Rect column =
        rect_cut_right(&room, min_int(width, grown(measures, WIDEST_COLUMN, width)), measures->gap);
    place_board(layout, measures, room,
                room.width < size(measures, NARROWEST_NOTICE) ? TALL_NOTICE_HEIGHT : NOTICE_HEIGHT);
    layout->result = column;
    stack_slots(layout, measures, &column);
    int near = min_int((column.height - measures->gap) / 2, size(measures, CARD_HEIGHT));
    layout->cards[CARD_NEAR] = rect_cut_bottom(&column, near, measures->gap);
    layout->cards[CARD_FAR] =
        rect_cut_top(&column, min_int(column.height, size(measures, TALL_CARD_HEIGHT)), 0);
    rect_cut_top(&layout->result, layout->cards[CARD_FAR].height, measures->gap);
}

static void lay_out_upright(GameLayout *layout, const Measures *measures, Rect room)
{
    int gap = measures->gap;
    int button = measures->button + size(measures, 1);
    bool tall = room.height >= size(measures, TALL_SCREEN);
    bool squat = room.height < size(measures, SQUAT_SCREEN);
    int card = size(measures, tall || squat ? STRIP_CARD_HEIGHT : CARD_HEIGHT - 2);
    int wanted = room.width + grown(measures, TALL_NOTICE_HEIGHT, room.height / 5) + 2 * card +
                 button + 4 * gap;
    if (room.height > wanted) {
        gap = min_int(gap + (room.height - wanted) / 5, 2 * gap);
        wanted += 3 * (gap - measures->gap);
        room = rect_around(rect_centre(room), room.width, wanted);
    }
    line_up_slots(layout, measures->slots, rect_cut_bottom(&room, button, gap), measures->gap);
    Rect strip = rect_cut_bottom(&room, card, gap);
    layout->result = rect_union(strip, layout->slots[SLOT_MENU]);
    layout->cards[CARD_NEAR] = tall ? strip : rect_column(strip, 0, 2, gap);
    layout->cards[CARD_FAR] = tall ? rect_cut_top(&room, card, gap) : rect_column(strip, 1, 2, gap);
    place_board(layout, measures, room, TALL_NOTICE_HEIGHT);
}

/* A table's board is in the very middle, with a notice's room at each end. */
static void place_board_between(GameLayout *layout, const Measures *measures, Rect room)
{
    int gap = measures->gap / 2;
    int notice = grown(measures, NOTICE_HEIGHT, room.height / 7);
    layout->board =
        board_place_in(rect_inset(room, 0, notice + gap), measures->stage->variant, measures->near);
    layout->notice = notice_over(measures, layout->board.outer, room, notice, gap);
}

/* All that is a player's own is at their left hand, so that their dialogs hide nothing else. */
static void lay_out_wide_table(GameLayout *layout, const Measures *measures, Rect room)
{
    int gap = measures->gap;
    place_board_between(layout, measures,
                        rect_inset(room,
                                   max_int(grown(measures, NARROWEST_TABLE_COLUMN, room.width / 5),
                                           2 * measures->button + gap) +
                                       gap,
                                   0));
    int width = min_int(layout->notice.x - room.x - gap, size(measures, WIDEST_COLUMN));
    Rect left = {layout->notice.x - gap - width, room.y, width, room.height};
    Rect rest = left;
    layout->dialogs = rect_cut_right(&rest, max_int(width, size(measures, NARROWEST_DIALOG)), 0);
    int tally = size(measures, TALLY_HEIGHT);
    int card = size(measures, TALL_CARD_HEIGHT);
    if (left.height >= tally + card + 3 * (measures->button + gap) + 2 * gap &&
        width >= size(measures, NARROWEST_COLUMN))
        layout->tally = rect_cut_top(&left, tally, gap);
    layout->cards[CARD_NEAR] = rect_cut_top(&left, card, gap);
    layout->result = left;
    stack_slots(layout, measures, &left);
}

/* Each player has a card and buttons at their end: in two rows if there is room, else in one. */
static void lay_out_long_table(GameLayout *layout, const Measures *measures, Rect room)
{
    int gap = measures->gap;
    int card = max_int(size(measures, STRIP_CARD_HEIGHT - 1), measures->button);
    bool two_rows = room.height >= size(measures, TALL_SCREEN + 10);
    int end = card + (two_rows ? measures->button + gap : 0);
    place_board_between(layout, measures, rect_inset(room, 0, end + gap));
    Rect own = rect_cut_bottom(&room, end, 0);
    layout->dialogs = layout->result = own;
    layout->cards[CARD_NEAR] =
        two_rows ? rect_cut_top(&own, card, gap) : rect_cut_right(&own, own.width * 9 / 20, gap);
    line_up_slots(layout, two_rows ? measures->slots : SLOTS - 1, own, gap * 3 / 4);
}

GameLayout game_layout(const Stage *stage, bool two_seats, CheckersSide near)
{
    Measures measures = {stage, units_to_pixels(stage->unit, GAP), stage->button, near,
                         stage->hints ? SLOTS : SLOTS - 1};
    Rect screen = seat_bounds(stage->near);
    Rect room = rect_inset(screen, measures.gap, measures.gap);
    GameLayout layout = {0};
    if (two_seats && stage_is_wide(stage))
        lay_out_wide_table(&layout, &measures, room);
    else if (two_seats)
        lay_out_long_table(&layout, &measures, room);
    else if (screen.height > screen.width)
        lay_out_upright(&layout, &measures, room);
    else if (!lay_out_wide(&layout, &measures, room))
        lay_out_one_column(&layout, &measures, room);
    return layout;
}
