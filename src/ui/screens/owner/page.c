#include "ui/screens/owner/page.h"

#include <string.h>

static const float MARGIN = 3, WIDEST = 190, WIDEST_EXIT = 34; /* in units */

Rect owner_room(const View *view)
{
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, MARGIN), px(view, MARGIN));
    return rect_around(rect_centre(room), min_int(room.width, px(view, WIDEST)), room.height);
}

static Rect draw_header(const View *view, const char *title, Action back, Action done)
{
    int gap = px(view, GAP);
    Rect room = owner_room(view);
    Rect row = rect_cut_top(&room, view->stage->button, px(view, MARGIN));
    int width = min_int(row.width / 4, px(view, WIDEST_EXIT));
    Rect left = rect_cut_left(&row, width, gap);
    if (back.kind)
        draw_button(
            view, left,
            &(Button){"owner-back", tr(view, "Back"), ICON_PREVIOUS, back, .role = ROLE_CANCEL});
    Rect right = rect_cut_right(&row, width, gap);
    if (done.kind)
        draw_button(
            view, right,
            &(Button){"owner-close", tr(view, "Done"), ICON_TICK, done, .look = BUTTON_PRIMARY});
    draw_label(view, "owner-title", row,
               text_style(view, 4.6F, WEIGHT_BOLD, view->palette->text, ALIGN_CENTRE), title);
    return room;
}

Rect owner_step_begin(const View *view, const char *title, Action back)
{
    return draw_header(view, title, back, open_screen(SCREEN_HOME, 0));
}

Rect owner_question_begin(const View *view, const char *title, Action back)
{
    return draw_header(view, title, back, (Action){0});
}

Rect owner_form_begin(const View *view, const char *title, Action done)
{
    return draw_header(view, title, (Action){ACTION_OWNER_BACK, 0}, done);
}

Rect owner_page_begin(const View *view, const char *title)
{
    return owner_step_begin(view, title, (Action){ACTION_OWNER_BACK, 0});
}

bool owner_page_changes(const OwnerPage *page, const Setting *setting)
{
    for (const char *name = page->settings; name && *name; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        if (length == strlen(setting->name) && strncmp(name, setting->name, length) == 0)
            return true;
        name += length;
    }
    return false;
}
