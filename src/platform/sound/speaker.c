#include "platform/sound/speaker.h"

#include "platform/posix/clock.h"
#include "platform/posix/log.h"
#include "platform/sound/alsa.h"
#include "platform/sound/voice.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void tell(int queue, SpeakerState state)
{
    send(queue, &state, sizeof state, MSG_DONTWAIT | MSG_NOSIGNAL);
}

#ifdef HAS_ALSA
enum {
    LATENCY_MICROSECONDS = 60000,
    CHUNK_MS = VOICE_CHUNK_MS,
    CHUNK = SOUND_RATE / 1000 * CHUNK_MS
};
static const char FALLBACK[] = "sysdefault";

typedef struct {
    const Alsa *alsa;
    int queue;
    snd_pcm_t *device; /* NULL while closed */
    SpeakerRequest wanted;
    Sound sound;
    int played; /* of its samples */
    Voice voice;
    SpeakerState state;
    unsigned states_logged;
} Stream;

static void set_state(Stream *stream, SpeakerState state, int cause)
{
    if (state != stream->state)
        tell(stream->queue, state);
    stream->state = state;
    if (state != SPEAKER_WORKS && !(stream->states_logged & 1U << state))
        log_note("cannot play sound on \"%s\": %s; %sthis is not reported again",
                 stream->wanted.device, stream->alsa->explain(cause),
                 state == SPEAKER_FELL_BACK ? "using sysdefault, and " : "");
    stream->states_logged |= 1U << state;
}

static void close_device(Stream *stream)
{
    if (stream->device)
        stream->alsa->close(stream->device);
    stream->device = NULL;
    stream->sound = SOUND_NONE;
}

static int open_named(Stream *stream, const char *name)
{
    snd_pcm_t *device = NULL;
    int status = stream->alsa->open(&device, name, SND_PCM_STREAM_PLAYBACK, 0);
    if (status < 0)
        return status;
    stream->device = device;
    status = stream->alsa->set_params(device, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1,
                                      SOUND_RATE, 1, LATENCY_MICROSECONDS);
    if (status < 0)
        close_device(stream);
    return status;
}

static void open_device(Stream *stream)
{
    int status = open_named(stream, stream->wanted.device);
    if (status >= 0)
        set_state(stream, SPEAKER_WORKS, 0);
    else
        set_state(stream, open_named(stream, FALLBACK) >= 0 ? SPEAKER_FELL_BACK : SPEAKER_FAILED,
                  status);
}

/* An underrun or a suspend is mended. Any other failure closes the device. */
static void write_chunk(Stream *stream, const int16_t samples[CHUNK])
{
    long status = stream->alsa->write(stream->device, samples, CHUNK);
    if (status < 0 && stream->alsa->recover(stream->device, (int)status, 1) == 0)
        status = stream->alsa->write(stream->device, samples, CHUNK);
    if (status < 0) {
        set_state(stream, SPEAKER_FAILED, (int)status);
        close_device(stream);
    }
}

/* The square is nearer to what the ear hears. */
static int at_volume(int sample, int volume)
{
    return sample * volume * volume / (100 * 100);
}

/* The sound and the voice together, or silence. */
static void play_chunk(Stream *stream)
{
    int16_t samples[CHUNK] = {0};
    voice_read(&stream->voice, samples, CHUNK);
    for (int i = 0; i < CHUNK; i++) {
        int sum = at_volume(samples[i], stream->wanted.utterance.volume);
        if (stream->sound != SOUND_NONE)
            sum += at_volume(sound_sample(stream->sound, stream->played++), stream->wanted.volume);
        samples[i] = (int16_t)(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
    }
    if (stream->played >= sound_length(stream->sound))
        stream->sound = SOUND_NONE;
    write_chunk(stream, samples);
}

static bool is_wanted_open(const Stream *stream)
{
    return stream->wanted.keeps_voice || clock_milliseconds() < stream->wanted.open_until;
}

/* Of the sounds and sentences that piled up behind a slow device, only the last still means
 * anything. A closed device is tried at each request, so one that is plugged in later is found.
 * False at the end. */
static bool serve_requests(Stream *stream)
{
    Sound sound = SOUND_NONE;
    uint32_t said = stream->wanted.utterance.id;
    SpeakerRequest request;
    ssize_t size = 0;
    while ((size = recv(stream->queue, &request, sizeof request, MSG_DONTWAIT)) > 0) {
        if (strcmp(request.device, stream->wanted.device) != 0)
            close_device(stream);
        sound = request.sound == SOUND_NONE ? sound : request.sound;
        stream->wanted = request;
    }
    if (size == 0 || errno != EAGAIN)
        return false;
    const Utterance *utterance = &stream->wanted.utterance;
    bool speaks = utterance->id != said;
    if (!stream->device &&
        (sound != SOUND_NONE || (speaks && utterance->text[0]) || is_wanted_open(stream)))
        open_device(stream);
    if (stream->device && sound != SOUND_NONE) {
        stream->sound = sound;
        stream->played = 0;
    }
    if (stream->device && speaks)
        voice_say(&stream->voice, utterance);
    return true;
}

static void keep_open(Stream *stream)
{
    if (stream->sound != SOUND_NONE || voice_is_speaking(&stream->voice) ||
        is_wanted_open(stream)) {
        play_chunk(stream);
    } else {
        stream->alsa->drain(stream->device);
        close_device(stream);
    }
}

static void play_from(int queue)
{
    Stream stream = {alsa_load(), .queue = queue};
    if (!stream.alsa) {
        tell(queue, SPEAKER_FAILED);
        return;
    }
    for (bool going = true; going;) {
        /* The wait keeps a device that never blocks, such as "null", from taking a whole core. */
        if (poll(&(struct pollfd){queue, POLLIN, 0}, 1, stream.device ? CHUNK_MS / 2 : -1) > 0)
            going = serve_requests(&stream);
        if (going && stream.device)
            keep_open(&stream);
        if (!stream.device || !(stream.wanted.keeps_voice || voice_is_speaking(&stream.voice)))
            voice_end(&stream.voice);
    }
    voice_end(&stream.voice);
    close_device(&stream);
}
#else
static void play_from(int queue)
{
    tell(queue, SPEAKER_FAILED);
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
    if (thread_end && socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0) {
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

SpeakerState speaker_state(Speaker *speaker)
{
    if (speaker->started && speaker->queue < 0)
        return SPEAKER_FAILED;
    /* A thread that ended with requests unread shows as one reset, ahead of its last words. */
    while (speaker->started) {
        ssize_t size = recv(speaker->queue, &speaker->state, sizeof speaker->state, MSG_DONTWAIT);
        if (size == 0 || (size < 0 && errno != ECONNRESET))
            break;
    }
    return speaker->state;
}

void speaker_request(Speaker *speaker, const SpeakerRequest *request)
{
    if (!speaker->started)
        *speaker = (Speaker){.started = true, .queue = start()};
    speaker_state(speaker); /* so that the answers never pile up */
    if (speaker->queue >= 0)
        send(speaker->queue, request, sizeof *request, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void speaker_stop(Speaker *speaker)
{
    if (speaker->started && speaker->queue >= 0)
        close(speaker->queue);
    *speaker = (Speaker){0};
}
