/* Turns contacts into gestures, for the board and for every control. It knows no rule and no
 * screen: only what it is told lay under a contact, and whether a gesture did anything.
 *
 * Gestures come in the order in which their contacts landed. So after each finger event, and at
 * recogniser_due_at, take them one by one and reply to each. */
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

/* Start it zeroed, with `contacts.pixels_a_mm` set. */
typedef struct {
    Contacts contacts;
    Spot spots[NOISE_SPOTS];
} Recogniser;

/* Counts a landing. True if it is no sign of a visitor. */
bool recogniser_is_noise(Recogniser *recogniser, const Event *landing);

/* A landing there has achieved something that no gesture did. */
void recogniser_excuse(Recogniser *recogniser, Point at);

bool recogniser_next(Recogniser *recogniser, Millis now, Gesture *gesture);

/* The seat of the gesture's target may have been changed, as the board's does with the turn. */
void recogniser_reply(Recogniser *recogniser, const Gesture *gesture, Reply reply);

/* When a gesture may next come with no event, or NEVER. */
Millis recogniser_due_at(const Recogniser *recogniser, Millis now);

/* Until when the control there looks pressed; 0 if no finger is on it. */
Millis recogniser_pressed_until(const Recogniser *recogniser, Rect window_rect);

/* Whether a finger at this point is still on the control. It rolls a little as it lifts. */
bool is_on_control(const Item *control, Point at);

#endif
