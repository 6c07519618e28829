#include "ui/screens/owner/tiles.h"

#include "ui/screens/owner/actions.h"
#include "ui/screens/owner/describe.h"
#include "ui/widgets/button.h"

static const struct {
    const char *id, *name;
    Icon icon;
} GROUPS[SETTING_GROUPS] = {
    [GROUP_TABLE] = {"group-table", TRANSLATABLE("This table"), ICON_HOME},
    [GROUP_HOURS] = {"group-hours", TRANSLATABLE("Opening hours"), ICON_CLOCK},
    [GROUP_GAMES] = {"group-games", TRANSLATABLE("Rules and opponents"), ICON_BOARD},
    [GROUP_LEARNING] = {"group-learning", TRANSLATABLE("Learn"), ICON_BOOK},
    [GROUP_WAITING] = {"group-waiting", TRANSLATABLE("Between visitors"), ICON_PAUSE},
    [GROUP_SOUND] = {"group-sound", TRANSLATABLE("Sound"), ICON_PLAY},
};

/* The `index`th of `count` places, two across where there is the height for that. */
static Rect place(const View *view, Rect room, int index, int count)
{
    int gap = px(view, GAP);
    int across = room.height >= (count + 1) / 2 * (view->stage->button + gap) ? 2 : 3;
    int rows = (count + across - 1) / across;
    int height = min_int((room.height + gap) / rows - gap, px(view, 16));
    height = max_int(height, view->stage->button);
    Rect row = {room.x, room.y + index / across * (height + gap), room.width, height};
    return rect_column(row, index % across, across, gap);
}

void tiles_draw_groups(const View *view, Rect room)
{
    draw_label(view, "owner-note", rect_cut_bottom(&room, px(view, 7), 0),
               text_style(view, 2.8F, WEIGHT_REGULAR, view->palette->quiet_text, ALIGN_CENTRE),
               phrase_with(tr(view, "More settings are in {}"), "/etc/checkers-kiosk.conf").text);
    for (int group = GROUP_TABLE; group < SETTING_GROUPS; group++)
        draw_button(view, place(view, room, group - GROUP_TABLE, SETTING_GROUPS),
                    &(Button){GROUPS[group].id, tr(view, GROUPS[group].name), GROUPS[group].icon,
                              .action = {ACTION_OWNER_GROUP, group}});
    draw_button(view, place(view, room, SETTING_GROUPS - 1, SETTING_GROUPS),
                &(Button){"clean", tr(view, "Clean the screen"), ICON_STAR,
                          .action = {ACTION_OWNER_CLEAN, 0}});
}

static void draw_tile(const View *view, Rect rect, int row)
{
    const Setting *setting = &SETTINGS[row];
    Action action = setting->tile.editor == EDITOR_KEYBOARD ? (Action){ACTION_KEY_OPEN, row}
                                                            : (Action){ACTION_OPEN_DIALOG, row + 1};
    if (setting_is_locked(view->settings, setting))
        action.kind = ACTION_NONE;
    Phrase value = describe_setting(view, view->settings, setting);
    draw_button(view, rect,
                &(Button){setting->tile.id, tr(view, setting->tile.label), .action = action,
                          .detail = value.text});
}

void tiles_draw(const View *view, Rect room, SettingGroup group)
{
    int count = 0;
    for (int row = 0; row < SETTING_COUNT; row++)
        count += SETTINGS[row].tile.group == group;
    for (int row = 0, index = 0; row < SETTING_COUNT; row++)
        if (SETTINGS[row].tile.group == group)
            draw_tile(view, place(view, room, index++, count), row);
}
