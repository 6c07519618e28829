/* The computer's thread. It works on copies, one job at a time, and never touches the screen. */
#ifndef PLATFORM_POSIX_ENGINE_WORKER_H
#define PLATFORM_POSIX_ENGINE_WORKER_H

#include "jobs/question.h"

typedef struct Thinker Thinker;

/* NULL, with the cause logged, on failure. */
Thinker *thinker_start(void);
void thinker_stop(Thinker *thinker);

/* Master's memory and databases are held only while they are wanted. */
void thinker_keep_master(Thinker *thinker, bool wanted);

/* Does nothing if the id is the last one given. Otherwise the earlier job is stopped, and its
 * result will never be seen. */
void thinker_assign(Thinker *thinker, const Question *job);

/* Readable while a result waits. */
int thinker_descriptor(const Thinker *thinker);
bool thinker_collect(Thinker *thinker, Answer *result);

#endif
