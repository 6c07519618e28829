#include "ui/pickers/picture_page.h"

#include "ui/widgets/page.h"

/* In units. */
static const float WIDEST_PAGE = 160, WIDE_ENOUGH_FOR_TWO = 84, LARGEST_PICTURE = 32,
                   LEAST_HEIGHT = 9, LEAST_FOR_WORDS = 52;

static TextStyle caption_style(const View *view)
{
    return text_style(view, 3.4F, WEIGHT_REGULAR, view->palette->text, ALIGN_LEFT);
}

/* One size for all, which leaves the longest caption its room. */
static int picture_size(const View *view, const PicturePage *page, int width, int height)
{
    int size = min_int(height, width * 40 / text_percent(view->choices));
    for (int i = 0; i < page->count; i++)
        while (size > px(view, LEAST_HEIGHT) &&
               !text_fits(&view->canvas, (Rect){0, 0, width - size, height}, caption_style(view),
                          page->captions[i].text))
            size -= max_int(px(view, 1), 1);
    return size;
}

void picture_page_draw(const View *view, const PicturePage *page, const Rect *own)
{
    int gap = px(view, own || page->count > 4 ? 1.2F : 2.6F);
    int width = page_width(view, own, WIDEST_PAGE);
    int tallest = page_tallest(view, own) - page_margins(view);
    int across = width >= px(view, WIDE_ENOUGH_FOR_TWO) && tallest < width ? 2 : 1;
    int rows = max_int((page->count + across - 1) / across, 1);
    int least =
        px(view, width / across < px(view, LEAST_FOR_WORDS) ? 1.5F * LEAST_HEIGHT : LEAST_HEIGHT);
    int height =
        max_int(min_int(tallest / rows - gap, text_px(view, LARGEST_PICTURE, tallest)), least);
    height = min_int(height, (page_room(view).height - page_margins(view) + gap) / rows - gap);
    Rect room = draw_page(view, page_place(view, own, width, rows * (height + gap)), page->name,
                          page->title, page->more);
    int side = picture_size(view, page, (room.width + gap) / across - 2 * gap - 1, height);
    Rect row = {0};
    for (int i = 0; i < page->count; i++) {
        if (i % across == 0)
            row = rect_cut_top(&room, height, gap);
        Rect cell = rect_column(row, i % across, across, gap);
        page->draw_picture(
            view, rect_around(rect_centre(rect_cut_left(&cell, side, gap)), side, side), i);
        draw_label(view, "dialog-text", cell, caption_style(view), page->captions[i].text);
    }
}

void draw_tie(const View *view, Rect square, int left, int right)
{
    int size = square.width * 3 / 8;
    int y = rect_centre(square).y;
    draw_token(view, (Point){square.x + size / 2, y}, size, left);
    draw_token(view, (Point){rect_right(square) - size / 2, y}, size, right);
    draw_icon(view, rect_centre(square), square.width / 4, ICON_EQUAL, view->palette->accent);
}
