#include "ui/widgets/dialog.h"

#include "ui/widgets/clocks.h"

static const float WIDTH = 78, MIN_WIDTH = 56, PADDING = 3; /* in units */

static int count_rows(const Dialog *dialog)
{
    int rows = 0;
    while (rows < DIALOG_MAX_BUTTONS && dialog->row_lengths[rows])
        rows++;
    return rows;
}

Dialog dialog_question(const View *view, const char *name, const char *title, const char *body,
                       const char *yes, Action action)
{
    return (Dialog){name, title, body,
                    .buttons = {{"confirm", yes, .action = action},
                                {"cancel", tr(view, "Cancel"), .action = {ACTION_CLOSE, 0},
                                 .look = BUTTON_PRIMARY, .role = ROLE_CANCEL}},
                    .row_lengths = {2}};
}

void dialog_add_rows(Dialog *dialog, const Button *buttons, int count, int across)
{
    int row = count_rows(dialog);
    int used = 0;
    for (int i = 0; i < row; i++)
        used += dialog->row_lengths[i];
    for (int i = 0; i < count && used < DIALOG_MAX_BUTTONS; i++) {
        dialog->buttons[used++] = buttons[i];
        dialog->row_lengths[row + i / across]++;
    }
}

Box *dialog_begin(Layout *layout, const View *view, const char *title)
{
    Box *column = layout_begin(layout, view, (BoxStyle){.padding = PADDING});
    if (view->frame->clocks.are_used) /* the dialog may cover those of the game */
        add_clocks(column, view, TYPE_BODY);
    if (title)
        add_text(column, "dialog-title", title, (Words){.type = TYPE_TITLE, .weight = WEIGHT_BOLD});
    return column;
}

/* Rows of one length are one grid. At a seat all are, to flow into the room that there is. At a
 * table's end that is little, and buttons that speak for themselves go without their title. */
static void fill(Layout *layout, const View *view, const Dialog *dialog, const Rect *own)
{
    bool is_strip = own && own->width > 3 * own->height;
    Box *column = dialog_begin(
        layout, view, is_strip && count_rows(dialog) > 2 && !dialog->body ? NULL : dialog->title);
    if (is_strip)
        column->style.padding = column->style.gap = 1;
    if (dialog->body)
        add_text(column, "dialog-text", dialog->body, (Words){.type = TYPE_BODY});
    const Button *buttons = dialog->buttons;
    Box *grid = NULL;
    for (int row = 0; row < count_rows(dialog); row++) {
        int length = dialog->row_lengths[row];
        if (!grid || (!own && length != grid->style.across))
            grid = add_grid(column, (BoxStyle){.across = is_strip ? 4
                                                         : own    ? min_int(length, 2)
                                                                  : length,
                                               .gap = is_strip ? 1 : 0,
                                               .is_unmirrored = dialog->is_keypad});
        for (int i = 0; i < length; i++)
            add_button(grid, &buttons[i])->button.steps -= is_strip && count_rows(dialog) > 2;
        buttons += length;
    }
}

void draw_dialog_panel(const View *view, Rect rect)
{
    const Canvas *canvas = &view->canvas;
    canvas_box(canvas, rect, px(view, PANEL_RADIUS), view->palette->panel);
    if (has_aid(view->choices, AID_CONTRAST))
        canvas_outline(canvas, rect, px(view, PANEL_RADIUS), px(view, 0.15F), view->palette->edge);
    scene_cover(canvas->scene, seat_rect_to_window(canvas->seat, rect));
}

static Rect screen_room(const View *view)
{
    return rect_inset(seat_bounds(view->canvas.seat), px(view, 1), px(view, 1));
}

/* Returns where it went, which is moved onto the screen if need be. */
static Rect draw_card(Layout *layout, const char *name, Rect rect)
{
    const View *view = &layout->view;
    Rect room = screen_room(view);
    rect.x = max_int(min_int(rect.x, rect_right(room) - rect.width), room.x);
    rect.y = max_int(min_int(rect.y, rect_bottom(room) - rect.height), room.y);
    Rect shown = layout_mirrored(view, rect);
    canvas_shadow(&view->canvas, rect_moved(shown, 0, px(view, 0.6F)), px(view, 4),
                  colour_faded(COLOUR_BLACK, 0.65F));
    draw_dialog_panel(view, shown);
    layout_draw(layout, rect);
    view->frame->dialog = name;
    return shown;
}

static int width_over(const View *view, float widest, Rect over)
{
    int width = min_int(text_px(view, widest, over.width - px(view, 2 * GAP)), over.width);
    return min_int(max_int(width, px(view, MIN_WIDTH)), screen_room(view).width);
}

/* It may grow beyond `own`, as far as the other seat's half. */
static int tallest_at(const View *view, const Rect *own)
{
    Rect room = screen_room(view);
    return own && own->width > room.width / 2 ? room.height / 2 : room.height;
}

Rect dialog_room(const View *view, float widest, const Rect *own)
{
    int width = own ? own->width : width_over(view, widest, screen_room(view));
    return rect_inset((Rect){0, 0, width, tallest_at(view, own)}, px(view, PADDING),
                      px(view, PADDING));
}

static Rect draw_over(Layout *layout, const char *name, float widest, Rect over)
{
    const View *view = &layout->view;
    int width = width_over(view, widest, over);
    int height = layout_height(layout, width, min_int(over.height, screen_room(view).height));
    return draw_card(layout, name, rect_around(rect_centre(over), width, height));
}

static Rect draw_modal(Layout *layout, const char *name, float widest, const Rect *own)
{
    const View *view = &layout->view;
    if (!own) {
        dim_background(view);
        return draw_over(layout, name, widest, screen_room(view));
    }
    int height = layout_height(layout, own->width, tallest_at(view, own));
    height = max_int(min_int(height, own->height), layout->boxes->least);
    return draw_card(layout, name, (Rect){own->x, rect_bottom(*own) - height, own->width, height});
}

void dialog_draw(Layout *layout, const char *name, float widest, const Rect *own)
{
    draw_modal(layout, name, widest, own);
}

void draw_dialog(const View *view, Rect over, const Dialog *dialog)
{
    Layout layout;
    fill(&layout, view, dialog, NULL);
    view_guard(view, draw_over(&layout, dialog->name, WIDTH, over), dialog->guarded_until);
}

static Rect part_facing(const View *view)
{
    return view->stage->table ? stage_own_part(view->stage) : seat_bounds(view->canvas.seat);
}

void draw_dialog_facing(const View *view, const Dialog *dialog)
{
    draw_dialog(view, part_facing(view), dialog);
}

void dialog_draw_facing(Layout *layout, const char *name, float widest)
{
    draw_over(layout, name, widest, part_facing(&layout->view));
}

void draw_modal_dialog(const View *view, const Dialog *dialog, const Rect *own)
{
    Layout layout;
    fill(&layout, view, dialog, own);
    view_guard(view, draw_modal(&layout, dialog->name, WIDTH, own), dialog->guarded_until);
}

void dim_background(const View *view)
{
    Canvas window = view->canvas;
    window.seat = (Seat){view->stage->window, 0};
    canvas_box(&window, view->stage->window, 0, colour_faded(COLOUR_BLACK, 0.6F));
    scene_cover(window.scene, view->stage->window);
    view->frame->spoken_only = 0;
}

Button done_button(const View *view)
{
    return (Button){"cancel",          tr(view, "Done"), ICON_TICK,
                    {ACTION_CLOSE, 0}, BUTTON_PRIMARY,   .role = ROLE_CANCEL};
}

Button back_button(const View *view)
{
    return (Button){
        "cancel", tr(view, "Back"), ICON_PREVIOUS, {ACTION_CLOSE, 0}, .role = ROLE_CANCEL};
}
