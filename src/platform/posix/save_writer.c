#include "platform/posix/save_writer.h"

#include "platform/posix/clock.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_RETRY_MS = 1000, LONGEST_RETRY_MS = 60000 };

typedef struct {
    bool pending;
    char *text;
    int64_t due_at; /* 0 before its first try */
    int retry_ms;
} Save;

struct SaveWriter {
    StateFolder folder;
    pthread_t thread;
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    bool quitting;
    bool disk_is_taken; /* by whichever thread is working on the folder */
    Save saves[STATE_FILES];
};

/* STATE_FILES if nothing is pending. */
static StateFile first_due(const Save *saves)
{
    StateFile first = STATE_FILES;
    for (StateFile file = 0; file < STATE_FILES; file++)
        if (saves[file].pending &&
            (first == STATE_FILES || saves[file].due_at < saves[first].due_at))
            first = file;
    return first;
}

/* The lock is held before the first and after the second, but not while the disk works. */
static void take_disk(SaveWriter *writer)
{
    while (writer->disk_is_taken)
        pthread_cond_wait(&writer->changed, &writer->lock);
    writer->disk_is_taken = true;
    pthread_mutex_unlock(&writer->lock);
}

static void release_disk(SaveWriter *writer)
{
    pthread_mutex_lock(&writer->lock);
    writer->disk_is_taken = false;
    pthread_cond_broadcast(&writer->changed);
}

static void attempt(SaveWriter *writer, StateFile file)
{
    Save save = writer->saves[file];
    bool is_last_try = writer->quitting && save.due_at != 0;
    writer->saves[file] = (Save){0};
    take_disk(writer);
    bool written = state_folder_write(&writer->folder, file, save.text);
    release_disk(writer);
    if (written || is_last_try || writer->saves[file].pending) {
        free(save.text);
        return;
    }
    save.due_at = clock_milliseconds() + save.retry_ms;
    save.retry_ms = 2 * save.retry_ms < LONGEST_RETRY_MS ? 2 * save.retry_ms : LONGEST_RETRY_MS;
    writer->saves[file] = save;
}

static void wait_until(SaveWriter *writer, int64_t time)
{
    struct timespec deadline = {.tv_sec = (time_t)(time / 1000),
                                .tv_nsec = (long)(time % 1000) * 1000000};
    pthread_cond_timedwait(&writer->changed, &writer->lock, &deadline);
}

static void *run(void *argument)
{
    SaveWriter *writer = argument;
    pthread_mutex_lock(&writer->lock);
    for (StateFile file; (file = first_due(writer->saves)) < STATE_FILES || !writer->quitting ||
                         writer->disk_is_taken;) {
        if (file == STATE_FILES || writer->disk_is_taken)
            pthread_cond_wait(&writer->changed, &writer->lock);
        else if (writer->quitting || writer->saves[file].due_at <= clock_milliseconds())
            attempt(writer, file);
        else
            wait_until(writer, writer->saves[file].due_at);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

/* Its deadlines are then by clock_milliseconds, and not by the wall's clock, which may jump. */
static void init_monotonic(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

static void destroy(SaveWriter *writer)
{
    state_folder_unlock(&writer->folder);
    pthread_cond_destroy(&writer->changed);
    free(writer);
}

SaveWriter *save_writer_start(const Path *folder)
{
    SaveWriter *writer = malloc(sizeof *writer);
    int failure = ENOMEM;
    if (writer) {
        *writer = (SaveWriter){.folder.path = *folder, .lock = PTHREAD_MUTEX_INITIALIZER};
        init_monotonic(&writer->changed);
        state_folder_lock(&writer->folder);
        failure = pthread_create(&writer->thread, NULL, run, writer);
        if (!failure)
            return writer;
        destroy(writer);
    }
    log_note("cannot start the thread that saves: %s", strerror(failure));
    return NULL;
}

void save_writer_stop(SaveWriter *writer)
{
    if (!writer)
        return;
    pthread_mutex_lock(&writer->lock);
    writer->quitting = true;
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
    destroy(writer);
}

StateFolder *save_writer_folder(SaveWriter *writer)
{
    return &writer->folder;
}

void save_writer_put(SaveWriter *writer, StateFile file, char *text)
{
    pthread_mutex_lock(&writer->lock);
    free(writer->saves[file].text);
    writer->saves[file] = (Save){.pending = true, .text = text, .retry_ms = FIRST_RETRY_MS};
    pthread_cond_broadcast(&writer->changed);
    pthread_mutex_unlock(&writer->lock);
}

bool save_writer_copy(SaveWriter *writer, FileSet *files)
{
    bool sound = true;
    pthread_mutex_lock(&writer->lock);
    take_disk(writer);
    for (StateFile file = 0; file < STATE_FILES; file++)
        if (files->chosen[file])
            sound &= state_folder_copy(&writer->folder, file, &files->bytes[file]);
    release_disk(writer);
    for (StateFile file = 0; file < STATE_FILES; file++) {
        const Save *save = &writer->saves[file];
        if (files->chosen[file] && save->pending) {
            free(files->bytes[file].data);
            files->bytes[file] = bytes_of_text(save->text ? strdup(save->text) : NULL);
            sound &= !save->text || files->bytes[file].data;
        }
    }
    pthread_mutex_unlock(&writer->lock);
    return sound;
}

bool save_writer_replace(SaveWriter *writer, const FileSet *files)
{
    pthread_mutex_lock(&writer->lock);
    take_disk(writer);
    bool replaced = state_folder_replace(&writer->folder, files);
    release_disk(writer);
    for (StateFile file = 0; replaced && file < STATE_FILES; file++) {
        if (files->chosen[file]) {
            free(writer->saves[file].text);
            writer->saves[file] = (Save){0};
        }
    }
    pthread_mutex_unlock(&writer->lock);
    return replaced;
}
