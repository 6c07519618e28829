/* The game's sounds, made from a few decaying tones each. */
#ifndef AUDIO_SOUNDS_H
#define AUDIO_SOUNDS_H

#include <stdint.h>

typedef enum {
    SOUND_NONE,
    SOUND_MOVE,
    SOUND_CAPTURE,
    SOUND_CROWN,
    SOUND_RESULT,
    SOUND_WIN,
    SOUND_RIGHT,
    SOUND_WRONG,
    SOUNDS
} Sound;

enum { SOUND_RATE = 48000 };

/* In mono samples. */
int sound_length(Sound sound);
int16_t sound_sample(Sound sound, int index);

#endif
