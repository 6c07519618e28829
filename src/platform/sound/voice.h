/* Speech as samples, from the espeak-ng program. Each sentence has a process of its own, so that
 * cutting it off is killing it, and the next one's is started ahead. */
#ifndef PLATFORM_SOUND_VOICE_H
#define PLATFORM_SOUND_VOICE_H

#include "audio/utterance.h"

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { VOICE_RATE = 22050, VOICE_CHUNK_MS = 20, VOICE_CHUNK = VOICE_RATE * VOICE_CHUNK_MS / 1000 };

typedef struct {
    pid_t pid; /* 0 for none */
    int text, samples;
    char language[8];
    int words_per_minute;
} Synthesiser;

/* Start with `{0}`. */
typedef struct {
    Synthesiser speaking, spare;
    bool wants_spare;
    int64_t heard_at; /* when it last gave anything, or was given its text */
    size_t header_left, bytes;
    int16_t chunk[1 + VOICE_CHUNK]; /* after the last sample of the one before */
    bool has_complained;
} Voice;

bool voice_is_installed(void);

/* Cuts off what is being said. */
void voice_say(Voice *voice, const Utterance *utterance);

static inline bool voice_is_speaking(const Voice *voice)
{
    return voice->speaking.pid != 0;
}

/* Stretches the next VOICE_CHUNK_MS of speech over `samples`. False if there is none, or none yet.
 */
bool voice_read(Voice *voice, int16_t *samples, int count);

/* Ends both processes. */
void voice_end(Voice *voice);

#endif
