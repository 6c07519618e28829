/* All that the screens share. They reach each other only through it. */
#ifndef UI_STATE_CONTEXT_H
#define UI_STATE_CONTEXT_H

#include "ui/state/forethought.h"
#include "ui/state/requests.h"
#include "ui/state/venue.h"
#include "ui/state/visit_game.h"

/* Its parts point to each other, so it must not be copied. */
typedef struct {
    Venue venue;
    Visit visit;
    Requests requests;
    Forethought forethought;
} Context;

/* `context` must be all zero. */
void context_begin(Context *context, const Settings *settings, uint64_t seed);
void context_end(Context *context);

#endif
