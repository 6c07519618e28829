/* Fingers on a touch panel that reports them in the wrong place. */
#ifndef SUPPORT_PANEL_H
#define SUPPORT_PANEL_H

#include "support/rig.h"

/* In what follows, `fault` takes a finger's true place to the reported one. */
void panel_tap(Rig *rig, const Calibration *fault, Point at);

/* Taps the middle of the items with these ids, separated by spaces. */
void panel_press(Rig *rig, const Calibration *fault, const char *ids);

/* Taps targets until there is none, each `miss_mm` off in a different direction. Returns how many.
 */
int panel_tap_targets(Rig *rig, const Calibration *fault, float miss_mm);

/* Holds the home screen's title, and enters the PIN. */
void panel_sign_in(Rig *rig, const Calibration *fault, const char *pin);
void panel_type_pin(Rig *rig, const Calibration *fault, const char *pin);

#endif
