/* The computer's thread. It works on a copy of one question at a time. */
#ifndef PLATFORM_POSIX_ENGINE_WORKER_H
#define PLATFORM_POSIX_ENGINE_WORKER_H

#include "jobs/question.h"

typedef struct EngineWorker EngineWorker;

/* NULL, with the cause logged, on failure. */
EngineWorker *engine_worker_start(void);
void engine_worker_stop(EngineWorker *worker);

/* Master's memory and databases are held only while they are wanted. Checking the databases reads
 * them all, so that is given up once they are not, and put off for a plain level's turn. */
void engine_worker_keep_master(EngineWorker *worker, bool wanted, DraughtsVariant variant);

/* Does nothing if the id is the last one given. Otherwise the earlier search is stopped, and its
 * result will never be seen. */
void engine_worker_assign(EngineWorker *worker, const Question *question);

/* Readable while a result waits. */
int engine_worker_descriptor(const EngineWorker *worker);
bool engine_worker_collect(EngineWorker *worker, Answer *result);

#endif
