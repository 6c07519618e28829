/* The machine's side of the main loop. It runs the screens' requests, keeps their facts up to date
 * and sets the brightness, never on the main thread. */
#ifndef APPS_KIOSK_MACHINE_H
#define APPS_KIOSK_MACHINE_H

#include "apps/kiosk/clock_trust.h"
#include "apps/kiosk/store.h"

typedef struct MachineJob MachineJob;

/* Each runs one job at a time, so a page of games never waits for a stick or the helper. */
typedef enum { LANE_HELPER, LANE_RECORDS, LANES } Lane;

typedef struct {
    Store *store;
    Ui *ui;
    int clock_watch; /* readable when the wall clock has been set */
    ClockHistory history;
    bool wants_facts;
    int brightness;        /* as last sent */
    uint32_t last_request; /* that was begun */
    MachineJob *jobs[LANES];
} Machine;

Machine machine_begin(Store *store, Ui *ui);

/* Work that does not end within two seconds is left to end with the program. False if any is. */
bool machine_end(Machine *machine);

/* Starts whatever is due and has a free lane. */
void machine_follow(Machine *machine, const MachineRequest *request);

/* Readable when the lane's job has ended; -1 while none runs. */
int machine_descriptor(const Machine *machine, Lane lane);

/* Whether a job could not be started, and so can be collected at once. */
bool machine_has_stalled(const Machine *machine);

/* Call it when `clock_watch` is readable. */
void machine_note_clock_change(Machine *machine);

/* True if a job has ended. The reply's id is 0 if it was for no request; free its data. */
bool machine_collect(Machine *machine, MachineReply *reply);

#endif
