/* A Hub search on its own thread, so that `stop` and `ping` are heard while it runs. */
#ifndef APPS_CLI_HUB_SEARCH_THREAD_H
#define APPS_CLI_HUB_SEARCH_THREAD_H

#include "checkers/engine.h"

#include <pthread.h>

/* Start with `{0}`. */
typedef struct {
    CheckersRequest request;
    CheckersAnswer answer;
    int64_t started;
    pthread_t thread;
    atomic_bool stop;
    bool running;
    bool held; /* it has no limits, and its move waits to be asked for */
} Thinking;

/* For a position with a legal move. Prints `info` lines, and then `done` unless it is held. */
void thinking_start(Thinking *thinking, const CheckersRequest *request, bool held);

typedef enum {
    THINKING_AWAIT, /* but a held search is stopped, since it would never end */
    THINKING_STOP,
    THINKING_DISCARD, /* stopped, and a held search says no `done` */
} ThinkingEnd;

void thinking_end(Thinking *thinking, ThinkingEnd how);

#endif
