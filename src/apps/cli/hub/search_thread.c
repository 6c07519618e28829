#include "apps/cli/hub/search_thread.h"

#include "apps/cli/hub/protocol.h"
#include "checkers/engine.h"
#include "platform/posix/clock.h"

#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { SILENT_MICROSECONDS = 50000 }; /* the first depths go by too fast to be worth a line */

static void send_info(const SearchThread *search, const CheckersAnswer *answer)
{
    double seconds = (double)(clock_microseconds() - search->started + 1) / 1e6;
    flockfile(stdout);
    printf("info depth=%d score=%.2f nodes=%" PRIu64 " time=%.3f nps=%.1f pv=\"", answer->depth,
           hub_dialect_score(search->dialect, answer->score), answer->nodes, seconds,
           (double)answer->nodes / seconds / 1e6);
    for (int i = 0; i < answer->line_length; i++)
        printf("%s%s", i ? " " : "", hub_move_text(&answer->line[i]).text);
    puts("\"");
    funlockfile(stdout);
}

static void send_progress(void *context, const CheckersAnswer *so_far)
{
    const SearchThread *search = context;
    if (clock_microseconds() - search->started < SILENT_MICROSECONDS)
        return;
    send_info(search, so_far);
    fflush(stdout);
}

static void send_answer(const SearchThread *search)
{
    const CheckersAnswer *answer = &search->answer;
    flockfile(stdout);
    send_info(search, answer);
    printf("done move=%s", hub_move_text(&answer->move).text);
    if (answer->line_length > 1)
        printf(" ponder=%s", hub_move_text(&answer->line[1]).text);
    putchar('\n');
    fflush(stdout);
    funlockfile(stdout);
}

typedef struct {
    atomic_bool *stop;
    int search_ended; /* an eventfd */
} OutputWatch;

/* The end of the input is no sign that the client has gone: a script sends all its commands and
 * then waits for the answers. With no events asked for, poll reports only a lost reader. */
static void *watch_output(void *argument)
{
    const OutputWatch *watch = argument;
    struct pollfd watched[] = {{.fd = STDOUT_FILENO},
                               {.fd = watch->search_ended, .events = POLLIN}};
    if (poll(watched, 2, -1) > 0 && watched[0].revents)
        atomic_store(watch->stop, true);
    return NULL;
}

static void *run_search(void *argument)
{
    SearchThread *search = argument;
    OutputWatch watch = {&search->stop, eventfd(0, EFD_CLOEXEC)};
    pthread_t watcher;
    bool watching =
        watch.search_ended >= 0 && pthread_create(&watcher, NULL, watch_output, &watch) == 0;
    checkers_choose_move(&search->request, &search->answer);
    if (!search->endless)
        send_answer(search);
    if (watching) {
        eventfd_write(watch.search_ended, 1);
        pthread_join(watcher, NULL);
    }
    if (watch.search_ended >= 0)
        close(watch.search_ended);
    return NULL;
}

void search_thread_start(SearchThread *search, const CheckersRequest *request, HubDialect dialect,
                         bool endless)
{
    *search = (SearchThread){.request = *request,
                             .dialect = dialect,
                             .started = clock_microseconds(),
                             .endless = endless};
    search->request.stop = &search->stop;
    search->request.on_progress = send_progress;
    search->request.context = search;
    if (endless)
        search->request.limits = (CheckersLimits){.depth = INT_MAX};
    search->running = pthread_create(&search->thread, NULL, run_search, search) == 0;
    if (!search->running) { /* then nothing could stop it, so it keeps to its limits */
        search->endless = false;
        search->request.limits = request->limits;
        run_search(search);
    }
}

void search_thread_end(SearchThread *search, SearchEnd how)
{
    if (!search->running)
        return;
    /* The other levels end within milliseconds, and cut short they would not be themselves. */
    if ((how != SEARCH_AWAIT || search->endless) &&
        checkers_level_needs_master(search->request.level))
        atomic_store(&search->stop, true);
    pthread_join(search->thread, NULL);
    if (search->endless && how != SEARCH_DISCARD)
        send_answer(search);
    search->running = search->endless = false;
}
