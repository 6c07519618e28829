#include "ui/state/context.h"

static void follow_settings(void *visit, const Settings *before)
{
    visit_follow_settings(visit, before);
}

void context_begin(Context *context, const Settings *settings, uint64_t seed)
{
    requests_begin(&context->requests, seed);
    venue_begin(&context->venue, settings, &context->requests,
                (SettingsListener){follow_settings, &context->visit});
    visit_begin(&context->visit, &context->venue, &context->requests);
}

void context_end(Context *context)
{
    visit_drop_game(&context->visit);
    visit_end(&context->visit);
    venue_end(&context->venue);
    forethought_end(&context->forethought);
    requests_end(&context->requests);
}
