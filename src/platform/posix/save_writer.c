#include "platform/posix/save_writer.h"

#include "platform/posix/log.h"
#include "platform/posix/paths.h"
#include "platform/posix/text_file.h"
#include "storage/counts.h"
#include "storage/envelope.h"
#include "storage/overrides.h"
#include "storage/saved_game.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *name;
    size_t largest;
} FILES[KEPT_FILES] = {
    {"game", SAVE_LARGEST}, {"counts", COUNTS_LARGEST}, {"settings", OVERRIDES_LARGEST}};

struct Keeper {
    Path folder;
    pthread_t thread;
    bool has_complained;
    atomic_bool unread[KEPT_FILES];
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    bool quitting;
    bool waiting[KEPT_FILES];
    char *texts[KEPT_FILES];
};

static Path path_of(const char *folder, KeptFile file, const char *ending)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s/%s%s", PATH_MAX - 32, folder, FILES[file].name,
             ending);
    return path;
}

static void make_folders(Path folder)
{
    for (char *slash = folder.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder.text, 0700);
        *slash = '/';
    }
    mkdir(folder.text, 0700);
}

static bool write_synced(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    if (!file)
        return false;
    bool written = fputs(text, file) != EOF && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int cause = errno;
    bool closed = fclose(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

/* Without this, a power cut can bring back the name's old file. */
static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* False if a file that may be sound is still in the way. */
static bool spare_unread(Keeper *keeper, KeptFile file, const char *path)
{
    Path aside = path_of(keeper->folder.text, file, ".unread");
    if (!keeper->unread[file])
        return true;
    if (rename(path, aside.text) == 0)
        log_note("%s is set aside as %s", path, aside.text);
    else if (errno != ENOENT)
        return false;
    keeper->unread[file] = false;
    return true;
}

static void store(Keeper *keeper, KeptFile file, const char *text)
{
    const char *folder = keeper->folder.text;
    Path path = path_of(folder, file, "");
    Path fresh = path_of(folder, file, ".new");
    if (!text && keeper->unread[file])
        return;
    if (text && access(folder, F_OK) != 0)
        make_folders(keeper->folder);
    if (text ? write_synced(fresh.text, text) && spare_unread(keeper, file, path.text) &&
                   rename(fresh.text, path.text) == 0
             : unlink(path.text) == 0 || errno == ENOENT) {
        sync_folder(folder);
        return;
    }
    if (!keeper->has_complained)
        log_note("cannot save %s: %s; play goes on, and this is not reported again", path.text,
                 strerror(errno));
    keeper->has_complained = true;
    unlink(fresh.text);
}

static void *run(void *argument)
{
    Keeper *keeper = argument;
    pthread_mutex_lock(&keeper->lock);
    for (;;) {
        KeptFile file = 0;
        while (file < KEPT_FILES && !keeper->waiting[file])
            file++;
        if (file < KEPT_FILES) {
            char *text = keeper->texts[file];
            keeper->texts[file] = NULL;
            keeper->waiting[file] = false;
            pthread_mutex_unlock(&keeper->lock);
            store(keeper, file, text);
            free(text);
            pthread_mutex_lock(&keeper->lock);
        } else if (keeper->quitting) {
            break;
        } else {
            pthread_cond_wait(&keeper->changed, &keeper->lock);
        }
    }
    pthread_mutex_unlock(&keeper->lock);
    return NULL;
}

Keeper *keeper_start(const char *folder)
{
    Keeper *keeper = malloc(sizeof *keeper);
    int failure = ENOMEM;
    if (keeper) {
        *keeper = (Keeper){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
        snprintf(keeper->folder.text, sizeof keeper->folder.text, "%s", folder);
        failure = pthread_create(&keeper->thread, NULL, run, keeper);
        if (!failure)
            return keeper;
    }
    log_note("cannot start the thread that saves: %s", strerror(failure));
    free(keeper);
    return NULL;
}

void keeper_stop(Keeper *keeper)
{
    if (!keeper)
        return;
    pthread_mutex_lock(&keeper->lock);
    keeper->quitting = true;
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
    pthread_join(keeper->thread, NULL);
    free(keeper);
}

void keeper_write(Keeper *keeper, KeptFile file, char *text)
{
    pthread_mutex_lock(&keeper->lock);
    free(keeper->texts[file]);
    keeper->texts[file] = text;
    keeper->waiting[file] = true;
    pthread_cond_signal(&keeper->changed);
    pthread_mutex_unlock(&keeper->lock);
}

bool kept_read(const char *folder, KeptFile file, KeptReader *reader, void *result, Keeper *keeper)
{
    Path path = path_of(folder, file, "");
    TextFile read = text_file_read(path.text, FILES[file].largest);
    const char *problem = read.problem;
    bool sound = read.text ? reader(read.text, result, &problem) : read.missing;
    free(read.text);
    bool unread = !sound && (read.unreadable || problem == SEALED_TOO_NEW);
    if (keeper)
        keeper->unread[file] = unread;
    if (sound)
        return true;
    Path aside = path_of(folder, file, ".damaged");
    if (keeper && !unread && rename(path.text, aside.text) == 0)
        return log_failure("cannot use %s: %s; it is set aside as %s", path.text, problem,
                           aside.text);
    return log_failure("cannot use %s: %s", path.text, problem);
}
