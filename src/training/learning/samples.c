#include "training/learning/samples.h"

#include "base/binary_format.h"
#include "platform/posix/binary_file.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const uint8_t HEADER[] = {'C', 'K', 'S', 'A', 'M', 'P', 'L', 'E', 1, 0, 0, 0};
enum { SAMPLE_SIZE = 14, LARGEST_FILE = INT32_MAX };

static CheckersSquares turned(CheckersSquares set)
{
    CheckersSquares result = 0;
    CHECKERS_FOR_EACH_SQUARE (square, set)
        result |= checkers_only(CHECKERS_SQUARES + 1 - square);
    return result;
}

Sample sample_of(const CheckersPosition *position, float worth)
{
    const CheckersSquares *pieces = position->pieces;
    if (position->turn == CHECKERS_RED)
        return (Sample){pieces[0], pieces[1], position->kings, worth};
    return (Sample){turned(pieces[1]), turned(pieces[0]), turned(position->kings), worth};
}

static bool check_header(const char *path, const uint8_t *bytes, size_t size)
{
    return (size >= sizeof HEADER && memcmp(bytes, HEADER, sizeof HEADER) == 0) ||
           log_failure("%s is not a file of samples in version 1", path);
}

FILE *samples_open(const char *path, uint64_t *count)
{
    FILE *file = fopen(path, "a+be");
    if (!file) {
        log_note("cannot open %s: %s", path, strerror(errno));
        return NULL;
    }
    uint8_t header[sizeof HEADER];
    size_t got = fread(header, 1, sizeof header, file);
    fseek(file, 0, SEEK_END);
    *count = got == sizeof HEADER ? ((uint64_t)ftell(file) - got) / SAMPLE_SIZE : 0;
    if (got > 0 && !check_header(path, header, got)) {
        fclose(file);
        return NULL;
    }
    /* A run that was cut off may have left half a sample. */
    if (got > 0 ? ftruncate(fileno(file), (off_t)(got + *count * SAMPLE_SIZE)) == 0
                : fwrite(HEADER, sizeof HEADER, 1, file) == 1)
        return file;
    log_note("cannot write %s: %s", path, strerror(errno));
    fclose(file);
    return NULL;
}

bool samples_write(FILE *file, const Sample *samples, int count)
{
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        uint8_t bytes[SAMPLE_SIZE];
        uint8_t *end = bytes_put(bytes_put(bytes, sample->own, 4), sample->other, 4);
        bytes_put(bytes_put(end, sample->kings, 4), (uint64_t)lroundf(sample->worth * INT16_MAX),
                  2);
        fwrite(bytes, sizeof bytes, 1, file);
    }
    return (fflush(file) == 0 && !ferror(file)) ||
           log_failure("cannot write the samples: %s", strerror(errno));
}

static bool decode(Samples *all, const char *path, const uint8_t *bytes, size_t count)
{
    Sample *larger = reallocarray(all->samples, all->count + count + 1, sizeof *larger);
    if (!larger)
        return log_failure("there is no memory for the samples in %s", path);
    all->samples = larger;
    for (size_t i = 0; i < count; i++, bytes += SAMPLE_SIZE) {
        Sample sample = {bytes_get32(bytes), bytes_get32(bytes + 4), bytes_get32(bytes + 8),
                         (float)(int16_t)bytes_get16(bytes + 12) / INT16_MAX};
        CheckersPosition position = {{sample.own, sample.other}, sample.kings, CHECKERS_RED};
        CheckersError error;
        if (!checkers_position_check(&position, &error))
            return log_failure("%s: sample %zu is damaged: %s", path, i + 1, error.message);
        all->samples[all->count++] = sample;
    }
    return true;
}

bool samples_read(Samples *all, const char *path)
{
    size_t size = 0;
    uint8_t *bytes = binary_file_read(path, LARGEST_FILE, &size);
    bool read = bytes && check_header(path, bytes, size) &&
                decode(all, path, bytes + sizeof HEADER, (size - sizeof HEADER) / SAMPLE_SIZE);
    free(bytes);
    return read;
}
