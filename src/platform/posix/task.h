/* One piece of slow work, on a thread that exists only while it runs. */
#ifndef PLATFORM_POSIX_TASK_H
#define PLATFORM_POSIX_TASK_H

#include <stdbool.h>

typedef struct Task Task;

/* NULL, with the cause logged, on failure. */
Task *task_start(void (*work)(void *argument), void *argument);

/* Readable once the work is done. */
int task_descriptor(const Task *task);

/* Waits at most this long. True, and the task is freed, if the work is done. */
bool task_finish(Task *task, int milliseconds);

#endif
