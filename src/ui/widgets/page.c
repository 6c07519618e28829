#include "ui/widgets/page.h"

static const float TITLE = 7, WIDEST_TEXT = 120; /* in units */

Rect draw_page(const View *view, Rect rect, const char *name, const char *title, const Button *more)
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
    strip = rect_around(rect_centre(strip), min_int(strip.width, px(view, more ? 80 : 50)),
                        strip.height);
    if (more)
        draw_button(view, rect_cut_left(&strip, strip.width / 2 - padding / 4, padding / 2), more);
    draw_button(view, strip, &done);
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

int page_width(const View *view, const Rect *own, float widest)
{
    return own ? own->width : min_int(page_room(view).width, px(view, widest));
}

int page_tallest(const View *view, const Rect *own)
{
    Rect screen = page_room(view);
    return own && own->width > screen.width / 2 ? screen.height / 2 : screen.height;
}

Rect page_place(const View *view, const Rect *own, int width, int content_height)
{
    Rect screen = page_room(view);
    int height = min_int(content_height + page_margins(view), screen.height);
    if (own)
        return (Rect){max_int(own->x, screen.x),
                      min_int(rect_bottom(*own), rect_bottom(screen)) - height, width, height};
    draw_veil(view);
    return rect_around(rect_centre(screen), width, height);
}

typedef struct {
    const char *const *texts;
    int heights[MOST_PARAGRAPHS];
    int count, gap, height;
    TextStyle style;
} Paragraphs;

/* One size for all: the largest that fits. */
static void fit(const View *view, Paragraphs *page, int width, int room)
{
    TextStyle wanted = text_style(view, 3.5F, WEIGHT_REGULAR, view->palette->text, ALIGN_LEFT);
    for (page->style = wanted;; page->style.size--) {
        page->style.least = page->style.size;
        page->gap = page->style.size / 2;
        page->height = -page->gap;
        for (int i = 0; i < page->count; i++) {
            Rect any_height = {0, 0, width, px(view, 100)};
            page->heights[i] =
                text_extent(&view->canvas, any_height, page->style, page->texts[i]).height;
            page->height += page->heights[i] + page->gap;
        }
        if (page->height <= room || page->style.size <= wanted.least)
            return;
    }
}

void draw_text_page(const View *view, const Rect *own, const char *name, const char *title,
                    const char *const *texts, int count)
{
    Paragraphs page = {.texts = texts, .count = count};
    int width = page_width(view, own, WIDEST_TEXT);
    fit(view, &page, width - 2 * px(view, PAGE_PADDING),
        page_tallest(view, own) - page_margins(view));
    Rect room = draw_page(view, page_place(view, own, width, page.height), name, title, NULL);
    for (int i = 0; i < count; i++)
        draw_label(view, "dialog-text",
                   rect_cut_top(&room, min_int(page.heights[i], room.height), page.gap), page.style,
                   texts[i]);
}
