/* The owner's notices, on a card by the board. Those that are due take turns. */
#include "ui/screens/home/home.h"

#include "ui/widgets/button.h"

static const float PADDING = 1.6F, ICON = 4.2F, TEXT = 3.6F,
                   NARROWEST_WITH_ICON = 56; /* in units */

static int list_due(const Settings *settings, int today, const char *texts[NOTICES])
{
    int count = 0;
    for (const OwnerNotice *notice = settings->notices; notice < settings->notices + NOTICES;
         notice++)
        if (notice_is_due(notice, today))
            texts[count++] = notice->text;
    return count;
}

/* Dark on the colour of paper, which no button has. */
static TextStyle style_of(const View *view)
{
    return text_style(view, TEXT, WEIGHT_BOLD, view->palette->on_accent, ALIGN_CENTRE);
}

static int icon_room(const View *view, int width)
{
    return width < px(view, NARROWEST_WITH_ICON) ? 0 : px(view, ICON + PADDING);
}

static Rect text_room(const View *view, Rect card)
{
    Rect room =
        rect_inset(card, px(view, 1.5F * PADDING), min_int(px(view, PADDING), card.height / 7));
    rect_cut_left(&room, icon_room(view, card.width), 0);
    return room;
}

int notices_height(const View *view, int today, int width)
{
    const char *texts[NOTICES];
    int count = list_due(view->settings, today, texts);
    Rect room = text_room(view, (Rect){0, 0, width, px(view, icon_room(view, width) ? 13 : 19)});
    int height = 0;
    for (int i = 0; i < count; i++)
        height = max_int(height, text_extent(&view->canvas, room, style_of(view), texts[i]).height);
    return count ? height + 2 * px(view, PADDING) : 0;
}

void notices_draw(const View *view, Rect card, int today)
{
    const char *texts[NOTICES];
    int count = list_due(view->settings, today, texts);
    if (!count || rect_is_empty(card))
        return;
    Millis turn = view->now / NOTICE_MS;
    if (count > 1)
        view_changes_at(view, (turn + 1) * NOTICE_MS);
    const char *text = texts[turn % count];
    Rect room = text_room(view, card);
    TextStyle style = style_of(view);
    canvas_box(&view->canvas, card, px(view, 1), view->palette->text);
    text_draw(&view->canvas, room, style, text);
    canvas_item(&view->canvas, card, text, (Item){.id = "owners-notice"});
    int left = room.x + (room.width - text_extent(&view->canvas, room, style, text).width) / 2;
    if (icon_room(view, card.width))
        draw_icon(view, (Point){left - px(view, PADDING + ICON / 2), rect_centre(card).y},
                  px(view, ICON), ICON_BELL, style.colour);
}
