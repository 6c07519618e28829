/* The owner's screen, and the PIN before it. */
#include "ui/context/screen.h"
#include "ui/editors/hours_dialog.h"
#include "ui/editors/keyboard.h"
#include "ui/editors/pin.h"
#include "ui/editors/touch_test.h"
#include "ui/screens/owner/actions.h"
#include "ui/screens/owner/chart.h"
#include "ui/screens/owner/tiles.h"
#include "ui/screens/owner/values.h"
#include "ui/widgets/button.h"

typedef enum {
    OWNER_PIN,
    OWNER_SETTINGS,
    OWNER_COUNTS,
    OWNER_TOUCH_TEST,
    OWNER_KEYBOARD,
    OWNER_CLEANING
} OwnerPage;

enum { CLEANING_MS = 30000 };

typedef struct {
    Context *context;
    OwnerPage page;
    SettingGroup group;
    int selected_time;
    Millis cleaning_until;
    const Setting *typing;
    Keyboard keyboard;
    PinPad pad;
    TouchTest touches;
} Owner;

static bool open_owner(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    (void)now;
    Owner *owner = state;
    *owner = (Owner){
        .context = context,
        .pad = {.wrong_tries = owner->pad.wrong_tries, .locked_until = owner->pad.locked_until}};
    return true;
}

static void change_setting(Owner *owner, const Setting *setting, Action action)
{
    Context *context = owner->context;
    Settings before = context->settings;
    if (setting_is_locked(&before, setting)) /* since its dialog opened */
        return;
    if (action.kind == ACTION_OWNER_CHOOSE)
        values_choose(&context->settings, setting, action.value);
    else if (action.kind == ACTION_OWNER_TOGGLE)
        values_toggle(&context->settings, setting, action.value);
    else if (action.kind == ACTION_KEY_DONE)
        setting_parse(&context->settings, setting, keyboard_text(&owner->keyboard).text);
    else
        hours_dialog_act(&context->settings, setting, owner->selected_time, action);
    context_follow_settings(context, &before);
    context->changes.settings++;
}

static void act_in_dialog(Owner *owner, Overlays *overlays, Action action)
{
    if (action.kind == ACTION_HOURS_SELECT)
        owner->selected_time = action.value;
    else if (action.kind >= ACTION_OWNER_CHOOSE && action.kind <= ACTION_HOURS_BREAK)
        change_setting(owner, &SETTINGS[overlays_dialog(overlays) - 1], action);
    if (action.kind == ACTION_OWNER_CHOOSE)
        overlays_pop(overlays);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    Owner *owner = state;
    Context *context = owner->context;
    if (owner->page == OWNER_PIN) {
        if (action.kind == ACTION_PIN_DIGIT)
            pin_type(&owner->pad, action.value, now);
        else if (action.kind == ACTION_PIN_ENTER &&
                 pin_enter(&owner->pad, context->settings.pin, now))
            owner->page = OWNER_SETTINGS;
    } else if (overlays_dialog(&context->overlays[seat])) {
        act_in_dialog(owner, &context->overlays[seat], action);
    } else if (action.kind == ACTION_OPEN_DIALOG) {
        owner->selected_time = 0;
    } else if (action.kind == ACTION_OWNER_PAGE) {
        owner->page = (OwnerPage)action.value;
        owner->group = GROUP_NONE;
        owner->touches = (TouchTest){0};
    } else if (action.kind == ACTION_OWNER_GROUP) {
        owner->page = OWNER_SETTINGS;
        owner->group = (SettingGroup)action.value;
    } else if (action.kind == ACTION_OWNER_CLEAN) {
        owner->page = OWNER_CLEANING;
        owner->cleaning_until = now + CLEANING_MS;
    } else if (action.kind == ACTION_KEY_OPEN) {
        owner->page = OWNER_KEYBOARD;
        owner->typing = &SETTINGS[action.value];
        owner->keyboard =
            keyboard_open(setting_format(&context->settings, owner->typing).text, VENUE_LETTERS);
    } else if (owner->page == OWNER_KEYBOARD && action.kind == ACTION_KEY_DONE) {
        change_setting(owner, owner->typing, action);
        owner->page = OWNER_SETTINGS;
    } else if (action.kind == ACTION_KEY_CANCEL) {
        owner->page = OWNER_SETTINGS;
    } else if (owner->page == OWNER_KEYBOARD) {
        keyboard_act(&owner->keyboard, LANGUAGES[context->visit.choices.languages[seat]], action);
    }
}

/* Cleaning ends on the home screen, so that a cloth still on the glass changes no setting. */
static void tick(void *state, Millis now)
{
    Owner *owner = state;
    if (owner->page == OWNER_CLEANING && now >= owner->cleaning_until)
        context_open_screen(owner->context, SCREEN_HOME);
}

static void status(const void *state, ScreenStatus *status)
{
    const Owner *owner = state;
    if (owner->page == OWNER_CLEANING) {
        status->wake_at = owner->cleaning_until;
        status->stake = STAKE_GAME;
    }
}

static Reply touch(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture)
{
    (void)stage;
    (void)frame;
    touch_test_follow(&((Owner *)state)->touches, gesture);
    return REPLY_IGNORED;
}

static void notify(void *state, News news, Millis now)
{
    (void)now;
    if (news == NEWS_PIN)
        context_open_screen(((Owner *)state)->context, SCREEN_HOME);
}

static void draw_cleaning(const View *view, Rect room, Millis until)
{
    int seconds = view_seconds_until(view, until);
    Colour ink = view->palette->quiet_text;
    room = rect_around(rect_centre(room), room.width, px(view, 40));
    draw_label(view, "title", rect_cut_top(&room, px(view, 14), 0),
               text_style(view, 5, WEIGHT_BOLD, ink, ALIGN_CENTRE), tr(view, "Clean the screen"));
    draw_label(view, "countdown", room, text_style(view, 18, WEIGHT_BOLD, ink, ALIGN_CENTRE),
               phrase_with_number("{}", seconds).text);
}

/* Within a group, the first tab leads back to the groups. */
static void draw_tabs(const View *view, Rect row, OwnerPage shown, bool in_group)
{
    static const char *const tabs[][2] = {{"owner-settings", TRANSLATABLE("Settings")},
                                          {"owner-counts", TRANSLATABLE("Games played")},
                                          {"owner-touch", TRANSLATABLE("Touch test")}};
    int gap = px(view, GAP);
    for (int i = 0; i < 3; i++) {
        int page = OWNER_SETTINGS + i;
        bool back = in_group && page == OWNER_SETTINGS;
        draw_button(view, rect_column(row, i, 4, gap),
                    &(Button){tabs[i][0],
                              back ? tr(view, "Back") : tr(view, tabs[i][1]),
                              back ? ICON_PREVIOUS : ICON_NONE,
                              {ACTION_OWNER_PAGE, page},
                              .look = page == (int)shown ? BUTTON_CHOSEN : BUTTON_PLAIN});
    }
    draw_button(view, rect_column(row, 3, 4, gap),
                &(Button){"owner-close", tr(view, "Done"), ICON_TICK, open_screen(SCREEN_HOME, 0),
                          .look = BUTTON_PRIMARY});
}

static void draw(const View *view, const void *state)
{
    const Owner *owner = state;
    view->frame->screen = owner->page == OWNER_PIN ? "pin" : "owner";
    if (owner->page == OWNER_PIN) {
        pin_draw(view, &owner->pad);
        return;
    }
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, 3), px(view, 3));
    if (owner->page <= OWNER_TOUCH_TEST)
        draw_tabs(view, rect_cut_top(&room, view->stage->button, px(view, 3)), owner->page,
                  owner->group != GROUP_NONE);
    if (owner->page == OWNER_KEYBOARD)
        keyboard_draw(view, room, &owner->keyboard);
    else if (owner->page == OWNER_CLEANING)
        draw_cleaning(view, room, owner->cleaning_until);
    else if (owner->page == OWNER_SETTINGS && owner->group)
        tiles_draw(view, room, owner->group);
    else if (owner->page == OWNER_SETTINGS)
        tiles_draw_groups(view, room);
    else if (owner->page == OWNER_COUNTS)
        chart_draw(view, room, &owner->context->counts, owner->context->today);
    else
        touch_test_draw(view, room, &owner->touches);
}

static void draw_editor(const View *view, const void *state, const Overlay *dialog, const Rect *own)
{
    (void)own;
    const Setting *setting = &SETTINGS[dialog->which - 1];
    if (setting->tile.editor == EDITOR_HOURS)
        hours_dialog_draw(view, setting, ((const Owner *)state)->selected_time);
    else if (setting->tile.editor == EDITOR_SWITCHES)
        values_draw_switches(view, setting);
    else
        values_draw(view, setting);
}

const Screen OWNER_SCREEN = {.state_size = sizeof(Owner),
                             .open = open_owner,
                             .act = act,
                             .touch = touch,
                             .notify = notify,
                             .tick = tick,
                             .status = status,
                             .draw = draw,
                             .draw_dialog = draw_editor};
