/* Turns contacts into gestures, for the board and for every control. It knows no rule and no
 * screen: only what it is told lay under a contact, and whether a gesture did anything.
 *
 * Gestures come in the order in which their contacts landed. So after each finger event, and at
 * recogniser_due_at, take them one by one and report the result of each. */
#ifndef UI_INPUT_RECOGNISER_H
#define UI_INPUT_RECOGNISER_H

#include "ui/input/contacts.h"

enum { NOISE_SPOTS = 16 };

/* Where contacts have landed lately. Those that repeat and do nothing are noise: a wet cup, a fly.
 */
typedef struct {
    Point at;
    Millis forgotten_at;
    int landings;  /* since anything was achieved elsewhere */
    int fruitless; /* since anything was achieved at all */
} Spot;

/* Start it zeroed, with `contacts.pixels_per_mm` set. */
typedef struct {
    Contacts contacts;
    Spot spots[NOISE_SPOTS];
} Recogniser;

/* Counts a landing. True if it is noise, and so no sign of a visitor. */
bool recogniser_is_noise(Recogniser *recogniser, const Event *landing);

/* A landing at this point has done something, so it was not noise. */
void recogniser_note_action(Recogniser *recogniser, Point at);

bool recogniser_next(Recogniser *recogniser, Millis now, Gesture *gesture);

/* Reports what a gesture did. The caller may have changed its target's seat, since a board belongs
 * to whoever is to move. */
void recogniser_report(Recogniser *recogniser, const Gesture *gesture, InputResult result);

/* When a gesture may next come with no event, or NEVER. */
Millis recogniser_due_at(const Recogniser *recogniser, Millis now);

/* Until when the control there looks pressed; 0 if no finger is on it. */
Millis recogniser_pressed_until(const Recogniser *recogniser, Rect window_rect);

/* Whether a finger at this point is still on the control. It rolls a little as it lifts. */
bool is_on_control(const Item *control, Point at);

#endif
