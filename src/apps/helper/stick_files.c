#include "apps/helper/stick_files.h"

#include "base/utf8.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* FAT holds no more in a folder, and a damaged one may go round in a circle. */
enum { MAX_ENTRIES = 65536 };

/* So that a game gone wrong could neither read the owner's papers nor leave a program behind. CSV
 * is read for a club's members. */
static const char READABLE[] = ".ckbackup .cksetup .png .jpg .jpeg .pdn .csv";
static const char WRITABLE[] = ".ckbackup .cksetup .csv .html .pdn";

/* Always the same, so that one left by a stick pulled out early is cleared away by the next. */
static const char DRAFT[] = ".checkers-kiosk.part";

static bool ends_as_one_of(const char *name, const char *endings)
{
    const char *ending = strrchr(name, '.');
    for (const char *word = endings; ending && *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length == strlen(ending) && strncasecmp(word, ending, length) == 0)
            return true;
        word += length;
    }
    return false;
}

/* The leading dot also leaves out the "._" file that a Mac puts beside each. */
static bool is_plain_name(const char *name)
{
    for (const char *letter = name; *letter; letter++)
        if ((unsigned char)*letter < ' ' || strchr("/\\:*?\"<>|\x7F", *letter))
            return false;
    return *name != '.' && utf8_is_valid(name, strlen(name));
}

bool stick_may_read(const char *name)
{
    return is_plain_name(name) && ends_as_one_of(name, READABLE);
}

bool stick_may_write(const char *name)
{
    return is_plain_name(name) && ends_as_one_of(name, WRITABLE);
}

bool stick_holds_update(const char *name)
{
    return is_plain_name(name) && ends_as_one_of(name, ".raucb");
}

static bool comes_before(const StickFile *a, const StickFile *b)
{
    return a->changed_at != b->changed_at ? a->changed_at > b->changed_at
                                          : strcmp(a->name, b->name) > 0;
}

/* `files` has room for one more than are kept. Returns their new number. */
static size_t insert(StickFile *files, size_t count, const char *name, const struct stat *facts)
{
    StickFile file = {.size = facts->st_size, .changed_at = facts->st_mtime};
    snprintf(file.name, sizeof file.name, "%s", name);
    size_t at = count;
    for (; at > 0 && comes_before(&file, &files[at - 1]); at--)
        files[at] = files[at - 1];
    files[at] = file;
    return count < MAX_STICK_FILES ? count + 1 : count;
}

/* The folder stays open when these are closed. */
static DIR *open_entries(int folder)
{
    int own = fcntl(folder, F_DUPFD_CLOEXEC, 0);
    DIR *entries = own >= 0 ? fdopendir(own) : NULL;
    if (!entries && own >= 0)
        close(own);
    return entries;
}

static JobResult list_entries(DIR *entries, const char *endings, Bytes *files)
{
    size_t count = 0;
    for (int i = 0; i < MAX_ENTRIES; i++) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry && errno)
            return stick_failure("list");
        if (!entry)
            break;
        struct stat facts;
        if ((stick_may_read(entry->d_name) || stick_holds_update(entry->d_name)) &&
            ends_as_one_of(entry->d_name, endings) &&
            fstatat(dirfd(entries), entry->d_name, &facts, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(facts.st_mode))
            count = insert((StickFile *)files->data, count, entry->d_name, &facts);
    }
    files->size = count * sizeof(StickFile);
    return RESULT_DONE;
}

JobResult stick_list(int folder, const char *endings, Bytes *files)
{
    StickFile *list = calloc(MAX_STICK_FILES + 1, sizeof *list);
    files->data = (uint8_t *)list;
    DIR *entries = files->data ? open_entries(folder) : NULL;
    JobResult result = entries ? list_entries(entries, endings, files) : stick_failure("list");
    if (entries)
        closedir(entries);
    return result;
}

static JobResult read_whole(int file, int64_t most, Bytes *bytes)
{
    struct stat facts;
    if (fstat(file, &facts) != 0)
        return stick_failure("read");
    if (facts.st_size > most)
        return RESULT_TOO_LARGE;
    size_t size = (size_t)facts.st_size;
    bytes->data = malloc(size + 1);
    if (!bytes->data)
        return stick_failure("read");
    while (bytes->size < size) {
        errno = EIO; /* for a file that is shorter than it says */
        ssize_t length = read(file, bytes->data + bytes->size, size - bytes->size);
        if (length <= 0)
            return stick_failure("read");
        bytes->size += (size_t)length;
    }
    return RESULT_DONE;
}

JobResult stick_open_file(int folder, const char *name, int *file)
{
    struct stat facts;
    *file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (*file < 0 || fstat(*file, &facts) != 0)
        return errno == ENOENT || errno == ELOOP ? RESULT_NO_FILE : stick_failure("read");
    return S_ISREG(facts.st_mode) ? RESULT_DONE : RESULT_NO_FILE;
}

JobResult stick_read(int folder, const char *name, int64_t most, Bytes *bytes)
{
    int file = -1;
    JobResult result = stick_open_file(folder, name, &file);
    if (result == RESULT_DONE)
        result = read_whole(file, most, bytes);
    close(file);
    return result;
}

static bool write_synced(int file, Bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t length = write(file, bytes.data + done, bytes.size - done);
        if (length < 0)
            return false;
        done += (size_t)length;
    }
    return fsync(file) == 0;
}

/* Linux's vfat ignores the case of ASCII letters only. It would put "É" beside "é", and Windows
 * would then open one file for both. False, with errno set, also if the folder cannot be read. */
static bool is_new_name(int folder, const char *name)
{
    DIR *entries = open_entries(folder);
    if (!entries)
        return false;
    int cause = 0;
    for (int i = 0; !cause && i < MAX_ENTRIES; i++) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry) {
            cause = errno;
            break;
        }
        cause = utf8_equal_in_any_case(entry->d_name, name) ? EEXIST : 0;
    }
    closedir(entries);
    errno = cause;
    return !cause;
}

/* The kernel has the last word on the name, since a file also goes by a short one such as
 * BUDGET~1.CSV. FAT keeps a file's size beside its name, so it is synced again under the new one.
 */
JobResult stick_write(int folder, const char *name, Bytes bytes)
{
    if (!is_new_name(folder, name))
        return stick_failure("write to");
    unlinkat(folder, DRAFT, 0);
    int file = openat(folder, DRAFT, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return stick_failure("write to");
    bool is_written = write_synced(file, bytes) &&
                      renameat2(folder, DRAFT, folder, name, RENAME_NOREPLACE) == 0 &&
                      fsync(file) == 0 && fsync(folder) == 0;
    JobResult result = is_written ? RESULT_DONE : stick_failure("write to");
    close(file);
    if (!is_written)
        unlinkat(folder, DRAFT, 0);
    return result;
}
