#include "training/learning/samples.h"

#include "base/binary_format.h"
#include "core/search/master.h"
#include "platform/files/binary_file.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAGIC_SIZE = 8, HEADER_SIZE = 12, WORTH_SIZE = 2, LARGEST_FILE = INT32_MAX };

/* After the letters come two bytes of version and two of variant. Version 1 is English. */
static void make_header(DraughtsVariant variant, uint8_t *header)
{
    memcpy(header, (const char[]){'C', 'K', 'S', 'A', 'M', 'P', 'L', 'E'}, MAGIC_SIZE);
    bytes_put(bytes_put(header + MAGIC_SIZE, variant == DRAUGHTS_ENGLISH ? 1 : 2, 2), variant, 2);
}

static int set_size(DraughtsVariant variant)
{
    return draughts_square_count(variant) > 32 ? 8 : 4;
}

static size_t sample_size(DraughtsVariant variant)
{
    return 3 * (size_t)set_size(variant) + WORTH_SIZE;
}

Sample sample_of(const DraughtsPosition *position, float worth)
{
    return (Sample){draughts_family(position->variant, false)->view(position), worth};
}

static bool check_header(const char *path, DraughtsVariant variant, const uint8_t *bytes,
                         size_t size)
{
    uint8_t header[HEADER_SIZE];
    make_header(variant, header);
    return (size >= HEADER_SIZE && memcmp(bytes, header, HEADER_SIZE) == 0) ||
           log_failure("%s is not a file of samples in version %d, for %s", path,
                       header[MAGIC_SIZE], draughts_rules(variant)->title);
}

FILE *samples_open(const char *path, DraughtsVariant variant, uint64_t *count)
{
    FILE *file = fopen(path, "a+be");
    if (!file) {
        log_note("cannot open %s: %s", path, strerror(errno));
        return NULL;
    }
    uint8_t header[HEADER_SIZE];
    size_t got = fread(header, 1, sizeof header, file);
    fseek(file, 0, SEEK_END);
    *count = got == HEADER_SIZE ? ((uint64_t)ftell(file) - got) / sample_size(variant) : 0;
    if (got > 0 && !check_header(path, variant, header, got)) {
        fclose(file);
        return NULL;
    }
    make_header(variant, header);
    /* A run that was cut off may have left half a sample. */
    if (got > 0 ? ftruncate(fileno(file), (off_t)(got + *count * sample_size(variant))) == 0
                : fwrite(header, HEADER_SIZE, 1, file) == 1)
        return file;
    log_note("cannot write %s: %s", path, strerror(errno));
    fclose(file);
    return NULL;
}

bool samples_write(FILE *file, DraughtsVariant variant, const Sample *samples, int count)
{
    int size = set_size(variant);
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        uint8_t bytes[sizeof(MoverView) + WORTH_SIZE];
        const MoverView *view = &sample->view;
        uint8_t *end = bytes_put(bytes_put(bytes, view->own, size), view->other, size);
        bytes_put(bytes_put(end, view->kings, size), (uint64_t)lroundf(sample->worth * INT16_MAX),
                  WORTH_SIZE);
        fwrite(bytes, sample_size(variant), 1, file);
    }
    return (fflush(file) == 0 && !ferror(file)) ||
           log_failure("cannot write the samples: %s", strerror(errno));
}

static DraughtsSquares take_set(const uint8_t **at, int size)
{
    *at += size;
    return size == 4 ? bytes_get32(*at - size) : bytes_get64(*at - size);
}

static bool decode(Samples *all, const char *path, const uint8_t *bytes, size_t count)
{
    Sample *larger = reallocarray(all->samples, all->count + count + 1, sizeof *larger);
    if (!larger)
        return log_failure("there is no memory for the samples in %s", path);
    all->samples = larger;
    int size = set_size(all->variant);
    CheckersSide mover = draughts_rules(all->variant)->low_side;
    for (size_t i = 0; i < count; i++, bytes += WORTH_SIZE) {
        DraughtsPosition position = {.turn = mover, .variant = all->variant};
        Sample sample;
        sample.view.own = position.pieces[mover] = take_set(&bytes, size);
        sample.view.other = position.pieces[checkers_opponent(mover)] = take_set(&bytes, size);
        sample.view.kings = position.kings = take_set(&bytes, size);
        sample.worth = (float)(int16_t)bytes_get16(bytes) / INT16_MAX;
        CheckersError error;
        if (!draughts_position_check(&position, &error))
            return log_failure("%s: sample %zu is damaged: %s", path, i + 1, error.message);
        all->samples[all->count++] = sample;
    }
    return true;
}

bool samples_read(Samples *all, const char *path)
{
    size_t size = 0;
    uint8_t *bytes = binary_file_read(path, LARGEST_FILE, &size);
    bool read =
        bytes && check_header(path, all->variant, bytes, size) &&
        decode(all, path, bytes + HEADER_SIZE, (size - HEADER_SIZE) / sample_size(all->variant));
    free(bytes);
    return read;
}
