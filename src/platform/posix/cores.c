#include "platform/posix/cores.h"

#include "base/minmax.h"
#include "checkers/engine.h"

#include <pthread.h>
#include <sched.h>

int cores_count(void)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return min_int(count, CHECKERS_MOST_THREADS);
}

void cores_run(int threads, void *(*work)(void *context), void *context)
{
    pthread_t helpers[CHECKERS_MOST_THREADS];
    int running = 1;
    while (running < min_int(threads, CHECKERS_MOST_THREADS) &&
           pthread_create(&helpers[running], NULL, work, context) == 0)
        running++;
    work(context);
    while (--running > 0)
        pthread_join(helpers[running], NULL);
}
