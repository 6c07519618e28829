/* Whether the wall clock can be believed. */
#ifndef APPS_KIOSK_CLOCK_TRUST_H
#define APPS_KIOSK_CLOCK_TRUST_H

#include "platform/posix/helper_protocol.h"
#include "platform/posix/paths.h"

typedef struct {
    Path stamp;       /* a file that exists only while the clock is behind */
    int64_t seen_at;  /* the latest time that this machine is known to have reached */
    bool was_behind;  /* that time, when the game started */
    bool was_changed; /* since then, by someone who knew better */
} ClockHistory;

/* Call it before anything is stored: it goes by when the state folder was last changed. */
ClockHistory clock_history_read(const Path *state_folder);

/* `facts` is NULL without a helper. */
ClockTrust clock_trust(const ClockHistory *history, const HelperFacts *facts);

/* The next save would wipe out the evidence of a clock that is behind, so this keeps it. */
void clock_history_store(const ClockHistory *history, ClockTrust trust);

#endif
