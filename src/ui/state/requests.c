#include "ui/state/requests.h"

#include <stdlib.h>
#include <string.h>

void requests_begin(Requests *requests, uint64_t seed)
{
    *requests = (Requests){.random.state = seed};
}

void requests_end(Requests *requests)
{
    change_list_free(&requests->changes.others);
    requests_drop_job(requests);
}

void requests_open(Requests *requests, ScreenOpening opening)
{
    requests->opening = opening;
    requests->is_leaving = true;
}

void requests_open_screen(Requests *requests, ScreenId screen)
{
    requests_open(requests, (ScreenOpening){.screen = screen});
}

void requests_drop_opening(Requests *requests)
{
    requests->is_leaving = false;
}

Question requests_question(Requests *requests, QuestionKind kind, CheckersRequest request)
{
    requests->last_question = requests->last_question % INT32_MAX + 1;
    request.seed = checkers_random_next(&requests->random);
    return (Question){.id = requests->last_question, .kind = kind, .request = request};
}

CheckersRandom *requests_random(Requests *requests)
{
    return &requests->random;
}

uint32_t requests_start_job(Requests *requests, JobRequest request)
{
    requests_drop_job(requests);
    requests->last_request = requests->last_request % UINT32_MAX + 1;
    requests->job = request;
    requests->job.id = requests->last_request;
    return requests->last_request;
}

uint32_t requests_start_job_with(Requests *requests, JobRequest request, const void *data,
                                 size_t size)
{
    request.data = data ? malloc(size) : NULL;
    request.size = size;
    if (data && !request.data)
        return 0;
    if (data)
        memcpy(request.data, data, size);
    return requests_start_job(requests, request);
}

void requests_drop_job(Requests *requests)
{
    free(requests->job.data);
    requests->job = (JobRequest){0};
}

void requests_play_sample(Requests *requests, Sound sound)
{
    requests->sample = sound;
}

Sound requests_take_sample(Requests *requests)
{
    Sound sample = requests->sample;
    requests->sample = SOUND_NONE;
    return sample;
}

void requests_store_game(Requests *requests)
{
    requests->changes.game = true;
}

void requests_store_setting(Requests *requests, const Setting *setting)
{
    requests->changes.settings |= setting_bit(setting);
}

void requests_store_change(Requests *requests, Change change)
{
    change_list_add(&requests->changes.others, change);
}

Changes requests_take_changes(Requests *requests)
{
    Changes changes = requests->changes;
    requests->changes = (Changes){0};
    return changes;
}
