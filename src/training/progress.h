/* A progress bar on standard error; in a log, a line for each tenth. Threads may share one. */
#ifndef TRAINING_PROGRESS_H
#define TRAINING_PROGRESS_H

#include <stdatomic.h>
#include <stdint.h>

typedef struct {
    const char *title; /* NULL to show nothing */
    uint64_t total;
    int64_t started;
    _Atomic uint64_t done;
} Progress;

void progress_start(Progress *progress, const char *title, uint64_t total);
void progress_add(Progress *progress, uint64_t amount);

#endif
