/* What the program finds out about the machine that it runs on, and tells the screens. */
#ifndef JOBS_FACTS_H
#define JOBS_FACTS_H

#include "jobs/update.h"

#include <stdbool.h>

enum { ZONE_NAME_SIZE = 64 };

typedef enum {
    CLOCK_TRUSTED,
    CLOCK_UNSET,  /* no clock chip, and neither set nor synchronised since the start */
    CLOCK_BEHIND, /* earlier than a time that is known to have passed */
} ClockTrust;

/* All zero is a machine with nothing to set and nothing to warn of. */
typedef struct {
    bool has_helper; /* without it, the clock and a stick are out of reach */
    bool has_backlight;
    ClockTrust clock;
    char zone[ZONE_NAME_SIZE]; /* as "Europe/Paris"; empty if unknown */
} MachineFacts;

typedef enum { SPEAKER_UNTRIED, SPEAKER_WORKS, SPEAKER_FELL_BACK, SPEAKER_FAILED } SpeakerState;

typedef enum {
    PANEL_WORKS,
    PANEL_MISSING,
    PANEL_REFUSED, /* the kernel has one, and X offers none */
} PanelState;

/* All zero has nothing to warn of. */
typedef struct {
    PanelState panel;
    bool lacks_voice;
    bool settings_have_faults; /* as last read */
    bool settings_url_fails, status_url_fails;
    SpeakerState speaker; /* as of the last try */
    SystemVersion system; /* of the image; unknown on any other machine */
    Update update, offer; /* the last that was tried, and the one at update_url */
} Health;

static inline bool health_is_of_image(const Health *health)
{
    return health->system.release[0];
}

enum { MAX_SOUND_DEVICES = 24, SOUND_DEVICE_NAME_SIZE = 200 };

typedef struct {
    char name[SOUND_DEVICE_NAME_SIZE]; /* as ALSA opens it */
    char card[64];                     /* its driver's words for it, in printable ASCII */
    bool is_monitor;                   /* through HDMI or DisplayPort */
} SoundDevice;

#endif
