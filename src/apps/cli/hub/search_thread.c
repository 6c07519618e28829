#include "apps/cli/hub/search_thread.h"

#include "apps/cli/hub/protocol.h"
#include "platform/posix/clock.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

enum { SILENT_MICROSECONDS = 50000 }; /* the first depths go by too fast to be worth a line */

static void send_info(const SearchThread *search, const CheckersAnswer *answer)
{
    double seconds = (double)(clock_microseconds() - search->started + 1) / 1e6;
    flockfile(stdout);
    printf("info depth=%d score=%.2f nodes=%" PRIu64 " time=%.3f nps=%.1f pv=\"", answer->depth,
           (double)answer->score / CHECKERS_SCORE_MAN, answer->nodes, seconds,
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

static void *run_search(void *argument)
{
    SearchThread *search = argument;
    checkers_choose_move(&search->request, &search->answer);
    if (!search->held)
        send_answer(search);
    return NULL;
}

void search_thread_start(SearchThread *search, const CheckersRequest *request, bool held)
{
    *search = (SearchThread){.request = *request, .started = clock_microseconds(), .held = held};
    search->request.stop = &search->stop;
    search->request.on_progress = send_progress;
    search->request.context = search;
    if (held)
        search->request.limits = (CheckersLimits){.depth = INT_MAX};
    search->running = pthread_create(&search->thread, NULL, run_search, search) == 0;
    if (!search->running) { /* then nothing could stop it, so it keeps to its limits */
        search->held = false;
        search->request.limits = request->limits;
        run_search(search);
    }
}

void search_thread_end(SearchThread *search, SearchEnd how)
{
    if (!search->running)
        return;
    /* The first three levels end within milliseconds, and cut short they would not be themselves.
     */
    if ((how != SEARCH_AWAIT || search->held) && search->request.level == CHECKERS_MASTER)
        atomic_store(&search->stop, true);
    pthread_join(search->thread, NULL);
    if (search->held && how != SEARCH_DISCARD)
        send_answer(search);
    search->running = search->held = false;
}
