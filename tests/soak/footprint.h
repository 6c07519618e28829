/* What this process holds, and whether that grows. */
#ifndef SOAK_USAGE_H
#define SOAK_USAGE_H

#include "support/unit.h"

#include <dirent.h>
#include <malloc.h>

enum {
    USAGE_HEAP_KIB,
    USAGE_RESIDENT_KIB,
    USAGE_MAPPED_FILES,
    USAGE_DESCRIPTORS,
    USAGE_THREADS,
    USAGE_FILES,
    USAGE_FILE_BYTES,
    USAGES
};

typedef struct {
    long of[USAGES];
} Usage;

/* The slack is for what an allocator keeps, and for the digits of the counts. */
static const struct {
    const char *name;
    long slack;
} USAGE_KINDS[USAGES] = {{"heap KiB", 8}, {"own KiB", 512}, {"mappings", 0},     {"descriptors", 0},
                         {"threads", 0},  {"files", 0},     {"their bytes", 512}};

static inline long entries_in(const char *path)
{
    long count = 0;
    DIR *folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += entry->d_name[0] != '.';
    assert_true(folder && closedir(folder) == 0);
    return count;
}

static inline long own_resident_kib(void)
{
    long kib = 0;
    FILE *status = fopen("/proc/self/status", "re");
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, "RssAnon:", strlen("RssAnon:")) == 0)
            kib = strtol(line + strlen("RssAnon:"), NULL, 10);
    fclose(status);
    assert_true(kib > 0);
    return kib;
}

static inline Usage usage_now(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (Usage){{(long)(heap.uordblks + heap.hblkhd) / 1024, own_resident_kib(),
                    entries_in("/proc/self/map_files"), entries_in("/proc/self/fd"),
                    entries_in("/proc/self/task")}};
}

static inline void usage_print_heading(const char *first)
{
    printf("%8s", first);
    for (int kind = 0; kind < USAGES; kind++)
        printf("%13s", USAGE_KINDS[kind].name);
    putchar('\n');
}

static inline void usage_print(long first, const Usage *usage)
{
    printf("%8ld", first);
    for (int kind = 0; kind < USAGES; kind++)
        printf("%13ld", usage->of[kind]);
    putchar('\n');
    fflush(stdout);
}

/* Nothing later may pass the most that the first quarter held. */
static inline void assert_usage_is_flat(const Usage *usages, int count)
{
    for (int kind = 0; kind < USAGES; kind++) {
#ifdef __SANITIZE_THREAD__
        if (kind == USAGE_RESIDENT_KIB) /* most of it is then the sanitizer's history */
            continue;
#endif
        long most = 0;
        for (int i = 0; i < count; i++) {
            long used = usages[i].of[kind];
            if (i < count / 4)
                most = used > most ? used : most;
            else if (used > most + USAGE_KINDS[kind].slack)
                fail_msg("%s grew from %ld to %ld", USAGE_KINDS[kind].name, most, used);
        }
    }
}

#endif
