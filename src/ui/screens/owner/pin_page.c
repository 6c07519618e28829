/* Changing and removing the PIN, for someone who has just entered it again; and the organiser's. */
#include "ui/screens/owner/owner.h"

#include "ui/editors/editors.h"
#include "ui/widgets/dialog.h"

typedef enum { STEP_ASKING, STEP_MENU, STEP_TYPING, STEP_REMOVING, STEP_CHANGED } Step;
enum { ACTION_STEP = ACTION_OWN, ACTION_REMOVE };

typedef struct {
    Context *context;
    Step step;
    PinPad pad;
    NewPin pin;
} Page;

static bool open_page(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    (void)now;
    *(Page *)state =
        (Page){context, .step = context->venue.settings.pin[0] ? STEP_ASKING : STEP_TYPING};
    return true;
}

static bool open_organisers(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    (void)now;
    *(Page *)state =
        (Page){context, context->venue.settings.organiser_pin[0] ? STEP_MENU : STEP_TYPING,
               .pin.is_organisers = true};
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    Page *page = state;
    Context *context = page->context;
    if (page->step == STEP_ASKING)
        page->step = pin_act(&page->pad, &context->venue, action, now) ? STEP_MENU : STEP_ASKING;
    else if (action.kind == ACTION_STEP)
        page->step = (Step)action.value;
    else if (action.kind == ACTION_REMOVE)
        new_pin_remove(&page->pin, &context->requests);
    else
        new_pin_act(&page->pin, &context->requests, action);
}

static void on_job_reply(void *state, JobReply *reply, Millis now)
{
    (void)now;
    Page *page = state;
    if (new_pin_hear(&page->pin, reply))
        page->step = STEP_CHANGED;
}

static bool is_locked(const Settings *settings, const Page *page)
{
    return setting_is_locked(settings,
                             setting_find(page->pin.is_organisers ? "organiser_pin" : "pin"));
}

static Dialog dialog_for(const View *view, const Page *page, const Button *cancel)
{
    bool is_organisers = page->pin.is_organisers;
    bool is_set = (is_organisers ? view->settings->organiser_pin : view->settings->pin)[0];
    const char *no_way_in =
        is_organisers
            ? tr(view, "The owner’s PIN then opens the club.")
            : tr(view, "With no PIN, nobody can open the owner’s screen again at this table.");
    Dialog message = {.title = is_organisers ? tr(view, "Organiser’s PIN") : tr(view, "PIN"),
                      .buttons = {{"owner-back",
                                   tr(view, "Done"),
                                   ICON_TICK,
                                   {ACTION_OWNER_BACK, 0},
                                   BUTTON_PRIMARY,
                                   .role = ROLE_CANCEL}},
                      .row_lengths = {1}};
    bool is_storing = page->pin.state == PIN_STORING;
    if (is_locked(view->settings, page)) {
        message.body = tr(view, "It is locked, and cannot be changed here.");
    } else if (page->pin.state == PIN_NOT_STORED) {
        message.title = tr(view, "The PIN stays as it was");
        message.body = tr(view, "The table’s own disk is full or faulty.");
    } else if (page->step == STEP_CHANGED) {
        message.title = is_set ? tr(view, "The new PIN is set") : tr(view, "There is no PIN now");
        message.body = is_set ? NULL : no_way_in;
    } else if (page->step == STEP_REMOVING) {
        Dialog question =
            dialog_question(view, NULL, tr(view, "Remove the PIN?"), no_way_in, tr(view, "Remove"),
                            (Action){is_storing ? ACTION_NONE : ACTION_REMOVE, 0});
        question.buttons[1] = *cancel;
        question.buttons[1].look = BUTTON_PRIMARY;
        return question;
    } else {
        return (Dialog){
            .title = message.title,
            .buttons = {{"pin-change", tr(view, "Choose a new PIN"),
                         .action = {ACTION_STEP, STEP_TYPING}, .look = BUTTON_PRIMARY},
                        {"pin-remove", tr(view, "Remove"), .action = {ACTION_STEP, STEP_REMOVING}},
                        *cancel},
            .row_lengths = {1, 2}};
    }
    return message;
}

static void draw(const View *view, const void *state)
{
    const Page *page = state;
    const Button cancel = {
        "owner-back", tr(view, "Cancel"),
        .action = {page->pin.state == PIN_STORING ? ACTION_NONE : ACTION_OWNER_BACK, 0},
        .role = ROLE_CANCEL};
    bool may_type = !is_locked(view->settings, page) && page->pin.state != PIN_NOT_STORED;
    if (may_type && page->step == STEP_ASKING) {
        pin_draw(view, &page->pad, &page->context->venue, tr(view, "The present PIN"),
                 cancel.action);
    } else if (may_type && page->step == STEP_TYPING) {
        new_pin_draw(view, &page->pin, &cancel, NULL);
    } else {
        Dialog dialog = dialog_for(view, page, &cancel);
        dialog.name = "change-pin";
        draw_dialog(view, seat_bounds(view->canvas.seat), &dialog);
    }
}

static Phrase describe(const View *view, const Venue *venue)
{
    return phrase_with("{}", venue->settings.pin[0] ? "" : tr(view, "None"));
}

const OwnerPage PIN_PAGE = {GROUP_NONE,
                            "owner-pin",
                            TRANSLATABLE("PIN"),
                            ICON_LOCK,
                            .locked_by = "pin",
                            .describe = describe,
                            .screen = {.state_size = sizeof(Page),
                                       .open = open_page,
                                       .act = act,
                                       .on_job_reply = on_job_reply,
                                       .draw = draw}};

static Phrase describe_organisers(const View *view, const Venue *venue)
{
    return phrase_with("{}", venue->settings.organiser_pin[0] ? "" : tr(view, "None"));
}

static bool has_club(const Venue *venue)
{
    return venue->settings.club_night;
}

const OwnerPage ORGANISER_PIN_PAGE = {GROUP_GAMES,
                                      "owner-organiser-pin",
                                      TRANSLATABLE("Organiser’s PIN"),
                                      ICON_LOCK,
                                      .locked_by = "organiser_pin",
                                      .describe = describe_organisers,
                                      .is_offered = has_club,
                                      .screen = {.state_size = sizeof(Page),
                                                 .open = open_organisers,
                                                 .act = act,
                                                 .on_job_reply = on_job_reply,
                                                 .draw = draw}};
