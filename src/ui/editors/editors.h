/* The small editors that the guide and the owner's screen share. */
#ifndef UI_EDITORS_EDITORS_H
#define UI_EDITORS_EDITORS_H

#include "ui/state/context.h"
#include "ui/state/venue.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/button.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/view.h"

/* What the editors' controls do. The screen that shows an editor hands these to it. */
enum {
    ACTION_PIN_DIGIT = ACTION_OWN + 50, /* clear of the screen's own */
    ACTION_PIN_ENTER,
    ACTION_PIN_ERASE,
    ACTION_HOURS_PRESET,
    ACTION_HOURS_SELECT, /* which of the day's times to pick, from 1; 0 for none */
    ACTION_HOURS_HOUR,
    ACTION_HOURS_MINUTE,
    ACTION_HOURS_BREAK,
    ACTION_CLOCK_FIELD, /* a ClockField to pick, or FIELDS for none */
    ACTION_CLOCK_TENS,
    ACTION_CLOCK_VALUE,
    ACTION_CLOCK_SET,
    ACTION_CLOCK_ZONES,
    ACTION_ZONE_RANGE,
    ACTION_ZONE_BACK,
    ACTION_KEY_LETTER, /* its place on the page, in bytes */
    ACTION_KEY_SPACE,
    ACTION_KEY_ERASE,
    ACTION_KEY_SHIFT,
    ACTION_KEY_PAGE,
    ACTION_KEY_CANCEL, /* these two are for the screen to act on */
    ACTION_KEY_DONE,
};

/* hours_dialog.c */

void hours_dialog_draw(const View *view, const Setting *setting, int selected);

/* `selected` is as for ACTION_HOURS_SELECT. Returns what it is afterwards. */
int hours_dialog_act(Venue *venue, const Setting *setting, int selected, Action action);

/* keyboard.c */

typedef struct {
    SettingText typed;
    int most_letters;
    bool capital;
    bool is_shifted;       /* by hand, for the next key */
    bool is_for_sentences; /* so a word does not begin with a capital, as a name's does */
    bool is_for_password;  /* so it has all of ASCII, tidies nothing, and shows dots */
    bool shows_last;       /* of a password, the letter that was just typed */
    int page;
    const char *prompt; /* in English, shown while nothing is typed; or NULL */
} Keyboard;

Keyboard keyboard_open(const char *text, int most_letters);
Keyboard keyboard_open_for_password(int most_letters);
void keyboard_act(Keyboard *keyboard, const Language *language, Action action);

/* Leaves out the spaces at the end. */
SettingText keyboard_text(const Keyboard *keyboard);

/* What is typed, and the keys. */
void keyboard_add(Box *column, const View *view, const Keyboard *keyboard);

/* The same as a whole screen, with Cancel and Done. */
void keyboard_draw(const View *view, const char *title, const Keyboard *keyboard);

/* pin.c */

/* Start each of these zeroed. */
typedef struct {
    char typed[PIN_MAX + 1];
    bool was_wrong;
    bool is_for_club;
} PinPad;

/* True once the right PIN has been entered. */
bool pin_act(PinPad *pad, Venue *venue, Action action, Millis now);
void pin_draw(const View *view, const PinPad *pad, const Venue *venue, const char *title,
              Action back);

typedef enum { PIN_FRESH, PIN_DIFFERED, PIN_TOO_EASY, PIN_STORING, PIN_NOT_STORED } NewPinState;

typedef struct {
    char typed[PIN_MAX + 1];
    char first[PIN_MAX + 1]; /* empty until it has been entered once */
    NewPinState state;
    bool is_organisers; /* and not the owner's */
    uint32_t request;
} NewPin;

/* Once it has been entered twice, it is sent to be stored. */
void new_pin_act(NewPin *pin, Requests *requests, Action action);

/* The same for no PIN at all. */
void new_pin_remove(NewPin *pin, Requests *requests);

/* True if it is now stored and in force. */
bool new_pin_hear(NewPin *pin, const JobReply *reply);

/* The two buttons give their places to Delete and Next once there are digits. `skip` may be NULL.
 */
void new_pin_draw(const View *view, const NewPin *pin, const Button *back, const Button *skip);

/* zone_picker.c */

enum { ZONE_PICKER_DEPTH = 8 };

typedef struct {
    int first, count;
} ZoneRange;

/* All zero is closed. */
typedef struct {
    Zone *zones;
    int depth;
    ZoneRange steps[ZONE_PICKER_DEPTH]; /* the first has them all, and each narrows the last */
} ZonePicker;

/* Takes over the data of a reply to JOB_LIST_ZONES. */
void zone_picker_open(ZonePicker *picker, JobReply *reply);
void zone_picker_close(ZonePicker *picker);

/* True, and closed, once a zone has been chosen. */
bool zone_picker_act(ZonePicker *picker, Action action, Zone *chosen);

/* Over the whole screen. */
void zone_picker_draw(const View *view, const ZonePicker *picker, const char *current);

#endif
