/* Carrying out what the screens ask of the machine. */
#ifndef APPS_KIOSK_REQUESTS_H
#define APPS_KIOSK_REQUESTS_H

#include "apps/kiosk/request_job.h"
#include "apps/kiosk/store.h"

/* Any may be NULL. `work` is left out if `prepare` has set another result. */
typedef struct {
    void (*prepare)(RequestJob *job, Store *store, Ui *ui); /* on the main thread */
    void (*work)(RequestJob *job);                          /* on its own, where it may wait */
    void (*finish)(RequestJob *job, Store *store, Ui *ui);  /* on the main one, before the reply */
} RequestSteps;

extern const RequestSteps REQUEST_STEPS[MACHINE_REQUEST_KINDS];

#endif
