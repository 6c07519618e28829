#include "ui/widgets/page.h"

static const float TITLE = 7; /* in units */

Rect draw_page(const View *view, Rect rect, const char *name, const char *title)
{
    int padding = px(view, PAGE_PADDING);
    Button done = done_button(view);
    canvas_box(&view->canvas, rect, px(view, 3), view->palette->panel);
    canvas_outline(&view->canvas, rect, px(view, 3), px(view, 0.15F), view->palette->edge);
    scene_cover(view->canvas.scene, seat_rect_to_window(view->canvas.seat, rect));
    Rect room = rect_inset(rect, padding, padding);
    draw_label(view, "dialog-title", rect_cut_top(&room, px(view, TITLE), px(view, 1)),
               text_style(view, 5, WEIGHT_BOLD, view->palette->text, ALIGN_CENTRE), title);
    Rect strip = rect_cut_bottom(&room, view->stage->button, px(view, 1.5F));
    draw_button(view,
                rect_around(rect_centre(strip), min_int(strip.width, px(view, 50)), strip.height),
                &done);
    view->frame->dialog = name;
    return room;
}

int page_margins(const View *view)
{
    return 2 * px(view, PAGE_PADDING) + px(view, TITLE) + px(view, 1) + px(view, 1.5F) +
           view->stage->button;
}

Rect page_room(const View *view)
{
    return rect_inset(seat_bounds(view->canvas.seat), px(view, GAP), px(view, GAP));
}
