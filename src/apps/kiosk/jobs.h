/* Carrying out a job of any kind. */
#ifndef APPS_KIOSK_JOBS_H
#define APPS_KIOSK_JOBS_H

#include "apps/kiosk/running_job.h"

/* Whether it needs only the records, and so should not queue behind a stick or the helper. */
bool job_is_local(JobKind kind);

/* Whether it ends with a reload. */
bool job_reloads(JobKind kind);

/* The second is for a thread of its own, where it may wait. The other two are for the main one. The
 * reply's data are to be freed. */
void job_prepare(RunningJob *job, const JobRequest *request, Store *store, Ui *ui);
void job_work(RunningJob *job);
JobReply job_finish(RunningJob *job, Store *store, Ui *ui, Millis now);

#endif
