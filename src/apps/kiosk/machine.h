/* The machine's side of the main loop. It runs the screens' requests, keeps their facts up to date
 * and sets the brightness, one job at a time and never on the main thread. */
#ifndef APPS_KIOSK_MACHINE_H
#define APPS_KIOSK_MACHINE_H

#include "apps/kiosk/clock_trust.h"
#include "apps/kiosk/requests.h"
#include "platform/posix/task.h"

typedef struct MachineJob MachineJob;

typedef struct {
    Store *store;
    Ui *ui;
    int clock_watch; /* readable when the wall clock has been set */
    ClockHistory history;
    bool wants_facts;
    int brightness;        /* as last sent */
    uint32_t last_request; /* that was begun */
    MachineJob *job;
    Task *task; /* NULL if the job could not be started, or there is none */
} Machine;

Machine machine_begin(Store *store, Ui *ui);

/* Work that does not end within two seconds is left to end with the program. */
void machine_end(Machine *machine);

/* Starts whatever is due, unless a job is under way. */
void machine_follow(Machine *machine, const MachineRequest *request);

/* Readable when a job has ended; -1 while none runs. */
int machine_descriptor(const Machine *machine);

/* Whether a job could not be started, and so can be collected at once. */
bool machine_has_stalled(const Machine *machine);

/* Call it when `clock_watch` is readable. */
void machine_note_clock_change(Machine *machine);

/* True if a job has ended. The reply's id is 0 if it was for no request; free its data. */
bool machine_collect(Machine *machine, MachineReply *reply);

#endif
