#include "ui/coaching/sheet.h"

/* In units. */
static const float NARROWEST_COLUMN = 54, WIDEST_COLUMN = 70, TITLE = 7.5F, SUBTITLE = 5;
static const float UPRIGHT_TEXT = 17, TALLEST_TEXT = 40;

static int size(const Stage *stage, float units)
{
    return units_to_pixels(stage->unit, units);
}

static void place_controls(SheetLayout *layout, const Stage *stage, Rect *room)
{
    int gap = size(stage, GAP * 0.75F);
    Rect strip = rect_cut_bottom(room, stage->button, gap);
    for (int i = 0; i < SHEET_MOST_BUTTONS; i++)
        layout->buttons[i] = rect_column(strip, i, SHEET_MOST_BUTTONS, gap);
}

static void place_titles(SheetLayout *layout, const Stage *stage, Rect *room)
{
    int height = room->height;
    layout->title = rect_cut_top(room, stage_text_length(stage, TITLE, height / 9), 0);
    layout->subtitle =
        rect_cut_top(room, stage_text_length(stage, SUBTITLE, height / 12), size(stage, 1));
}

SheetLayout sheet_layout(const Stage *stage, CheckersSide near)
{
    int gap = size(stage, GAP);
    Rect room = rect_inset(seat_bounds(stage->near), gap, gap);
    SheetLayout layout = {0};
    if (room.width >= room.height) {
        int width = stage_column_width(stage, room, 2 * gap, NARROWEST_COLUMN, WIDEST_COLUMN);
        room = rect_around(rect_centre(room), min_int(room.width, room.height + 2 * gap + width),
                           room.height);
        Rect column = rect_cut_right(&room, width, 2 * gap);
        place_titles(&layout, stage, &column);
        place_controls(&layout, stage, &column);
        layout.text = rect_cut_top(
            &column, min_int(column.height, stage_text_length(stage, TALLEST_TEXT, column.height)),
            0);
    } else {
        place_titles(&layout, stage, &room);
        place_controls(&layout, stage, &room);
        int spare = min_int(room.height - room.width - gap,
                            stage_text_length(stage, 1.6F * UPRIGHT_TEXT, room.height));
        layout.text = rect_cut_top(
            &room, max_int(spare, stage_text_length(stage, UPRIGHT_TEXT, room.height / 3)), gap);
    }
    layout.board = board_place_in(room, stage->variant, near);
    return layout;
}

void sheet_draw(const View *view, const SheetLayout *layout, const Sheet *sheet)
{
    const Palette *palette = view->palette;
    draw_label(view, "title", layout->title,
               text_style(view, 5.4F, WEIGHT_BOLD, palette->text, ALIGN_CENTRE), sheet->title);
    draw_label(view, "subtitle", layout->subtitle,
               text_style(view, 3.2F, WEIGHT_REGULAR, palette->quiet_text, ALIGN_CENTRE),
               sheet->subtitle.text);
    canvas_box(&view->canvas, layout->text, px(view, CORNER_RADIUS),
               sheet->urgent ? palette->accent : palette->panel);
    text_draw(&view->canvas, rect_inset(layout->text, px(view, 2.5F), px(view, 1)),
              text_style(view, 4.2F, WEIGHT_BOLD,
                         sheet->urgent ? palette->on_accent : palette->text, ALIGN_CENTRE),
              sheet->text.text);
    canvas_item(&view->canvas, layout->text, sheet->text.text, (Item){.id = "notice"});
    for (int i = 0; i < SHEET_MOST_BUTTONS && sheet->buttons[i].id; i++)
        draw_button(view, layout->buttons[i], &sheet->buttons[i]);
}
