#include "platform/posix/file_batch.h"

#include "platform/posix/atomic_file.h"
#include "platform/posix/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char DRAFT[] = "batch.new", BATCH[] = "batch";

static Path path_in(const char *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.*s/%.*s", PATH_MAX - NAME_MAX - 2, folder, NAME_MAX,
             name);
    return path;
}

/* An empty file stands for one that is to go. Either step can be made twice. */
static bool put_in_place(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) != 0)
        return false;
    if (status.st_size == 0)
        return atomic_file_remove(to) && unlink(from) == 0;
    return rename(from, to) == 0;
}

/* Removes the folder, and moves its files into `destination` unless that is NULL. */
static bool empty_out(const char *path, const char *destination)
{
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT || errno == ENOTDIR;
    bool sound = true;
    for (const struct dirent *entry; sound && (entry = readdir(folder));) {
        Path from = path_in(path, entry->d_name);
        if (entry->d_name[0] != '.')
            sound = destination ? put_in_place(from.text, path_in(destination, entry->d_name).text)
                                : unlink(from.text) == 0;
    }
    int cause = errno;
    closedir(folder);
    errno = cause;
    return sound && atomic_file_sync_folder_of(path) && rmdir(path) == 0 &&
           atomic_file_sync_folder_of(path);
}

bool file_batch_finish(const char *folder)
{
    return empty_out(path_in(folder, BATCH).text, folder) &&
           empty_out(path_in(folder, DRAFT).text, NULL);
}

bool file_batch_write(const char *folder, const BatchFile *files, int count)
{
    Path draft = path_in(folder, DRAFT);
    bool sound = file_batch_finish(folder) && mkdir(draft.text, 0700) == 0;
    for (const BatchFile *file = files; sound && file < files + count; file++)
        sound = atomic_file_write(path_in(draft.text, file->name).text,
                                  file->bytes.data ? (const void *)file->bytes.data : "",
                                  file->bytes.size, NULL);
    if (sound && rename(draft.text, path_in(folder, BATCH).text) == 0)
        return atomic_file_sync_folder_of(draft.text) && file_batch_finish(folder);
    int cause = errno;
    empty_out(draft.text, NULL);
    errno = cause;
    return false;
}
