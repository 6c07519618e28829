/* A seeded model of hands on a panel. It writes finger events for some time ahead, and then sends
 * them whatever the screen does. Lengths are in millimetres. */
#ifndef SUPPORT_HANDS_H
#define SUPPORT_HANDS_H

#include "support/rig.h"

enum { HANDS_MAX_EVENTS = 4096, HANDS_MAX_LANDINGS = 64 };

typedef struct {
    Rig *rig;
    CheckersRandom random;
    float pixels_per_mm;
    FingerId last_finger;
    Millis landed_at; /* the latest touch that was meant */
    Millis free_at;   /* before which the next cannot land: a hand is still on its way */
    int landing_count, event_count;
    Millis landings[HANDS_MAX_LANDINGS];
    Event events[HANDS_MAX_EVENTS];
} Hands;

bool hands_chance(Hands *hands, int percent);

/* A whole move: by taps, a drag for each hop, one stroke, or a mix. */
void hands_make_move(Hands *hands, const DraughtsMove *move);

/* A stroke whose piece is taken up at once, and held near its square until `go_at`. */
void hands_make_early_move(Hands *hands, const DraughtsMove *move, Millis go_at);

/* Anywhere on the screen, at some time among the touches written so far. */
void hands_lay_palm(Hands *hands);

/* Sends what has been written, in the order of time. */
void hands_send(Hands *hands);

#endif
