/* A Hub search on its own thread, so that `stop` and `ping` are heard while it runs. */
#ifndef APPS_CLI_HUB_SEARCH_THREAD_H
#define APPS_CLI_HUB_SEARCH_THREAD_H

#include "apps/cli/hub/protocol.h"
#include "checkers/engine.h"

#include <pthread.h>

/* Start with `{0}`. */
typedef struct {
    CheckersRequest request;
    CheckersAnswer answer;
    HubDialect dialect;
    int64_t started;
    pthread_t thread;
    atomic_bool stop;
    bool running;
    bool endless; /* pondering or infinite: it has no limits, and says its move only when stopped */
} SearchThread;

/* For a position with a legal move. Prints `info` lines, and then `done` unless `endless`. It
 * stops by itself once nobody reads standard output. */
void search_thread_start(SearchThread *search, const CheckersRequest *request, HubDialect dialect,
                         bool endless);

typedef enum {
    SEARCH_AWAIT, /* but an endless search is stopped, since it would never end */
    SEARCH_STOP,
    SEARCH_DISCARD, /* stopped, and an endless search says no `done` */
} SearchEnd;

void search_thread_end(SearchThread *search, SearchEnd how);

#endif
