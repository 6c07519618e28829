#include "apps/kiosk/clock_trust.h"

#include "platform/posix/log.h"
#include "records/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Setting a fast clock right also takes it back. */
enum { SLACK_SECONDS = 3600 };

ClockHistory clock_history_read(const Path *state_folder)
{
    ClockHistory history = {0};
    snprintf(history.stamp.text, sizeof history.stamp.text, "%.*s/clock-behind", PATH_MAX / 2,
             state_folder->text);
    Path records = folder_path(state_folder, RECORDS_FILE);
    const char *const evidence[] = {"/proc/self/exe", state_folder->text, records.text,
                                    history.stamp.text};
    for (size_t i = 0; i < sizeof evidence / sizeof *evidence; i++) {
        struct stat file;
        if (stat(evidence[i], &file) == 0 && file.st_mtime > history.seen_at)
            history.seen_at = file.st_mtime;
    }
    history.was_behind = time(NULL) + SLACK_SECONDS < history.seen_at;
    return history;
}

ClockTrust clock_trust(const ClockHistory *history, const HelperFacts *facts)
{
    if (history->was_changed || (facts && facts->clock_is_set))
        return CLOCK_TRUSTED;
    if (history->was_behind)
        return CLOCK_BEHIND;
    return facts && !facts->has_clock_chip ? CLOCK_UNSET : CLOCK_TRUSTED;
}

/* Making and removing the stamp brings the folder's own time up to date with a corrected clock. */
void clock_history_store(const ClockHistory *history, ClockTrust trust)
{
    if (history->seen_at <= time(NULL) && !history->was_behind)
        return;
    const struct timespec seen[] = {{.tv_sec = history->seen_at}, {.tv_sec = history->seen_at}};
    int stamp = open(history->stamp.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (stamp < 0 || (trust == CLOCK_BEHIND ? futimens(stamp, seen) : unlink(history->stamp.text)))
        log_note("cannot change %s: %s", history->stamp.text, strerror(errno));
    if (stamp >= 0)
        close(stamp);
}
