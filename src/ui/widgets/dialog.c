#include "ui/widgets/dialog.h"

#include <math.h>

/* In units. */
static const float WIDTH = 74, MIN_WIDTH = 56, NARROWEST_BUTTON = 14, NARROWEST_TILE = 26,
                   BUTTON_TEXT = 9;

typedef struct {
    Dialog dialog;
    int padding, gap;
    TextStyle title_style, body_style;
    int title, body, button; /* heights */
    int width, height;
} Card;

static int count_rows(const Dialog *dialog)
{
    int rows = 0;
    while (rows < DIALOG_MAX_BUTTONS && dialog->row_lengths[rows])
        rows++;
    return rows;
}

static int count_buttons(const Dialog *dialog)
{
    int count = 0;
    for (int row = 0; row < count_rows(dialog); row++)
        count += dialog->row_lengths[row];
    return count;
}

void dialog_add_rows(Dialog *dialog, const Button *buttons, int count, int across)
{
    int row = count_rows(dialog);
    int used = count_buttons(dialog);
    for (int i = 0; i < count && used < DIALOG_MAX_BUTTONS; i++) {
        dialog->buttons[used++] = buttons[i];
        dialog->row_lengths[row + i / across]++;
    }
}

/* The same buttons in as few rows as `across` allows, and those even. */
static Dialog reflowed(const Dialog *dialog, int across)
{
    Dialog flowed = *dialog;
    int count = count_buttons(dialog);
    int rows = (count + across - 1) / across;
    for (int row = 0; row < DIALOG_MAX_BUTTONS; row++)
        flowed.row_lengths[row] = row < rows ? (count + rows - 1 - row) / rows : 0;
    return flowed;
}

static Card measure_grown(const View *view, const Dialog *dialog, int width, bool tight,
                          float growth)
{
    Colour ink = view->palette->text;
    Card card = {
        .dialog = *dialog,
        .padding = px(view, tight ? 2 : 3.5F),
        .gap = px(view, tight ? 1.4F : GAP),
        .title_style = text_style(view, tight ? 4.4F : 5.4F, WEIGHT_BOLD, ink, ALIGN_CENTRE),
        .body_style = text_style(view, tight ? 3.1F : 3.6F, WEIGHT_REGULAR, ink, ALIGN_CENTRE),
        .button = max_int(view->stage->button, px(view, BUTTON_TEXT * growth)),
        .width = width};
    Rect lines = {0, 0, width - 2 * card.padding, px(view, 15 * growth)};
    card.title = text_extent(&view->canvas, lines, card.title_style, dialog->title).height;
    if (dialog->body)
        card.body = text_extent(&view->canvas, lines, card.body_style, dialog->body).height;
    card.height = 2 * card.padding + card.title + (card.body ? card.body + card.gap : 0) +
                  count_rows(dialog) * (card.button + card.gap);
    return card;
}

/* With larger text it grows as far as it stays within `tallest`. */
static Card measure(const View *view, const Dialog *dialog, int width, int tallest, bool tight)
{
    float growth = view->stage->text_scale;
    for (;;) {
        Card card = measure_grown(view, dialog, width, tight, growth);
        if (card.height <= tallest || growth <= 1)
            return card;
        growth = fmaxf(growth - 0.125F, 1);
    }
}

static void draw_contents(const View *view, Rect rest, const Card *card)
{
    const Dialog *dialog = &card->dialog;
    draw_label(view, "dialog-title",
               rect_cut_top(&rest, card->title, card->body ? card->gap / 2 : card->gap),
               card->title_style, dialog->title);
    if (card->body)
        draw_label(view, "dialog-text", rect_cut_top(&rest, card->body, card->gap * 3 / 2),
                   card->body_style, dialog->body);
    const Button *button = dialog->buttons;
    for (int row = 0; row < count_rows(dialog); row++) {
        Rect strip = rect_cut_top(&rest, card->button, card->gap);
        for (int i = 0; i < dialog->row_lengths[row]; i++)
            draw_button(view, rect_column(strip, i, dialog->row_lengths[row], card->gap), button++);
    }
}

void draw_dialog_panel(const View *view, Rect rect)
{
    const Canvas *canvas = &view->canvas;
    canvas_box(canvas, rect, px(view, 3), view->palette->panel);
    canvas_outline(canvas, rect, px(view, 3), px(view, 0.15F), view->palette->edge);
    scene_cover(canvas->scene, seat_rect_to_window(canvas->seat, rect));
}

static void draw_card(const View *view, Point centre, const Card *card)
{
    const Canvas *canvas = &view->canvas;
    Rect room = rect_inset(seat_bounds(canvas->seat), px(view, 1), px(view, 1));
    Rect rect = rect_around(centre, card->width, card->height);
    rect.x = max_int(min_int(rect.x, rect_right(room) - rect.width), room.x);
    rect.y = max_int(min_int(rect.y, rect_bottom(room) - rect.height), room.y);
    canvas_shadow(canvas, rect_moved(rect, 0, px(view, 0.6F)), card->padding * 3 / 2,
                  colour_faded(COLOUR_BLACK, 0.65F));
    draw_dialog_panel(view, rect);
    draw_contents(view, rect_inset(rect, card->padding, card->padding), card);
    view_guard(view, rect, card->dialog.guarded_until);
    view->frame->dialog = card->dialog.name;
}

void draw_dialog(const View *view, Rect over, const Dialog *dialog)
{
    int margins = px(view, 2 * GAP);
    int width = max_int(min_int(text_px(view, WIDTH, over.width - margins), over.width),
                        px(view, MIN_WIDTH));
    Card card = measure(view, dialog, width, over.height - margins, false);
    draw_card(view, rect_centre(over), &card);
}

void draw_dialog_facing(const View *view, const Dialog *dialog)
{
    const Stage *stage = view->stage;
    draw_dialog(view, stage->table ? stage_own_part(stage) : seat_bounds(view->canvas.seat),
                dialog);
}

void draw_dialog_at_seat(const View *view, Rect own, const Dialog *dialog)
{
    float narrowest = dialog->buttons[0].detail ? NARROWEST_TILE : NARROWEST_BUTTON;
    int across = max_int((own.width - px(view, 3)) /
                             (max_int(px(view, narrowest), view->stage->button) + px(view, 1.4F)),
                         1);
    bool wide = own.width > px(view, WIDTH);
    int longest_row = 0;
    for (int row = 0; row < count_rows(dialog); row++)
        longest_row = max_int(longest_row, dialog->row_lengths[row]);
    Dialog fitted = wide || longest_row > across ? reflowed(dialog, across) : *dialog;
    Card card = measure(view, &fitted, own.width, own.height, true);
    draw_card(view, rect_centre(rect_cut_bottom(&own, card.height, 0)), &card);
}

void dim_background(const View *view)
{
    Canvas window = view->canvas;
    window.seat = (Seat){view->stage->window, 0};
    canvas_box(&window, view->stage->window, 0, colour_faded(COLOUR_BLACK, 0.6F));
    scene_cover(window.scene, view->stage->window);
    view->frame->spoken_only = 0;
}

void draw_modal_dialog(const View *view, const Dialog *dialog, const Rect *own)
{
    if (own) {
        draw_dialog_at_seat(view, *own, dialog);
    } else {
        dim_background(view);
        draw_dialog(view, seat_bounds(view->canvas.seat), dialog);
    }
}

Button done_button(const View *view)
{
    return (Button){"cancel",          tr(view, "Done"), ICON_TICK,
                    {ACTION_CLOSE, 0}, BUTTON_PRIMARY,   .role = ROLE_CANCEL};
}
