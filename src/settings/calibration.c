#include "settings/calibration.h"

#include "settings/scan.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Touch that X spreads over two monitors needs a stretch of two or three. */
static const double MAX_STRETCH = 4;
static const double STEPS = 10000; /* in one; finer than a pixel */

const Calibration CALIBRATION_NONE = {{1, 0, 0}, {0, 1, 0}};

Calibration calibration_of_orientation(int orientation)
{
    Calibration calibration = {{0}, {0}};
    int swaps = orientation >> 2 & 1;
    calibration.x[swaps] = orientation & 1 ? -1 : 1;
    calibration.x[2] = orientation & 1;
    calibration.y[!swaps] = orientation & 2 ? -1 : 1;
    calibration.y[2] = orientation >> 1 & 1;
    return calibration;
}

UnitPoint calibration_apply(const Calibration *calibration, UnitPoint reported)
{
    const double *x = calibration->x;
    const double *y = calibration->y;
    return (UnitPoint){x[0] * reported.x + x[1] * reported.y + x[2],
                       y[0] * reported.x + y[1] * reported.y + y[2]};
}

/* No direction is stretched or squeezed too far, and the middle of the screen can be reached. */
static bool is_plausible(const Calibration *calibration)
{
    const double *x = calibration->x;
    const double *y = calibration->y;
    double turning = hypot(x[0] + y[1], y[0] - x[1]) / 2;
    double mirroring = hypot(x[0] - y[1], y[0] + x[1]) / 2;
    double area = x[0] * y[1] - x[1] * y[0];
    /* The sum and the difference are the singular values. A NaN fails every test. */
    if (!(turning + mirroring <= MAX_STRETCH && fabs(turning - mirroring) >= 1 / MAX_STRETCH))
        return false;
    UnitPoint middle = {((0.5 - x[2]) * y[1] - (0.5 - y[2]) * x[1]) / area,
                        ((0.5 - y[2]) * x[0] - (0.5 - x[2]) * y[0]) / area};
    return middle.x > 0 && middle.x < 1 && middle.y > 0 && middle.y < 1;
}

/* Rounded as it is written, so that what is tried is what is stored. Adding zero drops a "-0". */
static bool accept(Calibration found, Calibration *calibration)
{
    for (int i = 0; i < 3; i++) {
        found.x[i] = round(found.x[i] * STEPS) / STEPS + 0.0;
        found.y[i] = round(found.y[i] * STEPS) / STEPS + 0.0;
    }
    if (!is_plausible(&found))
        return false;
    *calibration = found;
    return true;
}

static UnitPoint mean_of(const UnitPoint *points, int count)
{
    UnitPoint mean = {0};
    for (int i = 0; i < count; i++) {
        mean.x += points[i].x / count;
        mean.y += points[i].y / count;
    }
    return mean;
}

bool calibration_fit(const UnitPoint *reported, const UnitPoint *meant, int count, Calibration *fit)
{
    UnitPoint from = mean_of(reported, count);
    UnitPoint to = mean_of(meant, count);
    UnitPoint squares = {0};
    double product = 0;
    UnitPoint with_x = {0};
    UnitPoint with_y = {0};
    for (int i = 0; i < count; i++) {
        UnitPoint at = {reported[i].x - from.x, reported[i].y - from.y};
        squares = (UnitPoint){squares.x + at.x * at.x, squares.y + at.y * at.y};
        product += at.x * at.y;
        with_x = (UnitPoint){with_x.x + at.x * meant[i].x, with_x.y + at.x * meant[i].y};
        with_y = (UnitPoint){with_y.x + at.y * meant[i].x, with_y.y + at.y * meant[i].y};
    }
    double determinant = squares.x * squares.y - product * product;
    if (determinant <= 0)
        return false;
    Calibration found = {{(with_x.x * squares.y - with_y.x * product) / determinant,
                          (with_y.x * squares.x - with_x.x * product) / determinant},
                         {(with_x.y * squares.y - with_y.y * product) / determinant,
                          (with_y.y * squares.x - with_x.y * product) / determinant}};
    UnitPoint unshifted = calibration_apply(&found, from);
    found.x[2] = to.x - unshifted.x;
    found.y[2] = to.y - unshifted.y;
    return accept(found, fit);
}

bool calibration_parse(const char *text, Calibration *calibration)
{
    if (scan_word(&text, "none|off"))
        return !*text && accept(CALIBRATION_NONE, calibration);
    double n[9] = {[8] = 1};
    int count = 0;
    for (char *end = NULL; *text && count < 9; text = end + strspn(end, " ,\t")) {
        n[count++] = strtod(text, &end);
        if (end == text)
            return false;
    }
    return !*text && (count == 6 || count == 9) && n[6] == 0 && n[7] == 0 && n[8] == 1 &&
           accept((Calibration){{n[0], n[1], n[2]}, {n[3], n[4], n[5]}}, calibration);
}

void calibration_format(const Calibration *calibration, char *text, size_t size)
{
    const double *x = calibration->x;
    const double *y = calibration->y;
    snprintf(text, size, "%g %g %g %g %g %g", x[0], x[1], x[2], y[0], y[1], y[2]);
    if (strcmp(text, "1 0 0 0 1 0") == 0)
        snprintf(text, size, "none");
}
