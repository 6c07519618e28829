/* The processor's cores. */
#ifndef PLATFORM_POSIX_CORES_H
#define PLATFORM_POSIX_CORES_H

/* How many this process may run on; at least 1. */
int cores_count(void);

/* Runs `work` on so many threads, of which the caller's is one, and waits for them all. There may
 * be fewer, so each should take its tasks from a common list. */
void cores_run(int threads, void *(*work)(void *context), void *context);

#endif
