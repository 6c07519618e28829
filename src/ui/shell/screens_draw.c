/* Draws the screen that shows, and each seat's picker over it. */
#include "ui/screens/game/draw.h"
#include "ui/screens/game/layout.h"
#include "ui/shell/navigator.h"

static void draw_picker(const View *view, const Screens *screens, Picker picker, const Rect *own)
{
    if (picker == PICKER_COACH)
        coach_menu_draw(view, &screens->club, own);
    else if (picker == PICKER_RULES || picker == PICKER_STORY)
        page_draw(view, picker, own);
    else if (picker == PICKER_TAKE_HOME)
        take_home_draw(view, &screens->qr);
    else
        picker_draw(view, picker, own);
}

void screens_draw(const View *view, const Screens *screens)
{
    if (screens->shown == SCREEN_GAME)
        game_draw(view, &screens->play);
    else if (screens->shown == SCREEN_STUDY)
        study_draw(view, &screens->study);
    else if (screens->shown == SCREEN_OWNER)
        owner_draw(view, &screens->owner, &screens->settings, &screens->counts, screens->today);
    else
        home_draw(view, &screens->home, &screens->settings, screens->left.saved.game != NULL);
    bool shared = screens->shown == SCREEN_GAME ? screens->play.two_seats : view->stage->table;
    Rect part = screens->shown == SCREEN_GAME ? game_layout(view->stage, true, CHECKERS_RED).dialogs
                                              : stage_own_part(view->stage);
    for (SeatId seat = 0; seat < SEATS; seat++) {
        View own = view_from_seat(view, seat);
        draw_picker(&own, screens, screens->pickers[seat], shared ? &part : NULL);
    }
}
