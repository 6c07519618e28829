#include "platform/posix/engine_worker.h"

#include "base/minmax.h"
#include "checkers/engine.h"
#include "platform/posix/cores.h"
#include "platform/posix/endgames.h"
#include "platform/posix/heap.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* The rule set whose Master and databases are loaded. */
typedef int Loaded;
enum { LOADED_NOTHING = -1 };

enum { MOST_THREADS = 4, FORETHOUGHT_HASH_MIB = 1 };

struct EngineWorker {
    pthread_t thread;
    int result_ready;
    atomic_bool stop_search, stop_loading;
    /* These are the thread's own. */
    CheckersMaster *master;
    CheckersEndgames *endgames;
    Loaded loaded;
    bool has_reported[DRAUGHTS_VARIANTS];
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    Question question;
    Loaded wanted;
    bool question_is_new, quitting;
    Answer result;
};

static void free_master(CheckersMaster *master)
{
    checkers_master_free(master);
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static void unload_master(EngineWorker *worker)
{
    checkers_endgames_close(worker->endgames);
    free_master(worker->master);
    worker->master = NULL;
    worker->endgames = NULL;
    worker->loaded = LOADED_NOTHING;
}

/* One is left to the screen. */
static int spare_cores(void)
{
    return clamp_int(cores_count() - 1, 1, MOST_THREADS);
}

/* Without memory for a Master, each search makes do with a small one. */
static void load_master(EngineWorker *worker, Loaded wanted)
{
    bool reports = !worker->has_reported[wanted];
    worker->endgames = endgames_open((DraughtsVariant)wanted, NULL, CHECKERS_ENDGAME_PIECES,
                                     reports, &worker->stop_loading);
    if (!worker->endgames && worker->stop_loading)
        return;
    CheckersError error;
    worker->master = checkers_master_new(
        &(CheckersMasterOptions){.threads = spare_cores(), .endgames = worker->endgames}, &error);
    if (!worker->master && reports)
        log_note("cannot start Master at full strength: %s", error.message);
    worker->has_reported[wanted] = true;
    worker->loaded = wanted;
}

/* Another level's turn need not wait while Master's databases are checked. Unloading is quick. */
static bool question_goes_first(const EngineWorker *worker)
{
    const Question *question = &worker->question;
    return worker->wanted != LOADED_NOTHING && worker->question_is_new &&
           !checkers_level_needs_master(question->request.level) &&
           (question->kind == QUESTION_MOVE || question->kind == QUESTION_DRAW);
}

/* This and the next hold the lock before and after, but not while they work. */
static void change_master(EngineWorker *worker)
{
    Loaded wanted = worker->wanted;
    worker->stop_loading = false;
    pthread_mutex_unlock(&worker->lock);
    if (worker->loaded != LOADED_NOTHING)
        unload_master(worker);
    else
        load_master(worker, wanted);
    pthread_mutex_lock(&worker->lock);
}

static void answer_question(EngineWorker *worker)
{
    Question question = worker->question;
    question.request.stop = &worker->stop_search;
    question.request.master = worker->master;
    worker->question_is_new = false;
    worker->stop_search = false;
    pthread_mutex_unlock(&worker->lock);
    CheckersMaster *lent = NULL;
    if (question.is_forethought && !worker->master)
        question.request.master = lent =
            checkers_master_new(&(CheckersMasterOptions){.hash_mib = FORETHOUGHT_HASH_MIB}, NULL);
    Answer result = question_answer(&question);
    if (lent)
        free_master(lent);
    pthread_mutex_lock(&worker->lock);
    if (!worker->stop_search) {
        worker->result = result;
        eventfd_write(worker->result_ready, 1);
    }
}

static void *run(void *argument)
{
    EngineWorker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->quitting) {
        if (worker->wanted != worker->loaded && !question_goes_first(worker))
            change_master(worker);
        else if (worker->question_is_new)
            answer_question(worker);
        else
            pthread_cond_wait(&worker->changed, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
    unload_master(worker);
    return NULL;
}

EngineWorker *engine_worker_start(void)
{
    heap_keep_large_blocks_mapped();
    EngineWorker *worker = malloc(sizeof *worker);
    int failure = ENOMEM;
    if (worker) {
        *worker = (EngineWorker){.result_ready = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                                 .loaded = LOADED_NOTHING,
                                 .wanted = LOADED_NOTHING,
                                 .lock = PTHREAD_MUTEX_INITIALIZER,
                                 .changed = PTHREAD_COND_INITIALIZER};
        failure =
            worker->result_ready < 0 ? errno : pthread_create(&worker->thread, NULL, run, worker);
        if (!failure)
            return worker;
        close(worker->result_ready);
    }
    log_note("cannot start the computer's thread: %s", strerror(failure));
    free(worker);
    return NULL;
}

void engine_worker_stop(EngineWorker *worker)
{
    if (!worker)
        return;
    pthread_mutex_lock(&worker->lock);
    worker->quitting = true;
    worker->stop_loading = true;
    worker->stop_search = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    close(worker->result_ready);
    free(worker);
}

void engine_worker_keep_master(EngineWorker *worker, bool wanted, DraughtsVariant variant)
{
    Loaded needed = wanted ? (Loaded)variant : LOADED_NOTHING;
    pthread_mutex_lock(&worker->lock);
    if (needed != worker->wanted) {
        worker->wanted = needed;
        worker->stop_loading = true;
        pthread_cond_signal(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
}

void engine_worker_assign(EngineWorker *worker, const Question *question)
{
    pthread_mutex_lock(&worker->lock);
    if (question->id != worker->question.id) {
        worker->question = *question;
        worker->question_is_new = question->id != 0;
        worker->result.id = 0;
        worker->stop_search = true;
        if (question_goes_first(worker))
            worker->stop_loading = true;
        pthread_cond_signal(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
}

int engine_worker_descriptor(const EngineWorker *worker)
{
    return worker->result_ready;
}

bool engine_worker_collect(EngineWorker *worker, Answer *result)
{
    eventfd_t unused = 0;
    pthread_mutex_lock(&worker->lock);
    eventfd_read(worker->result_ready, &unused);
    *result = worker->result;
    worker->result.id = 0;
    pthread_mutex_unlock(&worker->lock);
    return result->id != 0;
}
