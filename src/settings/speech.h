/* How a visitor wants to be spoken to. It is never stored, not even with a game that is left. */
#ifndef SETTINGS_SPEECH_H
#define SETTINGS_SPEECH_H

#include "settings/choices.h"

typedef enum {
    SPEECH_OFF,
    SPEECH_READS,    /* aloud, with touch as usual */
    SPEECH_EXPLORES, /* a touch tells what is there, and a double tap acts */
} SpeechMode;

enum { SPEECH_STEPS = 5, USUAL_VOLUME_STEP = 3, USUAL_SPEED_STEP = 2 };

typedef struct {
    SpeechMode mode;
    SeatId seat;       /* in whose language the board is described */
    int volume, speed; /* steps, from 0 */
} SpeechChoices;

static inline SpeechChoices speech_by_default(void)
{
    return (SpeechChoices){.volume = USUAL_VOLUME_STEP, .speed = USUAL_SPEED_STEP};
}

#endif
