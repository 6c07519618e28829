#include "ui/state/requests.h"

#include <stdlib.h>

void requests_begin(Requests *requests, uint64_t seed)
{
    *requests = (Requests){.random.state = seed};
}

void requests_end(Requests *requests)
{
    requests_drop_machine(requests);
}

void requests_open(Requests *requests, Opening opening)
{
    requests->opening = opening;
    requests->is_leaving = true;
}

void requests_open_screen(Requests *requests, ScreenId screen)
{
    requests_open(requests, (Opening){.screen = screen});
}

void requests_drop_opening(Requests *requests)
{
    requests->is_leaving = false;
}

Question requests_question(Requests *requests, QuestionKind kind, DraughtsRequest request)
{
    requests->last_question = requests->last_question % UINT32_MAX + 1;
    request.seed = checkers_random_next(&requests->random);
    return (Question){.id = requests->last_question, .kind = kind, .request = request};
}

CheckersRandom *requests_random(Requests *requests)
{
    return &requests->random;
}

uint32_t requests_ask_machine(Requests *requests, MachineRequest request)
{
    requests_drop_machine(requests);
    requests->last_request = requests->last_request % UINT32_MAX + 1;
    requests->machine = request;
    requests->machine.id = requests->last_request;
    return requests->last_request;
}

void requests_drop_machine(Requests *requests)
{
    free(requests->machine.data);
    requests->machine = (MachineRequest){0};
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
    requests->changes.game++;
}

void requests_store_counts(Requests *requests)
{
    requests->changes.counts++;
}

void requests_store_settings(Requests *requests)
{
    requests->changes.settings++;
}

void requests_store_archive(Requests *requests)
{
    requests->changes.archive++;
}

Changes requests_changes(const Requests *requests)
{
    return requests->changes;
}
