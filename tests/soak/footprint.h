/* What this process holds, and whether that grows. */
#ifndef SOAK_FOOTPRINT_H
#define SOAK_FOOTPRINT_H

#include "support/unit.h"

#include <dirent.h>
#include <malloc.h>

enum {
    FOOTPRINT_HEAP_KIB,
    FOOTPRINT_RESIDENT_KIB,
    FOOTPRINT_MAPPED_FILES,
    FOOTPRINT_DESCRIPTORS,
    FOOTPRINT_THREADS,
    FOOTPRINT_FILES,
    FOOTPRINTS
};

typedef struct {
    long of[FOOTPRINTS];
} Footprint;

/* The slack is for what an allocator keeps, and for the snapshot that a real midnight brings. */
static const struct {
    const char *name;
    long slack;
} FOOTPRINT_KINDS[FOOTPRINTS] = {{"heap KiB", 8},    {"own KiB", 512}, {"mappings", 0},
                                 {"descriptors", 0}, {"threads", 0},   {"files", 1}};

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

static inline Footprint footprint_now(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (Footprint){{(long)(heap.uordblks + heap.hblkhd) / 1024, own_resident_kib(),
                        entries_in("/proc/self/map_files"), entries_in("/proc/self/fd"),
                        entries_in("/proc/self/task")}};
}

static inline void footprint_print_heading(const char *first)
{
    printf("%8s", first);
    for (int kind = 0; kind < FOOTPRINTS; kind++)
        printf("%13s", FOOTPRINT_KINDS[kind].name);
    putchar('\n');
}

static inline void footprint_print(long first, const Footprint *footprint)
{
    printf("%8ld", first);
    for (int kind = 0; kind < FOOTPRINTS; kind++)
        printf("%13ld", footprint->of[kind]);
    putchar('\n');
    fflush(stdout);
}

/* Nothing later may pass the most that the first quarter held. */
static inline void assert_footprint_is_flat(const Footprint *footprints, int count)
{
    for (int kind = 0; kind < FOOTPRINTS; kind++) {
#ifdef __SANITIZE_THREAD__
        if (kind == FOOTPRINT_RESIDENT_KIB) /* most of it is then the sanitizer's history */
            continue;
#endif
        long most = 0;
        for (int i = 0; i < count; i++) {
            long used = footprints[i].of[kind];
            if (i < count / 4)
                most = used > most ? used : most;
            else if (used > most + FOOTPRINT_KINDS[kind].slack)
                fail_msg("%s grew from %ld to %ld", FOOTPRINT_KINDS[kind].name, most, used);
        }
    }
}

#endif
