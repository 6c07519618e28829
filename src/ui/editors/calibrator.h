/* Calibrating the touch panel: four targets to measure it by, and two more to check the result.
 * It needs no words, and no touch has to land where it should. */
#ifndef UI_EDITORS_CALIBRATOR_H
#define UI_EDITORS_CALIBRATOR_H

#include "ui/state/screen.h"
#include "ui/widgets/button.h"

enum { MEASURING_TARGETS = 4, CHECKING_TARGETS = 2, CALIBRATOR_TIMEOUT_MS = 20000 };

typedef enum { CALIBRATOR_RUNNING, CALIBRATOR_PASSED, CALIBRATOR_FAILED } CalibratorState;

typedef struct {
    CalibratorState state;
    bool is_asked_for; /* by the owner: it then corrects small errors too, and times out */
    int touched;
    Millis changed_at;
    UnitPoint reported[MEASURING_TARGETS];
    Calibration trial;
} Calibrator;

Calibrator calibrator_open(bool is_asked_for, Millis now);

/* Only a calibration that passes becomes the setting. */
InputResult calibrator_touch(Calibrator *calibrator, Venue *venue, const Stage *stage,
                             const Gesture *gesture);
void calibrator_tick(Calibrator *calibrator, Millis now);
void calibrator_status(const Calibrator *calibrator, ScreenStatus *status);

/* Over the whole window. `caption` and `way_out` may be NULL. The button is in the middle, which
 * stays in place however the panel is turned. */
void calibrator_draw(const View *view, const Calibrator *calibrator, const char *caption,
                     const Button *back);

#endif
