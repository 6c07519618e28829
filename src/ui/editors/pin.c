#include "ui/editors/pin.h"

#include "ui/editors/actions.h"
#include "ui/state/screen_list.h"
#include "ui/widgets/dialog.h"

#include <string.h>

enum { FREE_TRIES = 3, FIRST_WAIT_MS = 15000, MOST_DOUBLINGS = 6 /* 16 minutes */ };

void pin_type(PinPad *pad, int digit, Millis now)
{
    size_t length = strlen(pad->typed);
    if (now >= pad->locked_until && length < PIN_MOST)
        pad->typed[length] = (char)('0' + digit);
    pad->was_wrong = false;
}

bool pin_enter(PinPad *pad, const char *pin, Millis now)
{
    if (now < pad->locked_until || !pad->typed[0])
        return false;
    bool right = strcmp(pad->typed, pin) == 0;
    int wrong_tries = right ? 0 : min_int(pad->wrong_tries + 1, FREE_TRIES + MOST_DOUBLINGS);
    *pad = (PinPad){.was_wrong = !right, .wrong_tries = wrong_tries};
    if (wrong_tries >= FREE_TRIES)
        pad->locked_until = now + ((Millis)FIRST_WAIT_MS << (wrong_tries - FREE_TRIES));
    return right;
}

bool new_pin_act(NewPin *pin, Action action)
{
    size_t length = strlen(pin->typed);
    if (action.kind == ACTION_PIN_DIGIT && length < PIN_MOST) {
        pin->typed[length] = (char)('0' + action.value);
    } else if (action.kind == ACTION_PIN_ERASE && length) {
        pin->typed[length - 1] = '\0';
    } else if (action.kind == ACTION_PIN_ENTER && length >= PIN_LEAST) {
        if (strcmp(pin->typed, pin->first) == 0)
            return true;
        NewPin next = {.differed = pin->first[0]};
        if (!next.differed)
            memcpy(next.first, pin->typed, sizeof next.first);
        *pin = next;
    }
    return false;
}

static Phrase dots_or(const char *typed, const char *prompt)
{
    Phrase status = phrase_with("{}", *typed ? "" : prompt);
    for (; *typed; typed++)
        phrase_append(&status, "•");
    return status;
}

/* `left` and `right` stand beside the zero. */
static void draw_pad(const View *view, Dialog *dialog, const Button *left, const Button *right,
                     bool takes_digits)
{
    static const char *const ids[] = {"pin-0", "pin-1", "pin-2", "pin-3", "pin-4",
                                      "pin-5", "pin-6", "pin-7", "pin-8", "pin-9"};
    Button keys[12] = {[9] = *left, [11] = *right};
    for (int digit = 0; digit <= 9; digit++)
        keys[digit ? digit - 1 : 10] =
            (Button){ids[digit], ids[digit] + strlen("pin-"),
                     .action = {takes_digits ? ACTION_PIN_DIGIT : ACTION_NONE, digit}};
    dialog_add_rows(dialog, keys, 12, 3);
    draw_dialog(view, seat_bounds(view->canvas.seat), dialog);
}

static Button enter_button(const char *text, bool is_offered)
{
    return (Button){"pin-enter", text, .action = {is_offered ? ACTION_PIN_ENTER : ACTION_NONE, 0},
                    .look = BUTTON_PRIMARY};
}

void pin_draw(const View *view, const PinPad *pad)
{
    bool open = view->now >= pad->locked_until;
    Phrase status = open ? dots_or(pad->typed, pad->was_wrong ? tr(view, "That was not the PIN.")
                                                              : tr(view, "Enter the PIN."))
                         : phrase_with_number(tr(view, "Try again in {} s."),
                                              view_seconds_until(view, pad->locked_until));
    const Button cancel = {"cancel", tr(view, "Cancel"), .action = open_screen(SCREEN_HOME, 0),
                           .role = ROLE_CANCEL};
    const Button enter = enter_button(tr(view, "Open"), open);
    draw_pad(view,
             &(Dialog){.name = "pin", .title = tr(view, "Owner’s screen"), .body = status.text},
             &cancel, &enter, open);
}

void new_pin_draw(const View *view, const NewPin *pin, const Button *way_out, const Button *skip)
{
    const char *prompt = pin->first[0]   ? tr(view, "Enter the PIN.")
                         : pin->differed ? tr(view, "The two differed.")
                                         : tr(view, "4 to 12 digits");
    Phrase status = dots_or(pin->typed, prompt);
    const Button erase = {"pin-erase", tr(view, "Delete"), .action = {ACTION_PIN_ERASE, 0},
                          .role = ROLE_CANCEL};
    const Button enter = enter_button(tr(view, "Next"), strlen(pin->typed) >= PIN_LEAST);
    Dialog dialog = {.name = "new-pin",
                     .title = pin->first[0] ? tr(view, "Once more") : tr(view, "Choose a PIN"),
                     .body = status.text};
    bool may_skip = skip && !pin->typed[0] && !pin->first[0];
    draw_pad(view, &dialog, pin->typed[0] ? &erase : way_out, may_skip ? skip : &enter, true);
}
