#include "training/progress.h"

#include "platform/posix/clock.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

void progress_start(Progress *progress, const char *title, uint64_t total)
{
    *progress = (Progress){.title = title, .total = total, .started = clock_milliseconds()};
}

void progress_add(Progress *progress, uint64_t amount)
{
    enum { WIDTH = 25 };
    uint64_t before = atomic_fetch_add(&progress->done, amount);
    if (!progress->title || before >= progress->total)
        return;
    uint64_t done = before + amount < progress->total ? before + amount : progress->total;
    int percent = (int)(100 * done / progress->total);
    int percent_before = (int)(100 * before / progress->total);
    if (percent == percent_before)
        return;
    bool live = isatty(STDERR_FILENO);
    int seconds = (int)((clock_milliseconds() - progress->started) / 1000);
    if (live || percent / 10 > percent_before / 10)
        fprintf(stderr, "%s [%-*.*s] %3d%%  %d:%02d%c", progress->title, WIDTH,
                percent * WIDTH / 100, "#########################", percent, seconds / 60,
                seconds % 60, live && percent < 100 ? '\r' : '\n');
}
