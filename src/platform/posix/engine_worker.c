#include "platform/posix/engine_worker.h"

#include "checkers/engine.h"
#include "platform/posix/endgames.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

typedef enum { KEEP_NOTHING, KEEP_MASTER, KEEP_DATABASES_TOO } Keeping;

struct EngineWorker {
    pthread_t thread;
    int result_ready;
    atomic_bool stop_job, stop_loading;
    /* These are the thread's own. */
    CheckersMaster *master;
    CheckersEndgames *endgames;
    Keeping kept;
    bool has_reported;
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    Question job;
    Keeping wanted;
    bool job_is_new, quitting;
    Answer result;
};

static void unload_master(EngineWorker *worker)
{
    checkers_master_free(worker->master);
    checkers_endgames_close(worker->endgames);
    worker->master = NULL;
    worker->endgames = NULL;
    worker->kept = KEEP_NOTHING;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* Without memory for a Master, each search makes do with a small one. */
static void load_master(EngineWorker *worker, Keeping wanted)
{
    if (wanted == KEEP_DATABASES_TOO) {
        worker->endgames = endgames_open(NULL, CHECKERS_ENDGAME_PIECES, !worker->has_reported,
                                         &worker->stop_loading);
        if (!worker->endgames && worker->stop_loading)
            return;
    }
    CheckersError error;
    worker->master =
        checkers_master_new(&(CheckersMasterOptions){.endgames = worker->endgames}, &error);
    if (!worker->master && !worker->has_reported)
        log_note("cannot start Master at full strength: %s", error.message);
    worker->has_reported |= wanted == KEEP_DATABASES_TOO || !worker->master;
    worker->kept = wanted;
}

/* Another level's turn need not wait while Master's databases are checked. Unloading is quick. */
static bool job_goes_first(const EngineWorker *worker)
{
    const Question *job = &worker->job;
    return worker->wanted != KEEP_NOTHING && worker->job_is_new &&
           !checkers_level_needs_master(job->request.level) &&
           (job->kind == QUESTION_MOVE || job->kind == QUESTION_DRAW);
}

/* This and the next hold the lock before and after, but not while they work. */
static void change_master(EngineWorker *worker)
{
    Keeping wanted = worker->wanted;
    worker->stop_loading = false;
    pthread_mutex_unlock(&worker->lock);
    if (worker->kept != KEEP_NOTHING)
        unload_master(worker);
    else
        load_master(worker, wanted);
    pthread_mutex_lock(&worker->lock);
}

static void do_job(EngineWorker *worker)
{
    Question job = worker->job;
    job.request.stop = &worker->stop_job;
    job.request.master = worker->master;
    worker->job_is_new = false;
    worker->stop_job = false;
    pthread_mutex_unlock(&worker->lock);
    Answer result = question_answer(&job);
    pthread_mutex_lock(&worker->lock);
    if (!worker->stop_job) {
        worker->result = result;
        eventfd_write(worker->result_ready, 1);
    }
}

static void *run(void *argument)
{
    EngineWorker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->quitting) {
        if (worker->wanted != worker->kept && !job_goes_first(worker))
            change_master(worker);
        else if (worker->job_is_new)
            do_job(worker);
        else
            pthread_cond_wait(&worker->changed, &worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
    unload_master(worker);
    return NULL;
}

/* Once a large block has been freed, glibc would serve the next from its heap and keep it there,
 * and malloc_trim does not shorten a thread's heap. Naming the threshold stops it from moving. */
static void keep_large_blocks_mapped(void)
{
#ifdef __GLIBC__
    enum { USUAL_THRESHOLD = 128 << 10 };
    mallopt(M_MMAP_THRESHOLD, USUAL_THRESHOLD);
#endif
}

EngineWorker *engine_worker_start(void)
{
    keep_large_blocks_mapped();
    EngineWorker *worker = malloc(sizeof *worker);
    int failure = ENOMEM;
    if (worker) {
        *worker = (EngineWorker){.result_ready = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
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
    worker->stop_job = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    close(worker->result_ready);
    free(worker);
}

void engine_worker_keep_master(EngineWorker *worker, bool wanted, DraughtsVariant variant)
{
    Keeping keeping = variant == DRAUGHTS_ENGLISH ? KEEP_DATABASES_TOO : KEEP_MASTER;
    keeping = wanted ? keeping : KEEP_NOTHING;
    pthread_mutex_lock(&worker->lock);
    if (keeping != worker->wanted) {
        worker->wanted = keeping;
        worker->stop_loading = true;
        pthread_cond_signal(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
}

void engine_worker_assign(EngineWorker *worker, const Question *job)
{
    pthread_mutex_lock(&worker->lock);
    if (job->id != worker->job.id) {
        worker->job = *job;
        worker->job_is_new = job->id != 0;
        worker->result.id = 0;
        worker->stop_job = true;
        if (job_goes_first(worker))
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
