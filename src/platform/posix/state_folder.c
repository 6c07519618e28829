#include "platform/posix/state_folder.h"

#include "platform/posix/atomic_file.h"
#include "platform/posix/binary_file.h"
#include "platform/posix/file_batch.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"
#include "storage/envelope.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A game that was just told to end may still be writing its last save. */
enum { LOCK_TRIES = 20, LOCK_PAUSE_MS = 50 };

static Path path_of(const StateFolder *folder, StateFile file, const char *ending)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s/%s%s", PATH_MAX - 32, folder->path.text,
             STORED_FILES[file].name, ending);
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
    if (folder->lock >= 0 && !file_batch_finish(folder->path.text))
        log_note("cannot finish replacing the files in %s: %s", folder->path.text, strerror(errno));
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
    make_folders(folder->path);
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

static bool note_reading(StateFolder *folder, StateFile file, bool sound, bool unreadable,
                         const char *problem)
{
    bool unread = !sound && (unreadable || problem == ENVELOPE_TOO_NEW);
    folder->unread[file] = unread;
    if (sound)
        return true;
    Path path = path_of(folder, file, "");
    Path aside = path_of(folder, file, ".damaged");
    if (folder->writable && !unread && rename(path.text, aside.text) == 0)
        return log_failure("cannot use %s: %s; it is set aside as %s", path.text, problem,
                           aside.text);
    return log_failure("cannot use %s: %s", path.text, problem);
}

bool state_folder_read(StateFolder *folder, StateFile file, StateParser *parse, void *result)
{
    TextFile read = text_file_read(path_of(folder, file, "").text, STORED_FILES[file].largest);
    const char *problem = read.problem;
    bool sound = read.text ? parse(read.text, result, &problem) : read.missing;
    free(read.text);
    return note_reading(folder, file, sound, read.unreadable, problem);
}

static bool read_whole(const StateFolder *folder, StateFile file, Bytes *bytes)
{
    Path path = path_of(folder, file, "");
    *bytes = (Bytes){0};
    if (access(path.text, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return true;
    bytes->data = binary_file_read(path.text, STORED_FILES[file].largest, &bytes->size);
    return bytes->data != NULL;
}

Bytes state_folder_read_bytes(StateFolder *folder, StateFile file)
{
    Bytes bytes;
    const char *problem = "it cannot be read";
    bool is_read = read_whole(folder, file, &bytes);
    bool sound = is_read && (!bytes.data || STORED_FILES[file].check(bytes, &problem));
    if (note_reading(folder, file, sound, !is_read, problem))
        return bytes;
    free(bytes.data);
    return (Bytes){0};
}

bool state_folder_copy(const StateFolder *folder, StateFile file, Bytes *bytes)
{
    *bytes = (Bytes){0};
    return folder->unread[file] || read_whole(folder, file, bytes);
}

static bool set_aside_if_unread(StateFolder *folder, StateFile file)
{
    if (folder->unread[file] &&
        rename(path_of(folder, file, "").text, path_of(folder, file, ".unread").text) != 0 &&
        errno != ENOENT)
        return false;
    folder->unread[file] = false;
    return true;
}

bool state_folder_replace(StateFolder *folder, const FileSet *files)
{
    if (folder->writable && !holds_lock(folder))
        lock_late(folder);
    if (!folder->writable)
        return log_failure("cannot change %s: another game is using it", folder->path.text);
    BatchFile batch[STATE_FILES];
    int count = 0;
    bool sound = folder->lock >= 0;
    for (StateFile file = 0; sound && file < STATE_FILES; file++) {
        if (files->chosen[file]) {
            batch[count++] = (BatchFile){STORED_FILES[file].name, files->bytes[file]};
            sound = set_aside_if_unread(folder, file);
        }
    }
    if (!sound || !file_batch_write(folder->path.text, batch, count))
        return log_failure("cannot change %s: %s", folder->path.text, strerror(errno));
    for (StateFile file = 0; file < STATE_FILES; file++)
        if (files->chosen[file])
            folder->failures[file] = 0;
    return true;
}
