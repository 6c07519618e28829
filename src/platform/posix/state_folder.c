#include "platform/posix/state_folder.h"

#include "platform/posix/atomic_file.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"
#include "storage/counts.h"
#include "storage/envelope.h"
#include "storage/overrides.h"
#include "storage/saved_game.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A game that was just told to end may still be writing its last save. */
enum { LOCK_TRIES = 20, LOCK_PAUSE_MS = 50 };

static const struct {
    const char *name;
    size_t largest;
} FILES[STATE_FILES] = {[STATE_GAME] = {"game", SAVE_LARGEST},
                        [STATE_COUNTS] = {"counts", COUNTS_LARGEST},
                        [STATE_SETTINGS] = {"settings", OVERRIDES_LARGEST}};

static Path path_of(const StateFolder *folder, StateFile file, const char *ending)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s/%s%s", PATH_MAX - 32, folder->path.text,
             FILES[file].name, ending);
    return path;
}

void state_folder_unlock(StateFolder *folder)
{
    if (folder->lock >= 0)
        close(folder->lock);
    folder->lock = -1;
}

static void leave_to_other_game(StateFolder *folder)
{
    log_note("another game is using %s, so this one stores nothing; give it its own --state-dir",
             folder->path.text);
    folder->writable = false;
    state_folder_unlock(folder);
}

/* A file system that has no locks is used without one. */
static bool is_locked_by_another(int descriptor)
{
    for (int i = 0; i < LOCK_TRIES; i++) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return false;
        poll(NULL, 0, LOCK_PAUSE_MS);
    }
    return true;
}

void state_folder_lock(StateFolder *folder)
{
    folder->writable = true;
    folder->lock = open(folder->path.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder->lock >= 0 && is_locked_by_another(folder->lock))
        leave_to_other_game(folder);
}

static void make_folders(Path path)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    mkdir(path.text, 0700);
}

/* The folder may have been missing at the start, or been removed since. */
static bool holds_lock(const StateFolder *folder)
{
    struct stat held;
    struct stat named;
    return fstat(folder->lock, &held) == 0 && stat(folder->path.text, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* Files that have appeared were stored by another game, and ours would replace them unseen. */
static void lock_late(StateFolder *folder)
{
    state_folder_unlock(folder);
    state_folder_lock(folder);
    for (StateFile file = 0; file < STATE_FILES && folder->lock >= 0; file++)
        if (!folder->unread[file] && access(path_of(folder, file, "").text, F_OK) == 0)
            leave_to_other_game(folder);
}

static bool replace(StateFolder *folder, StateFile file, const char *text)
{
    Path path = path_of(folder, file, "");
    if (!text)
        return folder->unread[file] || atomic_file_remove(path.text);
    Path aside = path_of(folder, file, ".unread");
    bool sets_aside = folder->unread[file];
    if (!atomic_file_write(path.text, text, strlen(text), sets_aside ? aside.text : NULL))
        return false;
    if (sets_aside && access(aside.text, F_OK) == 0)
        log_note("%s is set aside as %s", path.text, aside.text);
    folder->unread[file] = false;
    return true;
}

static bool write_file(StateFolder *folder, StateFile file, const char *text)
{
    if (folder->writable && !holds_lock(folder)) {
        if (!text)
            return true; /* whatever is there is not ours */
        make_folders(folder->path);
        lock_late(folder);
    }
    return !folder->writable || (folder->lock >= 0 && replace(folder, file, text));
}

bool state_folder_write(StateFolder *folder, StateFile file, const char *text)
{
    bool written = write_file(folder, file, text);
    folder->failures[file] = written ? 0 : errno;
    if (written)
        return true;
    const char *cause = strerror(errno);
    if (!folder->has_complained)
        log_note("cannot save %s: %s; play goes on, and this is not reported again",
                 path_of(folder, file, "").text, cause);
    folder->has_complained = true;
    return false;
}

bool state_folder_read(StateFolder *folder, StateFile file, StateParser *parse, void *result)
{
    Path path = path_of(folder, file, "");
    TextFile read = text_file_read(path.text, FILES[file].largest);
    const char *problem = read.problem;
    bool sound = read.text ? parse(read.text, result, &problem) : read.missing;
    free(read.text);
    bool unread = !sound && (read.unreadable || problem == ENVELOPE_TOO_NEW);
    folder->unread[file] = unread;
    if (sound)
        return true;
    Path aside = path_of(folder, file, ".damaged");
    if (folder->writable && !unread && rename(path.text, aside.text) == 0)
        return log_failure("cannot use %s: %s; it is set aside as %s", path.text, problem,
                           aside.text);
    return log_failure("cannot use %s: %s", path.text, problem);
}
