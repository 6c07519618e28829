#include "ui/screens/owner/tiles.h"

#include "settings/setting_values.h"
#include "ui/screens/owner/actions.h"
#include "ui/widgets/dialog.h"
#include "ui/words/opponents.h"
#include "ui/words/variants.h"
#include "ui/words/words.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(TILE_MOST_VALUES + 1 <= DIALOG_MOST_BUTTONS, "a dialog holds the values and Cancel");

typedef struct {
    const Setting *setting;
    const SettingTile *tile;
} Tile;

static int tiles_of(const Setting *setting)
{
    int count = 0;
    while (count < SETTING_MOST_TILES && setting->tiles[count].id)
        count++;
    return count;
}

static int tile_count(void)
{
    int count = 0;
    for (int i = 0; i < SETTING_COUNT; i++)
        count += tiles_of(&SETTINGS[i]);
    return count;
}

/* They stand in the table's order, but with the switches last. */
static Tile tile_at(int place)
{
    for (int switches = 0; switches <= 1; switches++) {
        for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
            int count = (setting->kind == &VALUE_SWITCH) == switches ? tiles_of(setting) : 0;
            if (place < count)
                return (Tile){setting, &setting->tiles[place]};
            place -= count;
        }
    }
    abort(); /* every place comes from tiles_draw */
}

static const char *value_of(Tile tile, int choice)
{
    if (choice >= TILE_MOST_VALUES)
        return NULL;
    return tile.tile->values[0] ? tile.tile->values[choice] : tile.setting->kind->choice(choice);
}

void tiles_choose(Settings *settings, int dialog, int choice)
{
    Tile tile = tile_at(dialog - 1);
    const char *value = value_of(tile, choice);
    if (setting_is_locked(settings, tile.setting)) /* since its dialog opened */
        return;
    if (tile.tile->part == TILE_WHOLE_VALUE || strcmp(value, "always") == 0) {
        setting_parse(settings, tile.setting, value);
        return;
    }
    int minute = (int)(60 * strtol(value, NULL, 10) + strtol(value + strlen("HH:"), NULL, 10));
    const DayHours *before = setting_value(settings, tile.setting);
    DayHours after = tile.tile->part == TILE_OPENING_TIME ? hours_opening_at(before, minute)
                                                          : hours_closing_at(before, minute);
    SettingText text;
    hours_format(&after, text.text, sizeof text.text);
    setting_parse(settings, tile.setting, text.text);
}

static Phrase describe_levels(const View *view, int levels)
{
    if (levels == 0 || levels == (1 << CHECKERS_LEVELS) - 1)
        return phrase_with("{}", levels ? tr(view, "All") : tr(view, "None"));
    if (__builtin_popcount((unsigned)levels) > 4)
        return phrase_with_number(
            phrase_with_number(tr(view, "{} of {}"), __builtin_popcount((unsigned)levels)).text,
            CHECKERS_LEVELS);
    Phrase list = {""};
    for (int rung = 0; rung <= CHECKERS_RUNGS; rung++) {
        CheckersLevel level = rung ? checkers_rung_level(rung) : CHECKERS_ADAPTIVE;
        if (levels & 1 << level) {
            phrase_append(&list, list.text[0] ? ", " : "");
            phrase_append(&list, opponent_name(view->language, level));
        }
    }
    return list;
}

static Phrase describe_variants(const View *view, int variants)
{
    int count = __builtin_popcount((unsigned)variants);
    if (count == 0 || count == DRAUGHTS_VARIANTS)
        return phrase_with("{}", count ? tr(view, "All") : tr(view, "None"));
    if (count > 3)
        return phrase_with_number(phrase_with_number(tr(view, "{} of {}"), count).text,
                                  DRAUGHTS_VARIANTS);
    Phrase list = {""};
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        if (variants & 1 << variant) {
            phrase_append(&list, list.text[0] ? ", " : "");
            phrase_append(&list, variant_name(view->language, variant));
        }
    }
    return list;
}

/* The first opening or the last closing as "HH:MM", if there is such a time. */
static Phrase describe_hours(const View *view, const DayHours *hours, TilePart part)
{
    SettingText text;
    hours_format(hours, text.text, sizeof text.text);
    const char *dash = strrchr(text.text, '-');
    if (!dash)
        return phrase_with("{}", hours->count ? tr(view, "Always on") : tr(view, "Closed"));
    Phrase time = {""};
    memcpy(time.text, part == TILE_OPENING_TIME ? text.text : dash + 1, strlen("HH:MM"));
    return time;
}

/* A kind that is not named here is shown as the settings file has it. */
static Phrase describe(const View *view, Tile tile, const Settings *settings)
{
    const ValueKind *kind = tile.setting->kind;
    const void *value = setting_value(settings, tile.setting);
    const int *number = value;
    if (kind == &VALUE_HOURS && tile.tile->part != TILE_WHOLE_VALUE)
        return describe_hours(view, value, tile.tile->part);
    if (kind == &VALUE_LAYOUT)
        return phrase_with("{}", *number == LAYOUT_WALL ? tr(view, "Wall") : tr(view, "Table"));
    if (kind == &VALUE_ROTATION)
        return phrase_with_number("{}°", *number * 90);
    if (kind == &VALUE_LANGUAGE)
        return phrase_with("{}", LANGUAGES[*number]->name);
    if (kind == &VALUE_VARIANT)
        return phrase_with("{}", variant_name(view->language, (DraughtsVariant)*number));
    if (kind == &VALUE_VARIANTS)
        return describe_variants(view, *number);
    if (kind == &VALUE_LEVELS)
        return describe_levels(view, *number);
    if (kind == &VALUE_SECONDS)
        return phrase_with_number(tr(view, "{} min"), (*number + 59) / 60);
    if (kind == &VALUE_SWITCH)
        return phrase_with("{}", words_switch(view->language, *number));
    return phrase_with("{}", setting_format(settings, tile.setting).text);
}

void tiles_draw_values(const View *view, const Settings *settings, int dialog)
{
    Tile tile = tile_at(dialog - 1);
    Phrase current = describe(view, tile, settings);
    Phrase words[TILE_MOST_VALUES];
    Button buttons[TILE_MOST_VALUES + 1];
    int count = 0;
    for (; value_of(tile, count); count++) {
        Settings tried = *settings;
        tried.lock = 0;
        tiles_choose(&tried, dialog, count);
        words[count] = describe(view, tile, &tried);
        bool chosen = strcmp(words[count].text, current.text) == 0;
        buttons[count] = (Button){value_of(tile, count),
                                  words[count].text,
                                  ICON_NONE,
                                  {ACTION_OWNER_CHOOSE, count},
                                  .look = chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
    }
    buttons[count++] =
        (Button){"cancel", tr(view, "Cancel"), ICON_NONE, {ACTION_CLOSE, 0}, .role = ROLE_CANCEL};
    Dialog values = {.name = "setting", .title = tr(view, tile.tile->label)};
    dialog_add_rows(&values, buttons, count, count > 9 ? 4 : count > 8 ? 3 : 2);
    draw_modal_dialog(view, &values, NULL);
}

void tiles_draw(const View *view, Rect room, const Settings *settings)
{
    int gap = px(view, GAP);
    int count = tile_count();
    int across = room.height >= (count + 1) / 2 * (view->stage->button + gap) + px(view, 7) ? 2 : 3;
    const char *note = hours_differ_by_day(&settings->hours)
                           ? tr(view, "Some days have their own hours in {}")
                           : tr(view, "More settings are in {}");
    draw_label(view, "owner-note", rect_cut_bottom(&room, px(view, 7), 0),
               text_style(view, 2.8F, WEIGHT_REGULAR, view->palette->quiet_text, ALIGN_CENTRE),
               phrase_with(note, "/etc/checkers-kiosk.conf").text);
    int rows = max_int((count + across - 1) / across, 1);
    int height = min_int(room.height / rows - gap, px(view, 16));
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = rect_cut_top(&room, height, gap);
        Tile tile = tile_at(i);
        Phrase value = describe(view, tile, settings);
        bool locked = setting_is_locked(settings, tile.setting);
        draw_button(view, rect_column(row, i % across, across, gap),
                    &(Button){tile.tile->id, tr(view, tile.tile->label),
                              .action = {locked ? ACTION_NONE : ACTION_OPEN_DIALOG, i + 1},
                              .detail = value.text});
    }
}
