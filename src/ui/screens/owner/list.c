#include "ui/screens/owner/list.h"

#include "ui/widgets/dialog.h"

void owner_explain(const View *view, Rect *room, const char *text)
{
    TextStyle style = text_style(view, 3.3F, WEIGHT_REGULAR, view->palette->text, ALIGN_CENTRE);
    bool is_tall = room->height > px(view, 85);
    draw_label(view, "explanation", rect_cut_top(room, px(view, is_tall ? 11 : 7), px(view, 1)),
               style, text);
}

Rect owner_tile_place(const View *view, Rect room, int index, int count)
{
    int gap = px(view, GAP);
    bool is_crowded = count > 8 && room.width > room.height * 3 / 2;
    int across =
        !is_crowded && room.height >= (count + 1) / 2 * (view->stage->button + gap) ? 2 : 3;
    int rows = (count + across - 1) / across;
    int height = min_int((room.height + gap) / rows - gap, px(view, 18));
    height = max_int(height, view->stage->button);
    Rect row = {room.x, room.y + index / across * (height + gap), room.width, height};
    return rect_column(row, index % across, across, gap);
}

void owner_draw_list(const View *view, Rect room, const Button *buttons, int count, int sheet)
{
    int places = min_int(count, OWNER_MOST_TILES);
    int a_sheet = max_int(places - (count > places), 1);
    int first = sheet * a_sheet < count ? sheet * a_sheet : 0;
    for (int i = first; i < min_int(count, first + a_sheet); i++)
        draw_button(view, owner_tile_place(view, room, i - first, places), &buttons[i]);
    if (count > places)
        draw_button(view, owner_tile_place(view, room, a_sheet, places),
                    &(Button){"more", tr(view, "More"), ICON_NEXT,
                              .action = {ACTION_LIST_SHEET, first / a_sheet + 1}});
}

void owner_ask_to_delete(const View *view, const char *what, Action delete)
{
    Dialog dialog = {.name = "delete",
                     .title = tr(view, "Delete this?"),
                     .body = what,
                     .buttons = {{"confirm", tr(view, "Delete"), .action = delete},
                                 {"cancel", tr(view, "Cancel"), .action = {ACTION_CLOSE, 0},
                                  .role = ROLE_CANCEL}},
                     .row_lengths = {2}};
    draw_modal_dialog(view, &dialog, NULL);
}
