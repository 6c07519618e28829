/* Playing sounds through ALSA, on a thread that starts with the first. The library is loaded only
 * then, so a silent kiosk neither needs it nor pays for it. */
#ifndef PLATFORM_POSIX_SPEAKER_H
#define PLATFORM_POSIX_SPEAKER_H

#include "audio/sounds.h"

#include <stdbool.h>

/* Start with `{0}`. */
typedef struct {
    bool started;
    int queue; /* a socket to the thread, or -1 */
} Speaker;

/* Never waits. With no device, or a stuck one, the sound is dropped. */
void speaker_play(Speaker *speaker, Sound sound);

/* Does not wait either: a stuck device must not keep the program from ending. */
void speaker_stop(Speaker *speaker);

#endif
