/* ALSA's library, loaded only when it is wanted, so that a silent kiosk neither needs it nor pays
 * for it. HAS_ALSA is undefined in a build without its headers. */
#ifndef PLATFORM_SOUND_ALSA_H
#define PLATFORM_SOUND_ALSA_H

#include <stdbool.h>

#if __has_include(<alsa/asoundlib.h>)
#include <alsa/asoundlib.h>
#define HAS_ALSA

typedef struct {
    __typeof__(snd_pcm_open) *open;
    __typeof__(snd_pcm_set_params) *set_params;
    __typeof__(snd_pcm_writei) *write;
    __typeof__(snd_pcm_recover) *recover;
    __typeof__(snd_pcm_drain) *drain;
    __typeof__(snd_pcm_close) *close;
    __typeof__(snd_strerror) *explain;
    __typeof__(snd_lib_error_set_handler) *set_handler;
    __typeof__(snd_device_name_hint) *list_hints;
    __typeof__(snd_device_name_get_hint) *get_hint;
    __typeof__(snd_device_name_free_hint) *free_hints;
} Alsa;

/* Any thread may call it. NULL, with the cause logged once, on failure. */
const Alsa *alsa_load(void);
#endif

#endif
