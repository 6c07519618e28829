#include "apps/cli/hub/search_thread.h"

#include "apps/cli/hub/protocol.h"
#include "platform/posix/clock.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

enum { SILENT_MICROSECONDS = 50000 }; /* the first depths go by too fast to be worth a line */

static void send_info(const Thinking *thinking, const CheckersAnswer *answer)
{
    double seconds = (double)(clock_microseconds() - thinking->started + 1) / 1e6;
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
    const Thinking *thinking = context;
    if (clock_microseconds() - thinking->started < SILENT_MICROSECONDS)
        return;
    send_info(thinking, so_far);
    fflush(stdout);
}

static void send_answer(const Thinking *thinking)
{
    const CheckersAnswer *answer = &thinking->answer;
    flockfile(stdout);
    send_info(thinking, answer);
    printf("done move=%s", hub_move_text(&answer->move).text);
    if (answer->line_length > 1)
        printf(" ponder=%s", hub_move_text(&answer->line[1]).text);
    putchar('\n');
    fflush(stdout);
    funlockfile(stdout);
}

static void *think(void *argument)
{
    Thinking *thinking = argument;
    checkers_choose_move(&thinking->request, &thinking->answer);
    if (!thinking->held)
        send_answer(thinking);
    return NULL;
}

void thinking_start(Thinking *thinking, const CheckersRequest *request, bool held)
{
    *thinking = (Thinking){.request = *request, .started = clock_microseconds(), .held = held};
    thinking->request.stop = &thinking->stop;
    thinking->request.on_progress = send_progress;
    thinking->request.context = thinking;
    if (held)
        thinking->request.limits = (CheckersLimits){.depth = INT_MAX};
    thinking->running = pthread_create(&thinking->thread, NULL, think, thinking) == 0;
    if (!thinking->running) { /* then nothing could stop it, so it keeps to its limits */
        thinking->held = false;
        thinking->request.limits = request->limits;
        think(thinking);
    }
}

void thinking_end(Thinking *thinking, ThinkingEnd how)
{
    if (!thinking->running)
        return;
    /* The first three levels end within milliseconds, and cut short they would not be themselves.
     */
    if ((how != THINKING_AWAIT || thinking->held) && thinking->request.level == CHECKERS_MASTER)
        atomic_store(&thinking->stop, true);
    pthread_join(thinking->thread, NULL);
    if (thinking->held && how != THINKING_DISCARD)
        send_answer(thinking);
    thinking->running = thinking->held = false;
}
