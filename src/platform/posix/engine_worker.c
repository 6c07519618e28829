#include "platform/posix/engine_worker.h"

#include "platform/posix/endgames.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct Thinker {
    pthread_t thread;
    int doorbell;
    atomic_bool stop;
    /* These are the thread's own. */
    CheckersMaster *master;
    CheckersEndgames *endgames;
    bool has_master, has_reported;
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    Question job;
    bool job_is_new, wants_master, quitting;
    Answer result;
};

/* Without memory for a Master, each search makes do with a small one. */
static void set_master(Thinker *thinker, bool wanted)
{
    checkers_master_free(thinker->master);
    checkers_endgames_close(thinker->endgames);
    thinker->master = NULL;
    thinker->endgames = NULL;
    thinker->has_master = wanted;
    if (!wanted) {
#ifdef __GLIBC__
        malloc_trim(0);
#endif
        return;
    }
    thinker->endgames = endgames_open(NULL, CHECKERS_ENDGAME_PIECES, !thinker->has_reported);
    CheckersError error;
    thinker->master =
        checkers_master_new(&(CheckersMasterOptions){.endgames = thinker->endgames}, &error);
    if (!thinker->master && !thinker->has_reported)
        log_note("cannot start Master at full strength: %s", error.message);
    thinker->has_reported = true;
}

static void *run(void *argument)
{
    Thinker *thinker = argument;
    pthread_mutex_lock(&thinker->lock);
    while (!thinker->quitting) {
        if (thinker->wants_master != thinker->has_master) {
            bool wanted = thinker->wants_master;
            pthread_mutex_unlock(&thinker->lock);
            set_master(thinker, wanted);
            pthread_mutex_lock(&thinker->lock);
            continue;
        }
        if (!thinker->job_is_new) {
            pthread_cond_wait(&thinker->changed, &thinker->lock);
            continue;
        }
        Question job = thinker->job;
        job.request.stop = &thinker->stop;
        job.request.master = thinker->master;
        thinker->job_is_new = false;
        thinker->stop = false;
        pthread_mutex_unlock(&thinker->lock);
        Answer result = question_answer(&job);
        pthread_mutex_lock(&thinker->lock);
        if (!thinker->stop) {
            thinker->result = result;
            eventfd_write(thinker->doorbell, 1);
        }
    }
    pthread_mutex_unlock(&thinker->lock);
    set_master(thinker, false);
    return NULL;
}

Thinker *thinker_start(void)
{
    Thinker *thinker = malloc(sizeof *thinker);
    int failure = ENOMEM;
    if (thinker) {
        *thinker = (Thinker){.doorbell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .changed = PTHREAD_COND_INITIALIZER};
        failure =
            thinker->doorbell < 0 ? errno : pthread_create(&thinker->thread, NULL, run, thinker);
        if (!failure)
            return thinker;
        close(thinker->doorbell);
    }
    log_note("cannot start the computer's thread: %s", strerror(failure));
    free(thinker);
    return NULL;
}

void thinker_stop(Thinker *thinker)
{
    if (!thinker)
        return;
    pthread_mutex_lock(&thinker->lock);
    thinker->quitting = true;
    thinker->stop = true;
    pthread_cond_signal(&thinker->changed);
    pthread_mutex_unlock(&thinker->lock);
    pthread_join(thinker->thread, NULL);
    close(thinker->doorbell);
    free(thinker);
}

void thinker_keep_master(Thinker *thinker, bool wanted)
{
    pthread_mutex_lock(&thinker->lock);
    if (wanted != thinker->wants_master)
        pthread_cond_signal(&thinker->changed);
    thinker->wants_master = wanted;
    pthread_mutex_unlock(&thinker->lock);
}

void thinker_assign(Thinker *thinker, const Question *job)
{
    pthread_mutex_lock(&thinker->lock);
    if (job->id != thinker->job.id) {
        thinker->job = *job;
        thinker->job_is_new = job->id != 0;
        thinker->result.id = 0;
        thinker->stop = true;
        pthread_cond_signal(&thinker->changed);
    }
    pthread_mutex_unlock(&thinker->lock);
}

int thinker_descriptor(const Thinker *thinker)
{
    return thinker->doorbell;
}

bool thinker_collect(Thinker *thinker, Answer *result)
{
    eventfd_t rings = 0;
    pthread_mutex_lock(&thinker->lock);
    eventfd_read(thinker->doorbell, &rings);
    *result = thinker->result;
    thinker->result.id = 0;
    pthread_mutex_unlock(&thinker->lock);
    return result->id != 0;
}
