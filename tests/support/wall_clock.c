#include "support/wall_clock.h"

#include "platform/posix/zones.h"

void wall_clock_fit(Rig *rig, ClockTrust trust)
{
    rig->machine =
        (MachineFacts){.has_helper = true, .has_backlight = true, .clock = trust, .zone = "UTC"};
    ui_set_machine(rig->ui, &rig->machine);
    rig_skip(rig, 1);
}

static int64_t offset_of(const char *zone)
{
    return strcmp(zone, "UTC") == 0 ? 0 : 2 * 3600;
}

static void carry_out(Rig *rig, const JobRequest *request, JobReply *reply)
{
    if (request->kind == JOB_LIST_ZONES) {
        reply->data = zones_read(&reply->size);
        reply->size *= sizeof(Zone);
    } else if (request->kind == JOB_SET_TIME) {
        rig->wall_clock_ahead = request->local_seconds - rig->now / 1000;
        rig->machine.clock = CLOCK_TRUSTED;
    } else if (request->kind == JOB_SET_ZONE) {
        rig->wall_clock_ahead += offset_of(request->name) - offset_of(rig->machine.zone);
        memcpy(rig->machine.zone, request->name, sizeof rig->machine.zone);
    }
    ui_set_machine(rig->ui, &rig->machine);
}

JobRequest wall_clock_answer(Rig *rig, JobResult result)
{
    const JobRequest *waiting = ui_effects(rig->ui).request;
    JobRequest request = waiting ? *waiting : (JobRequest){0};
    assert_true(request.id);
    JobReply reply = {.id = request.id, .kind = request.kind, .result = result};
    if (result == RESULT_DONE)
        carry_out(rig, &request, &reply);
    rig_send(rig, (Event){.kind = EVENT_REPLY, .reply = &reply});
    free(reply.data);
    return request;
}

const Item *wall_clock_way_to(const Rig *rig, const char *name)
{
    static const char dash[] = " – ";
    const Scene *scene = &rig_frame(rig)->scene;
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++) {
        Phrase first = phrase_with("{}", scene_text(scene, item->text));
        char *between = strstr(first.text, dash);
        const char *last = between ? between + strlen(dash) : first.text;
        if (between)
            *between = '\0';
        if (item->action.kind && strcasecmp(first.text, name) <= 0 && strcasecmp(name, last) <= 0)
            return item;
    }
    return NULL;
}
