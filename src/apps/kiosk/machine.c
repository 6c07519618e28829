#include "apps/kiosk/machine.h"

#include "platform/posix/clock.h"
#include "platform/posix/helper_client.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PARTING_MS = 2000 };

_Static_assert((int)BRIGHTNESS_LEAST >= LEAST_BRIGHTNESS, "the helper would refuse a setting");

struct MachineJob {
    RequestJob asked; /* none if its id is 0 */
    int brightness;   /* to be set, or 0 */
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
    RequestJob *asked = &job->asked;
    const RequestSteps *steps = &REQUEST_STEPS[asked->request.kind];
    if (job->brightness)
        helper_set_brightness(job->brightness);
    if (asked->request.id && asked->reply.result == MACHINE_DONE && steps->work)
        steps->work(asked);
    if (job->gets_facts)
        get_facts(job);
}

static void take_request(Machine *machine, const MachineRequest *request)
{
    RequestJob *asked = &machine->job->asked;
    machine->last_request = request->id;
    machine->wants_facts |= request->kind == MACHINE_SET_TIME || request->kind == MACHINE_SET_ZONE;
    asked->request = *request;
    asked->reply = (MachineReply){.id = request->id, .kind = request->kind};
    asked->request.data = request->data ? malloc(request->size + 1) : NULL;
    if (asked->request.data)
        memcpy(asked->request.data, request->data, request->size);
    else if (request->data)
        asked->reply.result = MACHINE_FAILED;
    if (asked->reply.result == MACHINE_DONE && REQUEST_STEPS[request->kind].prepare)
        REQUEST_STEPS[request->kind].prepare(asked, machine->store, machine->ui);
}

void machine_follow(Machine *machine, const MachineRequest *request)
{
    int brightness = ui_settings(machine->ui)->brightness;
    bool is_asked = request && request->id != machine->last_request;
    bool dims = brightness != machine->brightness && helper_is_named();
    if (machine->job || !(is_asked || dims || machine->wants_facts))
        return;
    MachineJob *job = machine->job = calloc(1, sizeof *job);
    if (!job)
        return;
    if (is_asked)
        take_request(machine, request);
    job->brightness = dims ? brightness : 0;
    job->gets_facts = machine->wants_facts;
    job->history = machine->history;
    machine->brightness = brightness;
    machine->wants_facts = false;
    machine->task = task_start(work, job);
    if (!machine->task) {
        job->asked.reply.result = MACHINE_FAILED;
        job->gets_facts = false;
    }
}

int machine_descriptor(const Machine *machine)
{
    return machine->task ? task_descriptor(machine->task) : -1;
}

bool machine_has_stalled(const Machine *machine)
{
    return machine->job && !machine->task;
}

void machine_note_clock_change(Machine *machine)
{
    clock_watch_renew(machine->clock_watch);
    machine->history.was_changed = machine->wants_facts = true;
}

static bool collect(Machine *machine, MachineReply *reply, int patience_ms)
{
    MachineJob *job = machine->job;
    if (!job || (machine->task && !task_finish(machine->task, patience_ms)))
        return false;
    RequestJob *asked = &job->asked;
    if (job->gets_facts) {
        tzset();
        ui_set_machine(machine->ui, &job->facts);
    }
    if (asked->request.id && REQUEST_STEPS[asked->request.kind].finish)
        REQUEST_STEPS[asked->request.kind].finish(asked, machine->store, machine->ui);
    *reply = asked->reply;
    free(asked->request.data);
    free(job);
    machine->job = NULL;
    machine->task = NULL;
    return true;
}

bool machine_collect(Machine *machine, MachineReply *reply)
{
    return collect(machine, reply, 0);
}

void machine_end(Machine *machine)
{
    MachineReply unheard;
    if (collect(machine, &unheard, PARTING_MS))
        free(unheard.data);
    if (machine->clock_watch >= 0)
        close(machine->clock_watch);
}
