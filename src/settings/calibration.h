/* Where a touch really is, given where the panel says that it is. Both are in parts of the window's
 * width and height, so neither `rotate` nor the resolution comes into it. */
#ifndef SETTINGS_CALIBRATION_H
#define SETTINGS_CALIBRATION_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double x, y;
} UnitPoint;

/* x' = x[0]·x + x[1]·y + x[2], and y' likewise. */
typedef struct {
    double x[3], y[3];
} Calibration;

extern const Calibration CALIBRATION_NONE;

/* A panel may be mounted in any of four turns, each plain or mirrored. The first is as it should
 * be. */
enum { PANEL_ORIENTATIONS = 8 };
Calibration calibration_of_orientation(int orientation);

UnitPoint calibration_apply(const Calibration *calibration, UnitPoint reported);

/* The least-squares fit. False if the reported points lie on a line, or if it would stretch or
 * shift touches further than any real panel needs. */
bool calibration_fit(const UnitPoint *reported, const UnitPoint *meant, int count,
                     Calibration *fit);

/* Takes "none", or the six numbers, with or without the "0 0 1" that ends libinput's matrix.
 * Refuses what a fit would. */
bool calibration_parse(const char *text, Calibration *calibration);
void calibration_format(const Calibration *calibration, char *text, size_t size);

#endif
