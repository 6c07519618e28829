/* What the running game sees of its machine, for the owner's screen. */
#ifndef JOBS_HEALTH_H
#define JOBS_HEALTH_H

#include <stdbool.h>

typedef enum { SPEAKER_UNTRIED, SPEAKER_WORKS, SPEAKER_FELL_BACK, SPEAKER_FAILED } SpeakerState;

/* All zero has nothing to warn of. */
typedef struct {
    bool lacks_touch_panel;
    bool lacks_voice;
    bool settings_have_faults; /* as last read */
    SpeakerState speaker;      /* as of the last try */
} Health;

enum { MOST_SOUND_DEVICES = 24, SOUND_DEVICE_NAME_SIZE = 200 };

typedef struct {
    char name[SOUND_DEVICE_NAME_SIZE]; /* as ALSA opens it */
    char card[64];                     /* its driver's words for it, in printable ASCII */
    bool is_monitor;                   /* through HDMI or DisplayPort */
} SoundDevice;

#endif
