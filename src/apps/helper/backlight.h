/* The light of a built-in panel. A monitor on a cable has none that the kernel can set. */
#ifndef APPS_HELPER_BACKLIGHT_H
#define APPS_HELPER_BACKLIGHT_H

#include "jobs/job.h"

enum { MAX_BACKLIGHTS = 8 };

/* Firmware and the graphics driver may each offer one for the same panel, so all are set. */
typedef struct {
    int count;
    struct {
        int file;
        int64_t most;
    } each[MAX_BACKLIGHTS];
} Backlights;

bool backlight_exists(void);

/* Close them whatever the result. */
JobResult backlight_open(Backlights *lights);
JobResult backlight_set(const Backlights *lights, int64_t percent);
void backlight_close(Backlights *lights);

#endif
