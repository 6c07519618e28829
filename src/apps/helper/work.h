/* Carrying a request out, in two steps: opening what only root can, which needs to know nothing of
 * the request, and using that, which needs no root. */
#ifndef APPS_HELPER_WORK_H
#define APPS_HELPER_WORK_H

#include "apps/helper/backlight.h"
#include "apps/helper/role.h"
#include "apps/helper/stick.h"
#include "base/bytes.h"

typedef struct {
    Role role;
    JobResult opened;
    int clock_chip; /* or -1 */
    Backlights backlights;
    Stick stick;
} Work;

/* A failure is kept for work_do to return. */
void work_open(Work *work, Role role);

/* The request is one of this role's, and has been checked. `out` is to be freed. */
JobResult work_do(const Work *work, const HelperRequest *request, Bytes in, Bytes *out);

/* Returns `result`, or a better account of it. */
JobResult work_close(Work *work, JobResult result);

#endif
