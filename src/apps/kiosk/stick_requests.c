#include "apps/kiosk/stick_requests.h"

#include "images/jpeg_file.h"
#include "images/png_file.h"
#include "platform/posix/clock.h"
#include "platform/posix/helper_client.h"
#include "platform/posix/text_file.h"
#include "storage/backup.h"
#include "storage/logo.h"
#include "storage/stored_club.h"

#include <malloc.h>
#include <stdlib.h>

typedef struct {
    SaveWriter *writer;
    Backup backup;
    char pdn_file[SETTING_SIZE];
} Saving;

void saving_prepare(RequestJob *job, Store *store, Ui *ui)
{
    Saving *saving = job->own = calloc(1, sizeof *saving);
    if (!saving) {
        job->reply.result = MACHINE_FAILED;
        return;
    }
    store_save_changes(store, ui);
    bool is_setup = job->request.kind == MACHINE_SAVE_SETUP;
    saving->writer = store->writer;
    saving->backup = backup_begin(is_setup ? SCOPE_SETUP : SCOPE_BACKUP, &store->in_force,
                                  job->request.local_seconds);
    memcpy(saving->pdn_file, store->in_force.pdn_file, sizeof saving->pdn_file);
}

/* A path means nothing on another machine, so the file itself goes along. */
static Bytes club_from_file(const char *path)
{
    char *pdn = *path ? text_file_read(path, CLUB_LARGEST_FILE).text : NULL;
    Bytes stored = bytes_of_text(pdn ? stored_club_format(pdn) : NULL);
    free(pdn);
    return stored;
}

void saving_work(RequestJob *job)
{
    Saving *saving = job->own;
    FileSet *files = &saving->backup.files;
    bool is_read = save_writer_copy(saving->writer, files);
    if (!files->bytes[STATE_CLUB].data)
        files->bytes[STATE_CLUB] = club_from_file(saving->pdn_file);
    Bytes packed = is_read ? backup_pack(&saving->backup) : (Bytes){0};
    file_set_free(files);
    /* A backup that could not be restored is worse than none. */
    if (packed.data && backup_open(packed, &saving->backup) == BACKUP_SOUND)
        job->reply.result = helper_write_file(job->request.name, packed.data, packed.size);
    else
        job->reply.result = MACHINE_DISK_FAILED;
    free(packed.data);
}

void saving_finish(RequestJob *job, Store *store, Ui *ui)
{
    (void)store;
    (void)ui;
    free(job->own);
}

static Bytes read_from_stick(RequestJob *job)
{
    void *data = NULL;
    size_t size = 0;
    job->reply.result = helper_read_file(job->request.name, job->request.size, &data, &size);
    return (Bytes){data, size};
}

static void reply_with(RequestJob *job, Bytes stored, MachineResult failure)
{
    job->reply.data = stored.data;
    job->reply.size = stored.size;
    job->reply.result = stored.data ? MACHINE_DONE : failure;
}

void stick_read_logo(RequestJob *job)
{
    static const MachineResult FAILURES[] = {[IMAGE_READ] = MACHINE_BLANK_PICTURE,
                                             [IMAGE_UNKNOWN] = MACHINE_WRONG_FILE,
                                             [IMAGE_DAMAGED] = MACHINE_DAMAGED_FILE,
                                             [IMAGE_TOO_LARGE] = MACHINE_TOO_MANY_PIXELS,
                                             [IMAGE_NO_LIBRARY] = MACHINE_NO_JPEG};
    Bytes file = read_from_stick(job);
    if (job->reply.result != MACHINE_DONE)
        return;
    ImageFile picture = png_file_decode(file);
    if (picture.result == IMAGE_UNKNOWN)
        picture = jpeg_file_decode(file);
    free(file.data);
    reply_with(job, picture.pixels ? logo_make(&picture.image) : (Bytes){0},
               FAILURES[picture.result]);
    free(picture.pixels);
    malloc_trim(0); /* or the table would keep a photograph's megabytes */
}

void stick_read_club(RequestJob *job)
{
    Bytes file = read_from_stick(job);
    if (job->reply.result != MACHINE_DONE)
        return;
    char *pdn = text_file_decode(file.data, file.size).text;
    reply_with(job, bytes_of_text(pdn ? stored_club_format(pdn) : NULL), MACHINE_WRONG_FILE);
    free(pdn);
    free(file.data);
}

/* The files point into the request, but for the settings. */
typedef struct {
    SaveWriter *writer;
    FileSet files;
} Keeping;

/* A stored copy would hide every later change to the file. */
static bool is_own_file(Bytes club, const char *path)
{
    Bytes own = club_from_file(path);
    bool is_same = own.data && own.size == club.size && memcmp(own.data, club.data, own.size) == 0;
    free(own.data);
    return is_same;
}

static MachineResult plan_restore(Keeping *keeping, Bytes file, const Store *store)
{
    Backup backup;
    if (backup_open(file, &backup) != BACKUP_SOUND)
        return MACHINE_DAMAGED_FILE;
    Settings wanted = store->in_force;
    backup_apply(&backup, &wanted);
    keeping->files = backup.files;
    if (is_own_file(backup.files.bytes[STATE_CLUB], wanted.pdn_file))
        keeping->files.bytes[STATE_CLUB] = (Bytes){0};
    keeping->files.chosen[STATE_SETTINGS] = true;
    keeping->files.bytes[STATE_SETTINGS] = bytes_of_text(store_format_settings(store, &wanted));
    return keeping->files.bytes[STATE_SETTINGS].data ? MACHINE_DONE : MACHINE_FAILED;
}

void keeping_prepare(RequestJob *job, Store *store, Ui *ui)
{
    Keeping *keeping = job->own = calloc(1, sizeof *keeping);
    if (!keeping) {
        job->reply.result = MACHINE_FAILED;
        return;
    }
    store_save_changes(store, ui);
    store->is_replacing = true;
    keeping->writer = store->writer;
    Bytes content = {job->request.data, job->request.size};
    if (job->request.kind == MACHINE_RESTORE) {
        job->reply.result = plan_restore(keeping, content, store);
    } else {
        StateFile file = job->request.kind == MACHINE_KEEP_LOGO ? STATE_LOGO : STATE_CLUB;
        keeping->files.chosen[file] = true;
        keeping->files.bytes[file] = content;
    }
    for (StateFile file = 0; file < STATE_FILES; file++)
        keeping->files.chosen[file] &= !stored_file_is_locked(file, &store->in_force);
}

void keeping_work(RequestJob *job)
{
    Keeping *keeping = job->own;
    if (!save_writer_replace(keeping->writer, &keeping->files))
        job->reply.result = MACHINE_DISK_FAILED;
}

void keeping_finish(RequestJob *job, Store *store, Ui *ui)
{
    Keeping *keeping = job->own;
    store->is_replacing = false;
    if (!keeping)
        return;
    if (job->reply.result == MACHINE_DONE)
        store_take_up(store, ui, keeping->files.chosen, clock_milliseconds());
    free(keeping->files.bytes[STATE_SETTINGS].data);
    free(keeping);
}
