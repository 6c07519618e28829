#include "platform/sound/alsa.h"

#include "platform/posix/log.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

#ifdef HAS_ALSA
static Alsa alsa;
static bool is_loaded;

/* ISO C has no cast from dlsym's result to a function. */
static bool find(void *library, const char *name, void *function)
{
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

/* ALSA would otherwise print a dozen lines for each failure. */
static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void load(void)
{
    void *library = dlopen("libasound.so.2", RTLD_NOW);
    is_loaded = library && find(library, "snd_pcm_open", &alsa.open) &&
                find(library, "snd_pcm_set_params", &alsa.set_params) &&
                find(library, "snd_pcm_writei", &alsa.write) &&
                find(library, "snd_pcm_recover", &alsa.recover) &&
                find(library, "snd_pcm_drain", &alsa.drain) &&
                find(library, "snd_pcm_close", &alsa.close) &&
                find(library, "snd_strerror", &alsa.explain) &&
                find(library, "snd_lib_error_set_handler", &alsa.set_handler) &&
                find(library, "snd_device_name_hint", &alsa.list_hints) &&
                find(library, "snd_device_name_get_hint", &alsa.get_hint) &&
                find(library, "snd_device_name_free_hint", &alsa.free_hints);
    if (is_loaded)
        alsa.set_handler(say_nothing);
    else
        log_note("there will be no sound: %s", dlerror());
}

const Alsa *alsa_load(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return is_loaded ? &alsa : NULL;
}
#endif
