#include "apps/kiosk/machine.h"

#include "apps/kiosk/requests.h"

#include "platform/posix/clock.h"
#include "platform/posix/helper_client.h"
#include "platform/posix/task.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PARTING_MS = 2000 };

_Static_assert((int)BRIGHTNESS_LEAST >= LEAST_BRIGHTNESS, "the helper would refuse a setting");

struct MachineJob {
    Task *task; /* NULL if it could not be started */
    bool is_asked;
    RequestJob asked;
    int brightness; /* to be set, or 0 */
    bool gets_facts;
    ClockHistory history;
    MachineFacts facts;
};

Machine machine_begin(Store *store, Ui *ui)
{
    Machine machine = {store, ui, clock_watch_open(),
                       .history = clock_history_read(&store->options->state_dir)};
    machine.wants_facts = helper_is_named() || machine.history.was_behind;
    /* Until it has answered, so that a first screen need not wait to know what it may offer. */
    ui_set_machine(ui, &(MachineFacts){.has_helper = helper_is_named()});
    return machine;
}

static void get_facts(MachineJob *job)
{
    HelperFacts facts;
    bool answers = helper_facts(&facts) == MACHINE_DONE;
    job->facts = (MachineFacts){.has_helper = helper_is_named(),
                                .has_backlight = facts.has_backlight,
                                .clock = clock_trust(&job->history, answers ? &facts : NULL)};
    memcpy(job->facts.zone, facts.zone, sizeof facts.zone);
    clock_history_store(&job->history, job->facts.clock);
}

static void work(void *argument)
{
    MachineJob *job = argument;
    if (job->brightness)
        helper_set_brightness(job->brightness);
    if (job->is_asked)
        request_work(&job->asked);
    if (job->gets_facts)
        get_facts(job);
}

static bool is_reloading(const Machine *machine)
{
    for (Lane lane = 0; lane < LANES; lane++)
        if (machine->jobs[lane] && machine->jobs[lane]->is_asked &&
            request_reloads(machine->jobs[lane]->asked.request.kind))
            return true;
    return false;
}

static bool can_begin(const Machine *machine, const MachineRequest *request, Lane lane)
{
    return request && (!request->id || request->id != machine->last_request) &&
           request_is_local(request->kind) == (lane == LANE_RECORDS) &&
           !(request_reloads(request->kind) && is_reloading(machine));
}

/* `request` may be NULL. */
static void begin_job(Machine *machine, Lane lane, const MachineRequest *request)
{
    MachineJob *job = machine->jobs[lane] = calloc(1, sizeof *job);
    if (!job)
        return;
    job->is_asked = request;
    if (request) {
        machine->last_request = request->id ? request->id : machine->last_request;
        machine->wants_facts |=
            request->kind == MACHINE_SET_TIME || request->kind == MACHINE_SET_ZONE;
        request_prepare(&job->asked, request, machine->store, machine->ui);
    }
    if (lane == LANE_HELPER) {
        int brightness = ui_settings(machine->ui)->brightness;
        job->brightness = brightness != machine->brightness && helper_is_named() ? brightness : 0;
        job->gets_facts = machine->wants_facts;
        job->history = machine->history;
        machine->brightness = brightness;
        machine->wants_facts = false;
    }
    job->task = task_start(work, job);
    if (!job->task) {
        job->asked.reply.result = MACHINE_FAILED;
        job->gets_facts = false;
    }
}

void machine_follow(Machine *machine, const MachineRequest *request)
{
    static const MachineRequest RELOAD = {.kind = MACHINE_RELOAD};
    bool dims = ui_settings(machine->ui)->brightness != machine->brightness && helper_is_named();
    for (Lane lane = 0; lane < LANES; lane++) {
        if (machine->jobs[lane])
            continue;
        if (can_begin(machine, request, lane))
            begin_job(machine, lane, request);
        else if (machine->store->wants_reload && can_begin(machine, &RELOAD, lane))
            begin_job(machine, lane, &RELOAD);
        else if (lane == LANE_HELPER && (dims || machine->wants_facts))
            begin_job(machine, lane, NULL);
    }
}

int machine_descriptor(const Machine *machine, Lane lane)
{
    const MachineJob *job = machine->jobs[lane];
    return job && job->task ? task_descriptor(job->task) : -1;
}

bool machine_has_stalled(const Machine *machine)
{
    for (Lane lane = 0; lane < LANES; lane++)
        if (machine->jobs[lane] && !machine->jobs[lane]->task)
            return true;
    return false;
}

void machine_note_clock_change(Machine *machine)
{
    clock_watch_renew(machine->clock_watch);
    machine->history.was_changed = machine->wants_facts = true;
}

static bool collect(Machine *machine, Lane lane, MachineReply *reply, int patience_ms)
{
    MachineJob *job = machine->jobs[lane];
    if (!job || (job->task && !task_finish(job->task, patience_ms)))
        return false;
    if (job->gets_facts) {
        tzset();
        ui_set_machine(machine->ui, &job->facts);
    }
    *reply = job->is_asked
                 ? request_finish(&job->asked, machine->store, machine->ui, clock_milliseconds())
                 : (MachineReply){0};
    free(job);
    machine->jobs[lane] = NULL;
    return true;
}

bool machine_collect(Machine *machine, MachineReply *reply)
{
    return collect(machine, LANE_RECORDS, reply, 0) || collect(machine, LANE_HELPER, reply, 0);
}

bool machine_end(Machine *machine)
{
    for (Lane lane = 0; lane < LANES; lane++) {
        MachineReply unheard;
        if (collect(machine, lane, &unheard, PARTING_MS / LANES))
            free(unheard.data);
    }
    if (machine->clock_watch >= 0)
        close(machine->clock_watch);
    return !machine->jobs[LANE_HELPER] && !machine->jobs[LANE_RECORDS];
}
