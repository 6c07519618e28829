/* Finding the USB stick, and holding it mounted for one request. */
#ifndef APPS_HELPER_STICK_H
#define APPS_HELPER_STICK_H

#include "jobs/job.h"

#include <limits.h>

typedef struct {
    char place[PATH_MAX]; /* its disk's folder in sysfs */
    bool writable;
    int lock;   /* against another request, or -1 */
    int folder; /* its top folder, or -1 */
} Stick;

/* Close it whatever the result. */
JobResult stick_open(Stick *stick, bool writable);

/* Returns `result`, or RESULT_PULLED_OUT if that is the better account of it. */
JobResult stick_close(Stick *stick, JobResult result);

/* What errno means on a stick. It is logged. */
JobResult stick_failure(const char *doing);

#endif
