#include "ui/editors/pin.h"

#include "ui/context/screen_list.h"
#include "ui/editors/actions.h"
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

static Phrase status_of(const View *view, const PinPad *pad)
{
    if (view->now < pad->locked_until) {
        int seconds = view_seconds_until(view, pad->locked_until);
        return phrase_with_number(tr(view, "Try again in {} s."), seconds);
    }
    Phrase status = phrase_with("{}", pad->was_wrong ? tr(view, "That was not the PIN.") : "");
    for (const char *digit = pad->typed; *digit; digit++)
        phrase_append(&status, "•");
    return status.text[0] ? status : phrase_with("{}", tr(view, "Enter the PIN."));
}

void pin_draw(const View *view, const PinPad *pad)
{
    static const char *const ids[] = {"pin-0", "pin-1", "pin-2", "pin-3", "pin-4",
                                      "pin-5", "pin-6", "pin-7", "pin-8", "pin-9"};
    bool open = view->now >= pad->locked_until;
    Button keys[12] = {[9] = {"cancel", tr(view, "Cancel"), .action = open_screen(SCREEN_HOME, 0),
                              .role = ROLE_CANCEL},
                       [11] = {"pin-enter",
                               tr(view, "Open"),
                               ICON_NONE,
                               {open ? ACTION_PIN_ENTER : ACTION_NONE, 0},
                               .look = BUTTON_PRIMARY}};
    for (int digit = 0; digit <= 9; digit++)
        keys[digit ? digit - 1 : 10] =
            (Button){ids[digit], ids[digit] + strlen("pin-"),
                     .action = {open ? ACTION_PIN_DIGIT : ACTION_NONE, digit}};
    Phrase status = status_of(view, pad);
    Dialog dialog = {.name = "pin", .title = tr(view, "Owner’s screen"), .body = status.text};
    dialog_add_rows(&dialog, keys, 12, 3);
    draw_dialog(view, seat_bounds(view->canvas.seat), &dialog);
}
