#include "apps/kiosk/jobs.h"

#include "apps/kiosk/job_handlers.h"
#include "platform/posix/clock.h"
#include "platform/posix/helper_client.h"
#include "platform/posix/zones.h"
#include "platform/sound/sound_devices.h"

#include <malloc.h>
#include <stdlib.h>

static void set_time(RunningJob *job)
{
    job->reply.result = helper_set_time(clock_utc_of(job->request.local_seconds));
}

static void set_zone(RunningJob *job)
{
    job->reply.result = helper_set_zone(job->request.name);
}

static void list_speakers(RunningJob *job)
{
    SoundDevice *devices = calloc(MAX_SOUND_DEVICES, sizeof *devices);
    job->reply.data = devices;
    job->reply.size = devices ? (size_t)sound_devices_list(devices) * sizeof *devices : 0;
    job->reply.result = devices ? RESULT_DONE : RESULT_FAILED;
}

static void list_zones(RunningJob *job)
{
    size_t count = 0;
    job->reply.data = zones_read(&count);
    job->reply.size = count * sizeof(Zone);
    job->reply.result = job->reply.data ? RESULT_DONE : RESULT_FAILED;
}

static void update(RunningJob *job)
{
    job->reply.result = helper_update((UpdateVerb)job->request.numbers[0], job->request.name,
                                      &job->reply.data, &job->reply.size);
}

static void choose_wifi(RunningJob *job)
{
    job->reply.result = helper_wifi((WifiVerb)job->request.numbers[0],
                                    (Bytes){job->request.data, job->request.size}, &job->reply.data,
                                    &job->reply.size);
}

static void list_files(RunningJob *job)
{
    job->reply.result = job->stick.list(job->request.name, &job->reply.data, &job->reply.size);
}

static void write_file(RunningJob *job)
{
    job->reply.result = job->stick.write(job->request.name, job->request.data, job->request.size);
}

static const struct {
    void (*work)(RunningJob *job);
    bool reloads;
} KINDS_OF_REQUEST[JOB_KINDS] = {
    [JOB_SET_TIME] = {set_time, false},
    [JOB_SET_ZONE] = {set_zone, false},
    [JOB_LIST_SPEAKERS] = {list_speakers, false},
    [JOB_LIST_ZONES] = {list_zones, false},
    [JOB_UPDATE] = {update, false},
    [JOB_WIFI] = {choose_wifi, false},
    [JOB_LIST_FILES] = {list_files, false},
    [JOB_WRITE_FILE] = {write_file, false},
    [JOB_SAVE_BACKUP] = {run_save_backup, false},
    [JOB_SAVE_SETUP] = {run_save_backup, false},
    [JOB_SAVE_COUNTS] = {run_save_counts, false},
    [JOB_SAVE_GAMES] = {run_save_games, false},
    [JOB_SAVE_STUDIES] = {run_save_studies, false},
    [JOB_READ_BACKUP] = {run_read_backup, false},
    [JOB_RESTORE] = {run_restore, true},
    [JOB_READ_LOGO] = {run_read_logo, false},
    [JOB_READ_CLUB] = {run_read_club, false},
    [JOB_KEEP_CLUB] = {run_keep_club, true},
    [JOB_READ_YEAR] = {run_read_year, false},
    [JOB_READ_MEMBERS] = {run_load_members, false},
    [JOB_KEEP_MEMBERS] = {run_load_members, false},
    [JOB_SAVE_EVENING] = {run_save_evening, false},
    [JOB_KEEP_LOGO] = {run_keep_logo, true},
    [JOB_UNDO_RESTORE] = {run_undo_restore, true},
    [JOB_SET_PIN] = {run_set_pin, true},
    [JOB_READ_PAGE] = {run_read_page, false},
    [JOB_READ_GAME] = {run_read_game, false},
    [JOB_FIND_GAMES] = {run_find_games, false},
    [JOB_KEEP_STUDY] = {run_keep_study, true},
    [JOB_DELETE_STUDIES] = {run_delete_studies, true},
    [JOB_READ_USAGE] = {run_read_usage, false},
    [JOB_COUNT_DAYS] = {run_count_days, false},
    [JOB_CLEAR_DAYS] = {run_clear_days, false},
    [JOB_DELETE_GAMES] = {run_delete_games, false},
    [JOB_LIST_BADGES] = {run_list_badges, false},
    [JOB_READ_BADGE] = {run_read_badge, false},
    [JOB_ADD_BADGE] = {run_add_badge, false},
    [JOB_FORGET_BADGE] = {run_delete_badges, false},
    [JOB_CLEAR_BADGES] = {run_delete_badges, false},
    [JOB_CLUB_NIGHT] = {run_club_night, false},
    [JOB_RELOAD] = {NULL, true},
};

bool job_is_local(JobKind kind)
{
    return kind >= JOB_KEEP_LOGO;
}

bool job_reloads(JobKind kind)
{
    return KINDS_OF_REQUEST[kind].reloads;
}

void job_prepare(RunningJob *job, const JobRequest *request, Store *store, Ui *ui)
{
    store_follow(store, ui);
    *job = (RunningJob){*request,
                        {.id = request->id, .kind = request->kind},
                        store->keeper,
                        store->stick,
                        .settings = {store->in_force, store->files.values, store->files.in_doubt}};
    job->request.data = request->data ? malloc(request->size) : NULL;
    if (job->request.data)
        memcpy(job->request.data, request->data, request->size);
    else if (request->data)
        job->reply.result = RESULT_FAILED;
    if (job_reloads(request->kind))
        reload_prepare(&job->reload, store);
}

void job_work(RunningJob *job)
{
    JobKind kind = job->request.kind;
    if (job->reply.result == RESULT_DONE && KINDS_OF_REQUEST[kind].work)
        KINDS_OF_REQUEST[kind].work(job);
    if (job_reloads(kind))
        reload_work(&job->reload, job->keeper);
    if (!job_is_local(kind) || job_reloads(kind))
        malloc_trim(0); /* or the table would keep a file's megabytes */
}

JobReply job_finish(RunningJob *job, Store *store, Ui *ui, Millis now)
{
    const JobRequest *awaited = ui_effects(ui).request;
    if (job_reloads(job->request.kind))
        reload_finish(&job->reload, store, ui, awaited && awaited->id == job->request.id, now);
    if (job->has_club)
        ui_set_club_night(ui, job->club);
    else
        free(job->club);
    if (job->left_game.game)
        ui_offer_left_game(ui, &job->left_game, now);
    store_follow(store, ui);
    free(job->request.data);
    return job->reply;
}
