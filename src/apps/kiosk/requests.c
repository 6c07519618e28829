#include "apps/kiosk/requests.h"

#include "apps/kiosk/stick_requests.h"
#include "platform/posix/clock.h"
#include "platform/posix/helper_client.h"
#include "platform/posix/sound_devices.h"
#include "platform/posix/zones.h"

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
    job->reply.result = helper_list_files(job->request.name, &job->reply.data, &job->reply.size);
}

static void read_file(RequestJob *job)
{
    job->reply.result =
        helper_read_file(job->request.name, job->request.size, &job->reply.data, &job->reply.size);
}

static void write_file(RequestJob *job)
{
    job->reply.result = helper_write_file(job->request.name, job->request.data, job->request.size);
}

const RequestSteps REQUEST_STEPS[MACHINE_REQUEST_KINDS] = {
    [MACHINE_SET_TIME] = {.work = set_time},
    [MACHINE_SET_ZONE] = {.work = set_zone},
    [MACHINE_LIST_SPEAKERS] = {.work = list_speakers},
    [MACHINE_LIST_ZONES] = {.work = list_zones},
    [MACHINE_LIST_FILES] = {.work = list_files},
    [MACHINE_READ_FILE] = {.work = read_file},
    [MACHINE_WRITE_FILE] = {.work = write_file},
    [MACHINE_SAVE_BACKUP] = {saving_prepare, saving_work, saving_finish},
    [MACHINE_SAVE_SETUP] = {saving_prepare, saving_work, saving_finish},
    [MACHINE_READ_LOGO] = {.work = stick_read_logo},
    [MACHINE_READ_CLUB] = {.work = stick_read_club},
    [MACHINE_KEEP_LOGO] = {keeping_prepare, keeping_work, keeping_finish},
    [MACHINE_KEEP_CLUB] = {keeping_prepare, keeping_work, keeping_finish},
    [MACHINE_RESTORE] = {keeping_prepare, keeping_work, keeping_finish},
};
