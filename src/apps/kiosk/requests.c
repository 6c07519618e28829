#include "apps/kiosk/requests.h"

#include "apps/kiosk/backup_requests.h"
#include "apps/kiosk/record_requests.h"
#include "apps/kiosk/stick_requests.h"
#include "platform/posix/clock.h"
#include "platform/posix/helper_client.h"
#include "platform/posix/zones.h"
#include "platform/sound/sound_devices.h"

#include <malloc.h>
#include <stdlib.h>

static void set_time(RequestJob *job)
{
    job->reply.result = helper_set_time(clock_utc_of(job->request.local_seconds));
}

static void set_zone(RequestJob *job)
{
    job->reply.result = helper_set_zone(job->request.name);
}

static void list_speakers(RequestJob *job)
{
    SoundDevice *devices = calloc(MOST_SOUND_DEVICES, sizeof *devices);
    job->reply.data = devices;
    job->reply.size = devices ? (size_t)sound_devices_list(devices) * sizeof *devices : 0;
    job->reply.result = devices ? MACHINE_DONE : MACHINE_FAILED;
}

static void list_zones(RequestJob *job)
{
    size_t count = 0;
    job->reply.data = zones_read(&count);
    job->reply.size = count * sizeof(Zone);
    job->reply.result = job->reply.data ? MACHINE_DONE : MACHINE_FAILED;
}

static void list_files(RequestJob *job)
{
    job->reply.result = job->stick.list(job->request.name, &job->reply.data, &job->reply.size);
}

static void write_file(RequestJob *job)
{
    job->reply.result = job->stick.write(job->request.name, job->request.data, job->request.size);
}

static const struct {
    void (*work)(RequestJob *job);
    bool reloads;
} KINDS_OF_REQUEST[MACHINE_REQUEST_KINDS] = {
    [MACHINE_SET_TIME] = {set_time, false},
    [MACHINE_SET_ZONE] = {set_zone, false},
    [MACHINE_LIST_SPEAKERS] = {list_speakers, false},
    [MACHINE_LIST_ZONES] = {list_zones, false},
    [MACHINE_LIST_FILES] = {list_files, false},
    [MACHINE_WRITE_FILE] = {write_file, false},
    [MACHINE_SAVE_BACKUP] = {request_save_backup, false},
    [MACHINE_SAVE_SETUP] = {request_save_backup, false},
    [MACHINE_SAVE_COUNTS] = {request_save_counts, false},
    [MACHINE_SAVE_GAMES] = {request_save_games, false},
    [MACHINE_READ_BACKUP] = {request_read_backup, false},
    [MACHINE_RESTORE] = {request_restore, true},
    [MACHINE_READ_LOGO] = {request_read_logo, false},
    [MACHINE_READ_CLUB] = {request_read_club, false},
    [MACHINE_KEEP_CLUB] = {request_keep_club, true},
    [MACHINE_READ_YEAR] = {request_read_year, false},
    [MACHINE_KEEP_LOGO] = {request_keep_logo, true},
    [MACHINE_UNDO_RESTORE] = {request_undo_restore, true},
    [MACHINE_SET_PIN] = {request_set_pin, true},
    [MACHINE_READ_PAGE] = {request_read_page, false},
    [MACHINE_READ_GAME] = {request_read_game, false},
    [MACHINE_READ_USAGE] = {request_read_usage, false},
    [MACHINE_COUNT_DAYS] = {request_count_days, false},
    [MACHINE_CLEAR_DAYS] = {request_clear_days, false},
    [MACHINE_DELETE_GAMES] = {request_delete_games, false},
    [MACHINE_RELOAD] = {NULL, true},
};

bool request_is_local(MachineRequestKind kind)
{
    return kind >= MACHINE_KEEP_LOGO;
}

bool request_reloads(MachineRequestKind kind)
{
    return KINDS_OF_REQUEST[kind].reloads;
}

void request_prepare(RequestJob *job, const MachineRequest *request, Store *store, Ui *ui)
{
    store_follow(store, ui);
    *job = (RequestJob){*request,
                        {.id = request->id, .kind = request->kind},
                        store->keeper,
                        store->stick,
                        .settings = {store->in_force, store->files.values, store->files.in_doubt}};
    job->request.data = request->data ? malloc(request->size) : NULL;
    if (job->request.data)
        memcpy(job->request.data, request->data, request->size);
    else if (request->data)
        job->reply.result = MACHINE_FAILED;
    if (request_reloads(request->kind))
        reload_prepare(&job->reload, store);
}

void request_work(RequestJob *job)
{
    MachineRequestKind kind = job->request.kind;
    if (job->reply.result == MACHINE_DONE && KINDS_OF_REQUEST[kind].work)
        KINDS_OF_REQUEST[kind].work(job);
    if (request_reloads(kind))
        reload_work(&job->reload, job->keeper);
    if (!request_is_local(kind) || request_reloads(kind))
        malloc_trim(0); /* or the table would keep a file's megabytes */
}

MachineReply request_finish(RequestJob *job, Store *store, Ui *ui, Millis now)
{
    const MachineRequest *awaited = ui_effects(ui).request;
    if (request_reloads(job->request.kind))
        reload_finish(&job->reload, store, ui, awaited && awaited->id == job->request.id, now);
    if (job->left_game.game)
        ui_offer_left_game(ui, &job->left_game, now);
    store_follow(store, ui);
    free(job->request.data);
    return job->reply;
}
