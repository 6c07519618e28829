#include "ui/widgets/chooser.h"

static const float MARGIN = 3.5F, TITLE = 8, WIDEST = 176, WIDEST_BACK = 36; /* in units */

Chooser draw_chooser(const View *view, const char *title, Action back)
{
    int gap = px(view, GAP);
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, MARGIN), px(view, MARGIN));
    room = rect_around(rect_centre(room), min_int(room.width, text_px(view, WIDEST, room.width)),
                       room.height);
    draw_label(view, "title", rect_cut_top(&room, px(view, TITLE), gap),
               text_style(view, 6, WEIGHT_BOLD, view->palette->text, ALIGN_CENTRE), title);
    Rect footer = rect_cut_bottom(&room, view->stage->button, gap);
    draw_button(view,
                rect_cut_left(&footer,
                              min_int(footer.width / 4, text_px(view, WIDEST_BACK, footer.width)),
                              gap),
                &(Button){"cancel", tr(view, "Back"), ICON_PREVIOUS, back, .role = ROLE_CANCEL});
    return (Chooser){room, footer};
}

Rect chooser_cell(const View *view, Rect room, int index, int count, int across, int tallest)
{
    int gap = px(view, GAP);
    int rows = (count + across - 1) / across;
    int height = min_int((room.height + gap) / rows - gap, tallest);
    Rect row = rect_around(rect_centre(room), room.width, rows * (height + gap) - gap);
    row = (Rect){row.x, row.y + index / across * (height + gap), row.width, height};
    return rect_column(row, index % across, across, gap);
}
