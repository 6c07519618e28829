#include "audio/sounds.h"

#include <math.h>

enum { MAX_TONES = 4 };
static const float TWO_PI = 6.2831853F, ATTACK = 0.002F, DECAYS_TO_SILENCE = 7;

typedef struct {
    float start, decay; /* seconds */
    float hertz, loudness;
} Tone;

/* Wood on wood is a few short partials out of tune with each other; a chime is long and in tune. */
static const Tone TONES[SOUNDS][MAX_TONES] = {
    [SOUND_MOVE] = {{0, 0.018F, 310, 0.22F}, {0, 0.009F, 830, 0.1F}, {0, 0.004F, 1900, 0.05F}},
    [SOUND_CAPTURE] = {{0, 0.012F, 520, 0.2F},
                       {0, 0.005F, 1400, 0.08F},
                       {0.07F, 0.022F, 260, 0.24F},
                       {0.07F, 0.008F, 760, 0.1F}},
    [SOUND_CROWN] = {{0, 0.018F, 310, 0.2F},
                     {0.05F, 0.07F, 784, 0.12F},
                     {0.16F, 0.09F, 1175, 0.1F}},
    [SOUND_RESULT] = {{0, 0.12F, 392, 0.1F}, {0.18F, 0.16F, 523, 0.1F}},
    [SOUND_WIN] = {{0, 0.12F, 523, 0.11F},
                   {0.13F, 0.12F, 659, 0.11F},
                   {0.26F, 0.12F, 784, 0.11F},
                   {0.39F, 0.16F, 1047, 0.1F}},
    /* High and rising, against low and falling. */
    [SOUND_RIGHT] = {{0, 0.07F, 880, 0.11F}, {0.1F, 0.11F, 1319, 0.1F}},
    [SOUND_WRONG] = {{0, 0.06F, 311, 0.16F},
                     {0, 0.04F, 622, 0.05F},
                     {0.17F, 0.09F, 220, 0.18F},
                     {0.17F, 0.06F, 440, 0.06F}},
};

int sound_length(Sound sound)
{
    float seconds = 0;
    for (const Tone *tone = TONES[sound]; tone < TONES[sound] + MAX_TONES; tone++)
        seconds = fmaxf(seconds, tone->start + DECAYS_TO_SILENCE * tone->decay);
    return (int)(seconds * SOUND_RATE);
}

int16_t sound_sample(Sound sound, int index)
{
    float level = 0;
    for (const Tone *tone = TONES[sound]; tone < TONES[sound] + MAX_TONES; tone++) {
        float time = (float)index / SOUND_RATE - tone->start;
        if (time > 0 && tone->loudness > 0)
            level += tone->loudness * fminf(time / ATTACK, 1) * expf(-time / tone->decay) *
                     sinf(TWO_PI * tone->hertz * time);
    }
    return (int16_t)(level * INT16_MAX);
}
