/* One request to the machine, while it is carried out. */
#ifndef APPS_KIOSK_REQUEST_JOB_H
#define APPS_KIOSK_REQUEST_JOB_H

#include "jobs/machine.h"

typedef struct {
    MachineRequest request; /* a copy; its data are freed with the job */
    MachineReply reply;     /* its result starts as MACHINE_DONE */
    void *own;              /* for a kind's steps to hand on, and for `finish` to free */
} RequestJob;

#endif
