/* Carrying out what the screens ask of the machine. */
#ifndef APPS_KIOSK_REQUESTS_H
#define APPS_KIOSK_REQUESTS_H

#include "apps/kiosk/store.h"
#include "jobs/machine.h"

typedef struct {
    MachineRequest request; /* a copy; its data are freed with the job */
    MachineReply reply;     /* its result starts as MACHINE_DONE */
    void *own;              /* for a kind's steps to hand on, and for `finish` to free */
} RequestJob;

/* Any may be NULL. `work` is left out if `prepare` has set another result. */
typedef struct {
    void (*prepare)(RequestJob *job, Store *store, Ui *ui); /* on the main thread */
    void (*work)(RequestJob *job);                          /* on its own, where it may wait */
    void (*finish)(RequestJob *job, Store *store, Ui *ui);  /* on the main one, before the reply */
} RequestSteps;

extern const RequestSteps REQUEST_STEPS[MACHINE_REQUEST_KINDS];

#endif
