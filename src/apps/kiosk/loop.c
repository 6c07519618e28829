#include "apps/kiosk/loop.h"

#include "apps/kiosk/health.h"
#include "apps/kiosk/job_runner.h"
#include "platform/posix/clock.h"
#include "platform/posix/log.h"
#include "platform/posix/signals.h"
#include "platform/posix/systemd.h"
#include "platform/sound/speaker.h"
#include "ui/shell/inspect.h"

#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A flood of touches must not keep a frame from being shown. */
enum { MAX_EVENTS_A_FRAME = 200 };
enum { INSPECT_BUFFER_SIZE = 256 * 1024 }; /* untouched unless it is used */
enum {
    QUICK_PAGE_MS = 8,
    INSPECT_DELAY_MS = 50,
    HEALTH_MS = 500,
    PANEL_MS = 2000,
    SAMPLE_OPEN_MS = 6000
};
enum { PROGRESS_MS = 200 };

typedef struct {
    LoopParts parts;
    JobRunner jobs;
    Speaker speaker;
    uint32_t sounds_played, sentence_said;
    bool keeps_voice;
    Millis touched_at; /* 0 before the first touch or key */
    bool has_speaker_news;
    int health;         /* from health_listen */
    Millis health_at;   /* when to look at it again for the screen, or NEVER */
    Millis panel_at;    /* and at the touch panel */
    Millis progress_at; /* and at how far the stick's job is */
    bool has_shown, has_failed;
    char *last_inspected;
    Millis flush_by; /* NEVER while no line of --inspect waits */
    Millis delivered_at;
    Millis watchdog_interval, watchdog_at;
} Loop;

static void deliver(Loop *loop, Event event)
{
    event.time = later_of(event.time ? event.time : clock_milliseconds(), loop->delivered_at);
    loop->delivered_at = event.time;
    if (event.kind == EVENT_FINGER_DOWN || event.kind == EVENT_KEY) {
        loop->touched_at = event.time;
        loop->has_speaker_news = true;
    }
    event.local_seconds = clock_local_seconds();
    ui_update(loop->parts.ui, &event);
}

static void follow_health(Loop *loop)
{
    const LoopParts *parts = &loop->parts;
    Millis now = clock_milliseconds();
    if (!ui_wants_health(parts->ui)) {
        loop->health_at = NEVER;
    } else if (loop->health_at == NEVER || now >= loop->health_at) {
        store_follow(parts->store, parts->ui);
        ui_set_health(parts->ui, health_now(parts->store, parts->window, &loop->speaker));
        deliver(loop, (Event){.kind = EVENT_TICK});
        loop->health_at = now + HEALTH_MS;
    }
}

/* A table must have a panel. On a desktop none is missed until one has been there. X says nothing
 * of a panel that it refuses, so without one the kernel is asked from time to time. */
static void follow_panel(Loop *loop)
{
    Millis now = clock_milliseconds();
    if (!loop->has_shown || (!window_take_device_news(loop->parts.window) && now < loop->panel_at))
        return;
    PanelState state = health_of_panel(loop->parts.window);
    loop->parts.needs_panel |= state == PANEL_WORKS && loop->parts.is_full_screen;
    state = loop->parts.needs_panel ? state : PANEL_WORKS;
    loop->panel_at = state == PANEL_WORKS ? NEVER : now + PANEL_MS;
    ui_set_panel(loop->parts.ui, state, now);
    deliver(loop, (Event){.kind = EVENT_TICK});
}

static void follow_progress(Loop *loop)
{
    Millis now = clock_milliseconds();
    int percent = job_runner_percent(&loop->jobs);
    if (percent >= 0 && loop->progress_at != NEVER && now < loop->progress_at)
        return;
    loop->progress_at = percent < 0 ? NEVER : now + PROGRESS_MS;
    if (ui_set_job_percent(loop->parts.ui, percent < 0 ? 0 : percent))
        deliver(loop, (Event){.kind = EVENT_TICK});
}

/* An animation takes a step at each of the monitor's refreshes, and none between. */
static Millis tick_due_at(const Loop *loop)
{
    Effects effects = ui_effects(loop->parts.ui);
    Refresh refresh = window_refresh(loop->parts.window);
    if (!effects.animates)
        return effects.wake_at;
    return refresh.has_come ? 0 : later_of(effects.wake_at, refresh.due_until);
}

static void deliver_reply(Loop *loop)
{
    JobReply reply;
    if (job_runner_collect(&loop->jobs, &reply)) {
        deliver(loop, (Event){.kind = EVENT_REPLY, .reply = &reply});
        free(reply.data);
    }
}

static void deliver_events(Loop *loop)
{
    Event event;
    for (int i = 0; i < MAX_EVENTS_A_FRAME && window_next_event(loop->parts.window, &event); i++)
        deliver(loop, event);
    event = (Event){.kind = EVENT_ANSWER};
    if (engine_worker_collect(loop->parts.worker, &event.answer))
        deliver(loop, event);
    deliver_reply(loop);

    if (!window_has_events(loop->parts.window) && clock_milliseconds() >= tick_due_at(loop))
        deliver(loop, (Event){.kind = EVENT_TICK});
}

/* A visit is taken to last until idle_seconds after its last touch. */
static void follow_sound(Loop *loop, const Effects *effects)
{
    const Settings *settings = ui_settings(loop->parts.ui);
    bool is_due = effects->sounds_due != loop->sounds_played;
    bool has_speech_news =
        effects->utterance->id != loop->sentence_said || effects->speaks != loop->keeps_voice;
    if (is_due || has_speech_news ||
        (loop->has_speaker_news && (settings->sound || loop->speaker.started))) {
        SpeakerRequest request = {.sound = is_due ? effects->sound : SOUND_NONE,
                                  .volume = settings->volume,
                                  .utterance = *effects->utterance,
                                  .keeps_voice = effects->speaks};
        if (settings->sound && loop->touched_at)
            request.open_until = loop->touched_at + (Millis)settings->idle_seconds * 1000;
        else if (is_due && !effects->speaks) /* an owner's sample, which the next may follow */
            request.open_until = loop->touched_at + SAMPLE_OPEN_MS;
        snprintf(request.device, sizeof request.device, "%s", settings->sound_device);
        speaker_request(&loop->speaker, &request);
    }
    loop->sounds_played = effects->sounds_due;
    loop->sentence_said = effects->utterance->id;
    loop->keeps_voice = effects->speaks;
    loop->has_speaker_news = false;
}

static void apply_effects(Loop *loop, const Effects *effects)
{
    const LoopParts *parts = &loop->parts;
    engine_worker_keep_master(parts->worker, effects->needs_master, effects->variant);
    engine_worker_assign(parts->worker,
                         effects->question.id ? &effects->question : effects->forethought);
    loop->has_speaker_news |= store_follow(parts->store, parts->ui) != 0;
    if (loop->has_shown)
        job_runner_follow(&loop->jobs, effects->request);
    follow_sound(loop, effects);
    window_choose_monitor(parts->window, ui_settings(parts->ui)->monitor);
    window_set_asleep(parts->window, effects->asleep, ui_settings(parts->ui)->sleep == SLEEP_BLACK);
}

/* False if the signal asks us to end. */
static bool handle_signal(Loop *loop)
{
    SignalRequest request = signals_next(loop->parts.signals);
    if (request != SIGNAL_RELOAD)
        return request != SIGNAL_QUIT;
    tzset();
    loop->jobs.wants_facts = true;
    store_follow(loop->parts.store, loop->parts.ui);
    store_read_files(loop->parts.store);
    loop->parts.store->wants_reload = true;
    loop->has_speaker_news = true;
    log_note("read the settings again");
    ui_set_settings(loop->parts.ui, &loop->parts.store->in_force, clock_milliseconds());
    deliver(loop, (Event){.kind = EVENT_TICK});
    return true;
}

static void inspect(Loop *loop, const Frame *frame)
{
    char *line = inspect_frame(frame);
    if (line && (!loop->last_inspected || strcmp(line, loop->last_inspected) != 0)) {
        puts(line);
        loop->flush_by = earlier_of(loop->flush_by, clock_milliseconds() + INSPECT_DELAY_MS);
    }
    free(loop->last_inspected);
    loop->last_inspected = line;
}

/* The lines wait in the stream until what they describe is on the screen, if that is soon. */
static void flush_inspection(Loop *loop)
{
    if (loop->flush_by == NEVER ||
        (window_refresh(loop->parts.window).due_until && clock_milliseconds() < loop->flush_by))
        return;
    loop->flush_by = NEVER;
    if (fflush(stdout) == EOF || ferror(stdout))
        loop->parts.inspect = false; /* the reader has gone, and the game goes on */
}

static void show(Loop *loop)
{
    const Frame *frame = ui_frame(loop->parts.ui);
    flush_inspection(loop);
    if (!window_show(loop->parts.window, &frame->scene))
        return;
    if (loop->parts.inspect)
        inspect(loop, frame);
    flush_inspection(loop);
    if (loop->has_shown)
        return;
    /* The other threads start only now, so that they take nothing from the first frame. */
    systemd_notify("READY=1");
    loop->has_shown = true;
    loop->has_failed = !keeper_start(loop->parts.store->keeper);
    job_runner_follow(&loop->jobs, ui_effects(loop->parts.ui).request);
}

/* The round trip makes a hung X server look like a hung game, and so get restarted. */
static void feed_watchdog(Loop *loop)
{
    if (clock_milliseconds() < loop->watchdog_at)
        return;
    window_ping(loop->parts.window);
    systemd_notify("WATCHDOG=1");
    loop->watchdog_at = clock_milliseconds() + loop->watchdog_interval;
}

static Millis next_deadline(const Loop *loop)
{
    Millis checks = earlier_of(loop->health_at, loop->has_shown ? loop->panel_at : NEVER);
    checks = earlier_of(checks, loop->progress_at);
    return earlier_of(earlier_of(tick_due_at(loop), checks),
                      earlier_of(loop->watchdog_at, loop->flush_by));
}

/* Whether a signal came. */
static bool sleep_until(Loop *loop, Millis time)
{
    const LoopParts *parts = &loop->parts;
    struct pollfd sources[] = {{parts->signals, POLLIN, 0},
                               {loop->health, POLLIN, 0},
                               {loop->jobs.clock_watch, POLLIN, 0},
                               {keeper_descriptor(parts->store->keeper), POLLIN, 0},
                               {job_runner_descriptor(&loop->jobs, LANE_HELPER), POLLIN, 0},
                               {job_runner_descriptor(&loop->jobs, LANE_RECORDS), POLLIN, 0},
                               {window_descriptor(parts->window), POLLIN, 0},
                               {engine_worker_descriptor(parts->worker), POLLIN, 0}};
    int wait =
        time == NEVER ? -1 : (int)later_of(earlier_of(time - clock_milliseconds(), INT_MAX), 0);
    if (window_has_events(parts->window) || window_state(parts->window) != WINDOW_OPEN ||
        job_runner_has_stalled(&loop->jobs))
        wait = 0;
    poll(sources, sizeof sources / sizeof *sources, wait);
    if (sources[1].revents)
        health_answer(loop->health, parts->store, parts->window, &loop->speaker);
    if (sources[2].revents)
        job_runner_note_clock_change(&loop->jobs);
    if (sources[3].revents)
        parts->store->wants_reload |= keeper_take_news(parts->store->keeper);
    return sources[0].revents;
}

/* A page from the records is usually there within half a frame. Drawing it without them first
 * would take the next refresh, and leave it the one after. */
static void await_quick_page(Loop *loop, uint32_t request_before)
{
    struct pollfd job = {job_runner_descriptor(&loop->jobs, LANE_RECORDS), POLLIN, 0};
    if (loop->jobs.last_request == request_before || job.fd < 0 ||
        poll(&job, 1, QUICK_PAGE_MS) <= 0)
        return;
    deliver_reply(loop);
    Effects effects = ui_effects(loop->parts.ui);
    apply_effects(loop, &effects);
}

bool loop_run(const LoopParts *parts)
{
    Loop loop = {.parts = *parts,
                 .jobs = job_runner_begin(parts->store, parts->ui),
                 .health = health_listen(),
                 .flush_by = NEVER,
                 .watchdog_interval = systemd_watchdog_interval()};
    static char inspected[INSPECT_BUFFER_SIZE];
    setvbuf(stdout, inspected, _IOFBF, sizeof inspected);
    loop.watchdog_at = loop.watchdog_interval ? 0 : NEVER;
    for (bool going = true;
         going && !loop.has_failed && window_state(parts->window) == WINDOW_OPEN;) {
        deliver_events(&loop);
        follow_health(&loop);
        follow_panel(&loop);
        Effects effects = ui_effects(parts->ui);
        uint32_t request_before = loop.jobs.last_request;
        apply_effects(&loop, &effects);
        await_quick_page(&loop, request_before);
        follow_progress(&loop);
        show(&loop);
        feed_watchdog(&loop);
        going = !sleep_until(&loop, next_deadline(&loop)) || handle_signal(&loop);
    }
    parts->store->is_in_use = !job_runner_end(&loop.jobs);
    ui_stop(parts->ui, later_of(clock_milliseconds(), loop.delivered_at));
    store_follow(parts->store, parts->ui);
    speaker_stop(&loop.speaker);
    if (loop.health >= 0)
        close(loop.health);
    free(loop.last_inspected);
    if (window_state(parts->window) == WINDOW_LOST)
        return log_failure("lost the connection to the X server");
    return !loop.has_failed;
}
