#include "records/folder.h"

#include "platform/files/atomic_file.h"
#include "platform/posix/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

/* A game that was just told to end may still be writing its last save. */
enum { LOCK_TRIES = 20, LOCK_PAUSE_MS = 50 };

static const char FAILURE_MARK[] = "saves-failed";

Path folder_path(const Path *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s/%.64s", PATH_MAX - 66, folder->text, name);
    return path;
}

/* What cannot be told may be there. */
bool folder_has(const Path *folder, const char *name)
{
    struct stat status;
    return lstat(folder_path(folder, name).text, &status) == 0 ||
           (errno != ENOENT && errno != ENOTDIR);
}

Path folder_numbered(const Path *folder, const char *stem, int number)
{
    char name[64];
    snprintf(name, sizeof name, "%s-%d.db", stem, number);
    return folder_path(folder, name);
}

int folder_number_before(const Path *folder, const char *stem, int limit)
{
    int highest = 0;
    size_t length = strlen(stem);
    DIR *files = opendir(folder->text);
    for (const struct dirent *file; files && (file = readdir(files));) {
        if (strncmp(file->d_name, stem, length) != 0 || file->d_name[length] != '-')
            continue;
        char *ending = NULL;
        long number = strtol(file->d_name + length + 1, &ending, 10);
        if (strcmp(ending, ".db") == 0 && number > highest && number < limit)
            highest = (int)number;
    }
    if (files)
        closedir(files);
    return highest;
}

Path folder_next(const Path *folder, const char *stem)
{
    return folder_numbered(folder, stem, folder_number_before(folder, stem, INT_MAX) + 1);
}

static void make_folders(Path path)
{
    for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.text, 0700);
        *slash = '/';
    }
    if (mkdir(path.text, 0700) == 0)
        atomic_file_sync_folder_of(path.text);
}

/* A file system that has no locks is used without one. */
int folder_lock(const Path *folder, bool makes)
{
    if (makes)
        make_folders(*folder);
    int lock = open(folder->text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return FOLDER_MISSING;
    for (int i = 0; i < LOCK_TRIES; i++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return lock;
        poll(NULL, 0, LOCK_PAUSE_MS);
    }
    close(lock);
    return FOLDER_TAKEN;
}

int64_t folder_free_bytes(const Path *folder)
{
    struct statvfs disk;
    if (statvfs(folder->text, &disk) != 0 || disk.f_blocks == 0)
        return INT64_MAX;
    return (int64_t)(disk.f_bavail * disk.f_frsize);
}

void folder_mark_failure(const Path *folder)
{
    Path path = folder_path(folder, FAILURE_MARK);
    int mark = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (mark >= 0 && close(mark) == 0)
        atomic_file_sync_folder_of(path.text);
}

void folder_clear_failure(const Path *folder)
{
    atomic_file_remove(folder_path(folder, FAILURE_MARK).text);
}

int64_t folder_failed_at(const Path *folder)
{
    struct stat mark;
    if (stat(folder_path(folder, FAILURE_MARK).text, &mark) != 0)
        return 0;
    return mark.st_mtime + (clock_local_seconds() - time(NULL));
}
