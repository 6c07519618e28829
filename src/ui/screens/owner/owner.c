#include "ui/screens/owner/owner.h"

void owner_enter(Owner *owner)
{
    *owner = (Owner){
        .pad = {.wrong_tries = owner->pad.wrong_tries, .locked_until = owner->pad.locked_until},
        .open_tile = NO_TILE};
}

bool owner_act(Owner *owner, Settings *settings, Action action, Millis now)
{
    if (owner->page == OWNER_PIN) {
        if (action.kind == ACTION_PIN_DIGIT)
            pin_type(&owner->pad, action.value, now);
        else if (action.kind == ACTION_PIN_ENTER && pin_enter(&owner->pad, settings->pin, now))
            owner->page = OWNER_SETTINGS;
    } else if (action.kind == ACTION_OWNER_PAGE) {
        owner->page = (OwnerPage)action.value;
        owner->touches = (TouchTest){0};
    } else if (action.kind == ACTION_OWNER_OPEN) {
        owner->open_tile = action.value;
    } else if (action.kind == ACTION_OWNER_CHOOSE && owner->open_tile != NO_TILE) {
        tiles_choose(settings, owner->open_tile, action.value);
        owner->open_tile = NO_TILE;
        return true;
    }
    return false;
}

static void draw_tabs(const View *view, Rect row, OwnerPage shown)
{
    static const char *const tabs[][2] = {{"owner-settings", TRANSLATABLE("Settings")},
                                          {"owner-counts", TRANSLATABLE("Games played")},
                                          {"owner-touch", TRANSLATABLE("Touch test")}};
    int gap = px(view, GAP);
    for (int i = 0; i < 3; i++) {
        int page = OWNER_SETTINGS + i;
        draw_button(view, rect_column(row, i, 4, gap),
                    &(Button){tabs[i][0],
                              tr(view, tabs[i][1]),
                              ICON_NONE,
                              {ACTION_OWNER_PAGE, page},
                              .look = page == (int)shown ? BUTTON_CHOSEN : BUTTON_PLAIN});
    }
    draw_button(view, rect_column(row, 3, 4, gap),
                &(Button){"owner-close",
                          tr(view, "Done"),
                          ICON_TICK,
                          {ACTION_GO_HOME, 0},
                          .look = BUTTON_PRIMARY});
}

void owner_draw(const View *view, const Owner *owner, const Settings *settings,
                const Counts *counts, int today)
{
    view->frame->screen = owner->page == OWNER_PIN ? "pin" : "owner";
    if (owner->page == OWNER_PIN) {
        pin_draw(view, &owner->pad);
        return;
    }
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, 3), px(view, 3));
    draw_tabs(view, rect_cut_top(&room, view->stage->button, px(view, 3)), owner->page);
    if (owner->page == OWNER_SETTINGS)
        tiles_draw(view, room, settings, owner->open_tile);
    else if (owner->page == OWNER_COUNTS)
        chart_draw(view, room, counts, today);
    else
        touch_test_draw(view, room, &owner->touches);
}
