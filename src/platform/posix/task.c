#include "platform/posix/task.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct Task {
    void (*work)(void *argument);
    void *argument;
    int done;
    pthread_t thread;
};

static void *run(void *argument)
{
    Task *task = argument;
    task->work(task->argument);
    eventfd_write(task->done, 1);
    return NULL;
}

Task *task_start(void (*work)(void *argument), void *argument)
{
    Task *task = malloc(sizeof *task);
    int failure = ENOMEM;
    if (task) {
        *task = (Task){work, argument, .done = eventfd(0, EFD_CLOEXEC)};
        failure = task->done < 0 ? errno : pthread_create(&task->thread, NULL, run, task);
        if (!failure)
            return task;
        close(task->done);
    }
    log_note("cannot start a thread: %s", strerror(failure));
    free(task);
    return NULL;
}

int task_descriptor(const Task *task)
{
    return task->done;
}

bool task_finish(Task *task, int milliseconds)
{
    if (poll(&(struct pollfd){task->done, POLLIN, 0}, 1, milliseconds) != 1)
        return false;
    pthread_join(task->thread, NULL);
    close(task->done);
    free(task);
    return true;
}
