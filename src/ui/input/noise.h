/* Landings that repeat at one spot and achieve nothing: a wet cup, a fly. */
#ifndef UI_INPUT_NOISE_H
#define UI_INPUT_NOISE_H

#include "ui/input/event.h"

enum { NOISE_SPOTS = 16 };

typedef struct {
    Point at;
    Millis forgotten_at;
    int landings;  /* since anything was achieved elsewhere */
    int fruitless; /* since anything was achieved at all */
} Spot;

typedef struct {
    Spot spots[NOISE_SPOTS];
} Noise;

/* Counts a landing, and returns whether it is noise. `radius` is a spot's, in pixels. */
bool noise_count(Noise *noise, Point at, float radius, Millis now);

/* The contact that landed there has achieved something. */
void noise_excuse(Noise *noise, Point at, float radius);

#endif
