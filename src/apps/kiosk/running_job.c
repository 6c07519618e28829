#include "apps/kiosk/running_job.h"

static bool run(RunningJob *job, bool (*way)(Records *, RecordsWork *, void *), RecordsWork *work,
                void *context)
{
    bool done = way(keeper_take(job->keeper), work, context);
    keeper_release(job->keeper);
    if (!done)
        job->reply.result = RESULT_DISK_FAILED;
    return done;
}

bool job_read(RunningJob *job, RecordsWork *work, void *context)
{
    return run(job, records_read, work, context);
}

bool job_store(RunningJob *job, RecordsWork *work, void *context)
{
    return run(job, records_store, work, context);
}

void *job_reply_with(RunningJob *job, size_t size)
{
    job->reply.data = calloc(1, size);
    job->reply.size = job->reply.data ? size : 0;
    if (!job->reply.data)
        job->reply.result = RESULT_FAILED;
    return job->reply.data;
}

Bytes job_read_file(RunningJob *job, size_t most)
{
    void *data = NULL;
    size_t size = 0;
    job->reply.result = job->stick.read(job->request.name, most, &data, &size);
    return (Bytes){data, size};
}
