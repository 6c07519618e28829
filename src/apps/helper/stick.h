/* Finding the USB stick, and holding it mounted for one request. */
#ifndef APPS_HELPER_STICK_H
#define APPS_HELPER_STICK_H

#include "jobs/machine.h"

#include <limits.h>

typedef struct {
    char place[PATH_MAX]; /* its disk's folder in sysfs */
    bool writable;
    int lock;   /* against another request, or -1 */
    int folder; /* its top folder, or -1 */
} Stick;

/* Close it whatever the result. */
MachineResult stick_open(Stick *stick, bool writable);

/* Returns `result`, or MACHINE_PULLED_OUT if that is the better account of it. */
MachineResult stick_close(Stick *stick, MachineResult result);

/* What errno means on a stick. It is logged. */
MachineResult stick_failure(const char *doing);

#endif
