/* Setting, changing and removing the PIN. */
#include "ui/editors/pin.h"
#include "ui/screens/owner/page.h"
#include "ui/widgets/dialog.h"

typedef enum { STEP_MENU, STEP_TYPING, STEP_REMOVING, STEP_CHANGED } Step;
enum { ACTION_STEP = ACTION_OWN, ACTION_REMOVE };

typedef struct {
    Context *context;
    Step step;
    NewPin pin;
} Page;

static bool open_page(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    (void)now;
    *(Page *)state =
        (Page){context, .step = context->venue.settings.pin[0] ? STEP_MENU : STEP_TYPING};
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    Page *page = state;
    if (action.kind == ACTION_STEP)
        page->step = (Step)action.value;
    else if (action.kind == ACTION_REMOVE)
        page->step = venue_set(&page->context->venue, "pin", "off") ? STEP_CHANGED : STEP_MENU;
    else if (new_pin_act(&page->pin, action))
        page->step =
            venue_set(&page->context->venue, "pin", page->pin.typed) ? STEP_CHANGED : STEP_MENU;
}

static bool is_locked(const Settings *settings)
{
    return setting_is_locked(settings, setting_find("pin"));
}

static Dialog dialog_for(const View *view, Step step, const Button *cancel)
{
    const char *no_way_in =
        tr(view, "With no PIN, nobody can open the owner’s screen again at this table.");
    const Button done = {"owner-back",           tr(view, "Done"), ICON_TICK,
                         {ACTION_OWNER_BACK, 0}, BUTTON_PRIMARY,   .role = ROLE_CANCEL};
    if (is_locked(view->settings))
        return (Dialog){.title = tr(view, "PIN"),
                        .body = tr(view, "It is locked, and cannot be changed here."),
                        .buttons = {done},
                        .row_lengths = {1}};
    if (step == STEP_CHANGED)
        return (Dialog){.title = view->settings->pin[0] ? tr(view, "The new PIN is set")
                                                        : tr(view, "There is no PIN now"),
                        .body = view->settings->pin[0] ? NULL : no_way_in,
                        .buttons = {done},
                        .row_lengths = {1}};
    if (step == STEP_REMOVING)
        return (Dialog){
            .title = tr(view, "Remove the PIN?"),
            .body = no_way_in,
            .buttons = {{"confirm", tr(view, "Remove"), .action = {ACTION_REMOVE, 0}}, *cancel},
            .row_lengths = {2}};
    return (Dialog){
        .title = tr(view, "PIN"),
        .buttons = {{"pin-change", tr(view, "Choose a new PIN"),
                     .action = {ACTION_STEP, STEP_TYPING}, .look = BUTTON_PRIMARY},
                    {"pin-remove", tr(view, "Remove"), .action = {ACTION_STEP, STEP_REMOVING}},
                    *cancel},
        .row_lengths = {1, 2}};
}

static void draw(const View *view, const void *state)
{
    const Page *page = state;
    const Button cancel = {"owner-back", tr(view, "Cancel"), .action = {ACTION_OWNER_BACK, 0},
                           .role = ROLE_CANCEL};
    if (page->step == STEP_TYPING && !is_locked(view->settings)) {
        new_pin_draw(view, &page->pin, &cancel, NULL);
        return;
    }
    Dialog dialog = dialog_for(view, page->step, &cancel);
    dialog.name = "change-pin";
    draw_dialog(view, seat_bounds(view->canvas.seat), &dialog);
}

static Phrase describe(const View *view, const Venue *venue)
{
    return phrase_with("{}", venue->settings.pin[0] ? "" : tr(view, "None"));
}

const OwnerPage PIN_PAGE = {
    GROUP_NONE,
    "owner-pin",
    TRANSLATABLE("PIN"),
    ICON_LOCK,
    .settings = "pin",
    .describe = describe,
    .screen = {.state_size = sizeof(Page), .open = open_page, .act = act, .draw = draw}};
