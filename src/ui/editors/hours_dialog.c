/* The dialog for a day's hours: its times, and buttons that move the selected one. */
#include "ui/editors/editors.h"

#include "ui/widgets/dialog.h"
#include "ui/words/words.h"

enum { PRESET_USUAL, PRESET_CLOSED, PRESET_ALWAYS, PRESET_DAYTIME };
static const char *const PRESETS[] = {"usual", "closed", "always", "09:00-17:00"};

/* A weekday that follows the usual hours starts from them. */
static DayHours in_force(const Settings *settings, const Setting *setting)
{
    const DayHours *own = setting_value(settings, setting);
    return own->given ? *own : settings->hours.usual;
}

static int within(const DayHours *hours, int selected)
{
    return min_int(selected, 2 * hours->count - 1);
}

void hours_dialog_act(Venue *venue, const Setting *setting, int selected, Action action)
{
    DayHours hours = in_force(&venue->settings, setting);
    SettingText text;
    if (action.kind == ACTION_HOURS_PRESET) {
        venue_set(venue, setting->name, PRESETS[action.value]);
    } else if (action.kind == ACTION_HOURS_MOVE
                   ? hours_move_time(&hours, within(&hours, selected), action.value)
                   : hours_add_break(&hours)) {
        hours_format(&hours, text.text, sizeof text.text);
        venue_set(venue, setting->name, text.text);
    }
}

static void add_times(Dialog *dialog, const View *view, DayHours hours, int selected, Phrase *words)
{
    static const char *const ids[2 * HOURS_MAX_SPANS] = {
        "opens", "closes", "opens-2", "closes-2", "opens-3", "closes-3", "opens-4", "closes-4"};
    Button buttons[2 * HOURS_MAX_SPANS];
    int count = 0;
    for (; count < 2 * hours.count; count++) {
        Span span = hours.spans[count / 2];
        words[count] = words_time(view->language, count % 2 ? span.closes : span.opens);
        buttons[count] = (Button){ids[count], count % 2 ? tr(view, "Closes") : tr(view, "Opens"),
                                  .action = {ACTION_HOURS_SELECT, count},
                                  .look = count == selected ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                  .detail = words[count].text};
    }
    if (hours_add_break(&hours))
        buttons[count++] =
            (Button){"add-break", tr(view, "Add a break"), .action = {ACTION_HOURS_BREAK, 0}};
    dialog_add_rows(dialog, buttons, count, 4);
}

static void add_steps(Dialog *dialog, const DayHours *hours, int selected)
{
    Button steps[] = {{"hour-earlier", "−1:00", .action = {ACTION_HOURS_MOVE, -60}},
                      {"earlier", "−0:15", .action = {ACTION_HOURS_MOVE, -15}},
                      {"later", "+0:15", .action = {ACTION_HOURS_MOVE, 15}},
                      {"hour-later", "+1:00", .action = {ACTION_HOURS_MOVE, 60}}};
    for (int i = 0; i < 4; i++) {
        DayHours tried = *hours;
        if (!hours_move_time(&tried, selected, steps[i].action.value))
            steps[i].action.kind = ACTION_NONE;
    }
    dialog_add_rows(dialog, steps, 4, 4);
}

static Button preset(int which, const char *text, bool chosen)
{
    return (Button){PRESETS[which], text, .action = {ACTION_HOURS_PRESET, which},
                    .look = chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
}

void hours_dialog_draw(const View *view, const Setting *setting, int selected)
{
    const DayHours *own = setting_value(view->settings, setting);
    DayHours hours = in_force(view->settings, setting);
    bool is_weekday = own != &view->settings->hours.usual;
    bool follows = is_weekday && !own->given;
    bool always = !hours.given || hours_are_all_day(&hours);
    Phrase words[2 * HOURS_MAX_SPANS];
    Dialog dialog = {.name = "hours", .title = tr(view, setting->tile.label)};
    if (always || !hours.count) {
        dialog_add_rows(&dialog, (Button[]){preset(PRESET_DAYTIME, tr(view, "Set times"), false)},
                        1, 1);
    } else {
        add_times(&dialog, view, hours, within(&hours, selected), words);
        add_steps(&dialog, &hours, within(&hours, selected));
    }
    Button last[] = {preset(PRESET_USUAL, tr(view, "As usual"), follows),
                     preset(PRESET_CLOSED, tr(view, "Closed"), !follows && !always && !hours.count),
                     preset(PRESET_ALWAYS, tr(view, "Always on"), !follows && always),
                     done_button(view)};
    dialog_add_rows(&dialog, last + !is_weekday, 3 + is_weekday, 4);
    draw_modal_dialog(view, &dialog, NULL);
}
