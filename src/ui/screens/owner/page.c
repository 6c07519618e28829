/* What the owner's pages are drawn with: the title row, lists of tiles, and a question. */
#include "ui/screens/owner/owner.h"

#include "ui/widgets/dialog.h"

static const float TALLEST_TILE = 18; /* in units */

bool owner_page_open(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    (void)now;
    *(Context **)state = context;
    return true;
}

Box *owner_step_begin(Layout *layout, const View *view, const char *title, Action back, Action done)
{
    const Button left = {"owner-back", tr(view, "Back"), ICON_PREVIOUS, back, .role = ROLE_CANCEL};
    const Button right = {"owner-close", tr(view, "Done"), ICON_TICK, done, .look = BUTTON_PRIMARY};
    return page_begin(layout, view, "owner-title", title, back.kind ? &left : NULL,
                      done.kind ? &right : NULL);
}

Box *owner_page_begin(Layout *layout, const View *view, const char *title)
{
    return owner_step_begin(layout, view, title, (Action){ACTION_OWNER_BACK, 0},
                            open_screen(SCREEN_HOME, 0));
}

void owner_explain(Box *column, const char *text)
{
    add_text(column, "explanation", text, (Words){.type = TYPE_BODY})->style.best = 9;
}

void owner_add_tiles(Box *column, const View *view, const Button *buttons, int count, int list_page)
{
    int places = min_int(count, OWNER_MAX_TILES);
    int per_page = max_int(places - (count > places), 1);
    int first = list_page * per_page < count ? list_page * per_page : 0;
    Rect room = page_body(view);
    bool is_crowded = places > 2 * count_that_fit(view, room.height - px(view, 9), 0, GAP) ||
                      (places > 8 && room.width > room.height * 3 / 2);
    column->style.justify = JUSTIFY_TOP;
    Box *grid = add_grid(
        column, (BoxStyle){.across = is_crowded ? 3 : 2, .is_fixed = true, .cell = TALLEST_TILE});
    add_buttons(grid, buttons + first, min_int(count - first, per_page));
    if (count > places)
        add_button(grid, &(Button){"more", tr(view, "More"), ICON_NEXT,
                                   .action = {ACTION_LIST_PAGE, first / per_page + 1}});
}

void owner_ask_to_delete(const View *view, const char *what, Action delete)
{
    Dialog dialog =
        dialog_question(view, "delete", tr(view, "Delete this?"), what, tr(view, "Delete"), delete);
    draw_modal_dialog(view, &dialog, NULL);
}
