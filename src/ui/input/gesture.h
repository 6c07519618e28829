/* What the recogniser makes of a contact, and what it is told in return. */
#ifndef UI_INPUT_GESTURE_H
#define UI_INPUT_GESTURE_H

#include "scene/scene.h"
#include "ui/input/event.h"

/* Never 0. Unlike a FingerId, it stays the same through a dropout: a moment in which the panel
 * loses a finger. */
typedef uint32_t ContactId;

/* A contact begins with a press, and ends with a tap, a drop, a cancel or as a hand. */
typedef enum {
    GESTURE_PRESS, /* comes again if an earlier contact has changed things since */
    GESTURE_DRAG,
    GESTURE_HOLD,
    GESTURE_TAP,
    GESTURE_DROP,
    GESTURE_CANCEL, /* it may come back to life by dragging on */
    GESTURE_HAND,   /* it never was a finger: take back what its press did */
} GestureKind;

/* What lay under a contact when it landed. */
typedef struct {
    Item control; /* all zero if there was none */
    int seat;     /* contacts wait only for others of the same seat */
} TouchTarget;

typedef struct {
    GestureKind kind;
    ContactId contact;
    TouchTarget target;
    Point landing, at;
    Millis landed_at;
    Millis made_at; /* earlier than `time` if it had to wait */
    Millis time;
    bool held;       /* for as long as a hold takes */
    bool superseded; /* a later contact has acted since it landed */
    bool repeats;    /* the second half of a double tap whose first half acted */
} Gesture;

/* What a gesture's handler did with it. */
typedef enum {
    INPUT_IGNORED,
    INPUT_CLAIMED, /* a press would act if it became a tap; a drag carries something */
    INPUT_ACTED,
} InputResult;

/* The gesture as someone in `seat` sees it. */
static inline Gesture gesture_in_seat(const Gesture *gesture, Seat seat)
{
    Gesture seen = *gesture;
    seen.landing = seat_point_from_window(seat, gesture->landing);
    seen.at = seat_point_from_window(seat, gesture->at);
    return seen;
}

#endif
