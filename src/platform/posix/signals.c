#include "platform/posix/signals.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { SECONDS_TO_QUIT = 3 }; /* less than the unit's TimeoutStopSec */

/* An eventfd adds up what it is given, and no number of reloads comes to this. */
static const eventfd_t QUIT = UINT64_C(1) << 62;

static sigset_t caught_signals(void)
{
    sigset_t caught;
    sigemptyset(&caught);
    sigaddset(&caught, SIGTERM);
    sigaddset(&caught, SIGINT);
    sigaddset(&caught, SIGHUP);
    return caught;
}

static void *run(void *argument)
{
    int requests = *(const int *)argument;
    sigset_t caught = caught_signals();
    for (int number = 0; sigwait(&caught, &number) == 0 && number == SIGHUP;)
        eventfd_write(requests, 1);
    eventfd_write(requests, QUIT);
    sleep(SECONDS_TO_QUIT);
    alarm(1); /* for when the log is what hangs */
    log_note("ending now: the disk, the output or the X server has not answered for %d seconds",
             SECONDS_TO_QUIT);
    _exit(EXIT_FAILURE);
}

int signals_start(void)
{
    static int requests;
    sigset_t caught = caught_signals();
    pthread_sigmask(SIG_BLOCK, &caught, NULL); /* later threads inherit this */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is one more way for a save to fail */
    pthread_t thread = 0;
    requests = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    int failure = requests < 0 ? errno : pthread_create(&thread, NULL, run, &requests);
    if (failure) {
        log_note("cannot start the thread that takes signals: %s", strerror(failure));
        return -1;
    }
    pthread_detach(thread);
    return requests;
}

SignalRequest signals_next(int descriptor)
{
    eventfd_t sum = 0;
    if (eventfd_read(descriptor, &sum) != 0)
        return SIGNAL_NONE;
    return sum >= QUIT ? SIGNAL_QUIT : SIGNAL_RELOAD;
}
