#include "platform/posix/speaker.h"

#include "platform/posix/log.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#if __has_include(<alsa/asoundlib.h>)
#include <alsa/asoundlib.h>

enum { LATENCY_MICROSECONDS = 60000, CHUNK = 480 };

typedef struct {
    __typeof__(snd_pcm_open) *open;
    __typeof__(snd_pcm_set_params) *set_params;
    __typeof__(snd_pcm_writei) *write;
    __typeof__(snd_pcm_drain) *drain;
    __typeof__(snd_pcm_close) *close;
    __typeof__(snd_strerror) *explain;
    __typeof__(snd_lib_error_set_handler) *set_handler;
} Alsa;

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

static bool load(Alsa *alsa)
{
    void *library = dlopen("libasound.so.2", RTLD_NOW);
    if (!library || !find(library, "snd_pcm_open", &alsa->open) ||
        !find(library, "snd_pcm_set_params", &alsa->set_params) ||
        !find(library, "snd_pcm_writei", &alsa->write) ||
        !find(library, "snd_pcm_drain", &alsa->drain) ||
        !find(library, "snd_pcm_close", &alsa->close) ||
        !find(library, "snd_strerror", &alsa->explain) ||
        !find(library, "snd_lib_error_set_handler", &alsa->set_handler))
        return log_failure("there will be no sound: %s", dlerror());
    alsa->set_handler(say_nothing);
    return true;
}

/* The device is opened for each sound, so one that is plugged in later is found. */
static long play(const Alsa *alsa, Sound sound)
{
    snd_pcm_t *device = NULL;
    long status = alsa->open(&device, "default", SND_PCM_STREAM_PLAYBACK, 0);
    if (status < 0)
        return status;
    status = alsa->set_params(device, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1,
                              SOUND_RATE, 1, LATENCY_MICROSECONDS);
    for (int done = 0; status >= 0 && done < sound_length(sound); done += CHUNK) {
        int16_t samples[CHUNK];
        for (int i = 0; i < CHUNK; i++)
            samples[i] = sound_sample(sound, done + i);
        status = alsa->write(device, samples, CHUNK);
    }
    if (status >= 0)
        alsa->drain(device);
    alsa->close(device);
    return status;
}

static void play_from(int queue)
{
    Alsa alsa;
    if (!load(&alsa))
        return;
    bool has_complained = false;
    unsigned char waiting[4096];
    /* Of the sounds that piled up behind a slow device, only the last still means anything. */
    for (ssize_t count; (count = read(queue, waiting, sizeof waiting)) > 0;) {
        long status = play(&alsa, (Sound)waiting[count - 1]);
        if (status < 0 && !has_complained)
            log_note("cannot play sound: %s; this is not reported again",
                     alsa.explain((int)status));
        has_complained |= status < 0;
    }
}
#else
static void play_from(int queue)
{
    (void)queue;
    log_note("there will be no sound: this program was built without ALSA");
}
#endif

static void *run(void *argument)
{
    int queue = *(int *)argument;
    free(argument);
    play_from(queue);
    close(queue);
    return NULL;
}

static int start(void)
{
    int ends[2];
    int *thread_end = malloc(sizeof *thread_end);
    pthread_t thread;
    if (thread_end && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0) {
        *thread_end = ends[1];
        if (pthread_create(&thread, NULL, run, thread_end) == 0) {
            pthread_detach(thread);
            return ends[0];
        }
        close(ends[0]);
        close(ends[1]);
    }
    log_note("there will be no sound: %s", strerror(errno));
    free(thread_end);
    return -1;
}

void speaker_play(Speaker *speaker, Sound sound)
{
    if (!speaker->started)
        *speaker = (Speaker){true, start()};
    unsigned char byte = (unsigned char)sound;
    if (speaker->queue >= 0)
        send(speaker->queue, &byte, 1, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void speaker_stop(Speaker *speaker)
{
    if (speaker->started && speaker->queue >= 0)
        close(speaker->queue);
    *speaker = (Speaker){0};
}
