/* A libasound that says what it is asked. Only "sysdefault" and names with "hdmi" open, and the
 * first loud write to each stream meets an underrun. */
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNUSED __attribute__((unused))

static bool underrun, has_underrun;
static int peak;

int snd_pcm_open(void **device, const char *name, UNUSED int stream, UNUSED int mode)
{
    fprintf(stderr, "alsa open %s\n", name);
    *device = &peak;
    has_underrun = false;
    peak = 0;
    return strcmp(name, "sysdefault") == 0 || strstr(name, "hdmi") ? 0 : -ENOENT;
}

long snd_pcm_writei(UNUSED void *device, const int16_t *samples, unsigned long count)
{
    int loudest = 0;
    for (unsigned long i = 0; i < count; i++)
        loudest = abs(samples[i]) > loudest ? abs(samples[i]) : loudest;
    if (loudest && !has_underrun)
        underrun = has_underrun = true;
    if (underrun)
        return -EPIPE;
    if (loudest > peak)
        fprintf(stderr, "alsa peak %d\n", peak = loudest);
    return (long)count;
}

int snd_pcm_recover(UNUSED void *device, int error, UNUSED int silent)
{
    underrun = false;
    return error == -EPIPE ? 0 : error;
}

int snd_pcm_close(UNUSED void *device)
{
    return fputs("alsa close\n", stderr) < 0;
}

int snd_pcm_set_params(UNUSED void *device, ...)
{
    return 0;
}

int snd_pcm_drain(UNUSED void *device)
{
    return 0;
}

int snd_lib_error_set_handler(UNUSED void *handler)
{
    return 0;
}

/* A PC's card with a monitor socket, and a microphone. */
static const char *HINTS[][3] = {
    {"null", "Discard all samples"},
    {"sysdefault:CARD=PCH", "HDA Intel PCH, ALC892 Analog\nDefault Audio Device"},
    {"surround51:CARD=PCH,DEV=0", "HDA Intel PCH, ALC892 Analog\n5.1 Surround", "Output"},
    {"hdmi:CARD=PCH,DEV=0", "HDA Intel PCH, HDMI 0\nHDMI Audio Output", "Output"},
    {"sysdefault:CARD=Cam", "Webcam, USB Audio\nDefault Audio Device", "Input"}};

int snd_device_name_hint(UNUSED int card, UNUSED const char *kind, void ***hints)
{
    static void *list[] = {HINTS[0], HINTS[1], HINTS[2], HINTS[3], HINTS[4], NULL};
    *hints = list;
    return 0;
}

char *snd_device_name_get_hint(const char *const *hint, const char *field)
{
    const char *text = hint[*field == 'N' ? 0 : *field == 'D' ? 1 : 2];
    return text ? strdup(text) : NULL;
}

int snd_device_name_free_hint(UNUSED void **hints)
{
    return 0;
}

const char *snd_strerror(int error)
{
    return strerror(-error);
}
