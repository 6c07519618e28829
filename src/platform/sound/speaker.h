/* Playing sounds and speech through ALSA, on a thread that starts at the first request. */
#ifndef PLATFORM_SOUND_SPEAKER_H
#define PLATFORM_SOUND_SPEAKER_H

#include "audio/sounds.h"
#include "audio/utterance.h"
#include "jobs/facts.h"

#include <stdbool.h>

/* Start with `{0}`. */
typedef struct {
    bool started;
    int queue; /* a socket to the thread, or -1 */
    SpeakerState state;
} Speaker;

/* HDMI is silent for a moment after a stream opens, which is longer than a move's sound. So the
 * stream can be opened ahead, with SOUND_NONE, and is fed silence until `open_until`. */
typedef struct {
    Sound sound;
    int volume;                          /* from 0 to 100 */
    int64_t open_until;                  /* by clock_milliseconds */
    char device[SOUND_DEVICE_NAME_SIZE]; /* ALSA's name; if it does not open, sysdefault is tried */
    Utterance utterance;                 /* said if its id is new */
    bool keeps_voice;                    /* ready, and the stream open, for the next sentence */
} SpeakerRequest;

/* Never waits. With no device, or a stuck one, the sound is dropped. */
void speaker_request(Speaker *speaker, const SpeakerRequest *request);

/* As of the last try. */
SpeakerState speaker_state(Speaker *speaker);

/* Does not wait either: a stuck device must not keep the program from ending. */
void speaker_stop(Speaker *speaker);

#endif
