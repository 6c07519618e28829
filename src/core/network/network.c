/* The weight file: a header, then the rows, the bias and the phases, little-endian. Version 1 is
 * for English draughts. Version 2 is for the others, and has the variant after the header. */
#include "core/network/network.h"

#include "base/binary_format.h"
#include "base/error.h"

#include <string.h>

static const BinaryFormat ENGLISH_FORMAT = {"CKWEIGHT", 1, "a weight file"};
static const BinaryFormat GENERAL_FORMAT = {"CKWEIGHT", 2, "a weight file"};
enum { VARIANT_SIZE = 4, MAX_SUM = 32500 };

NetworkShape checkers_network_shape(DraughtsVariant variant)
{
    const DraughtsRules *rules = draughts_rules(variant);
    return (NetworkShape){.variant = variant,
                          .squares = draughts_square_count(variant),
                          .men = rules->men,
                          .king = rules->kings_fly ? NETWORK_FLYING_KING : NETWORK_KING,
                          .most_row = MAX_SUM / (2 * rules->men + 1)};
}

static size_t header_size(DraughtsVariant variant)
{
    return BINARY_HEADER_SIZE + (variant == DRAUGHTS_ENGLISH ? 0 : VARIANT_SIZE);
}

/* Numbers of one type that lie together in a Network. */
typedef struct {
    size_t offset, size;
    int width;
    int32_t most;
} Run;

#define RUN(type, field, width, most)                                                              \
    {                                                                                              \
        offsetof(type, field), sizeof((type *)0)->field, width, most                               \
    }
static const Run PHASED[] = {RUN(NetworkPhase, first, 1, INT8_MAX),
                             RUN(NetworkPhase, first_bias, 4, NETWORK_MAX_BIAS),
                             RUN(NetworkPhase, second, 2, NETWORK_MAX_WEIGHT),
                             RUN(NetworkPhase, second_bias, 4, NETWORK_MAX_BIAS),
                             RUN(NetworkPhase, output, 2, NETWORK_MAX_WEIGHT),
                             RUN(NetworkPhase, output_bias, 4, NETWORK_MAX_BIAS)};
enum {
    SHARED_RUNS = 2,
    PHASED_RUNS = sizeof PHASED / sizeof *PHASED,
    RUNS = SHARED_RUNS + NETWORK_PHASES * PHASED_RUNS,
};

static Run run_at(const NetworkShape *shape, size_t index)
{
    Run bias = RUN(Network, bias, 2, shape->most_row);
    Run rows = {offsetof(Network, rows), NETWORK_PLANES * (size_t)shape->squares * bias.size,
                bias.width, bias.most};
    if (index < SHARED_RUNS)
        return index == 0 ? rows : bias;
    index -= SHARED_RUNS;
    Run run = PHASED[index % PHASED_RUNS];
    run.offset += offsetof(Network, phases) + index / PHASED_RUNS * sizeof(NetworkPhase);
    return run;
}

size_t checkers_network_file_size(DraughtsVariant variant)
{
    NetworkShape shape = checkers_network_shape(variant);
    size_t size = header_size(variant);
    for (size_t i = 0; i < RUNS; i++)
        size += run_at(&shape, i).size;
    return size;
}

void checkers_network_write(const Network *network, uint8_t *bytes)
{
    bool english = network->shape.variant == DRAUGHTS_ENGLISH;
    uint8_t *end =
        bytes_put(bytes + BINARY_HEADER_SIZE, network->shape.variant, english ? 0 : VARIANT_SIZE);
    for (size_t i = 0; i < RUNS; i++) {
        Run run = run_at(&network->shape, i);
        const void *numbers = (const char *)network + run.offset;
        for (size_t n = 0; n < run.size / (size_t)run.width; n++) {
            uint32_t value = run.width == 1   ? ((const uint8_t *)numbers)[n]
                             : run.width == 2 ? ((const uint16_t *)numbers)[n]
                                              : ((const uint32_t *)numbers)[n];
            end = bytes_put(end, value, run.width);
        }
    }
    checkers_binary_write_header(english ? &ENGLISH_FORMAT : &GENERAL_FORMAT, bytes,
                                 (size_t)(end - bytes));
}

/* Returns the number as well, to have its size checked. */
static int32_t read_number(const uint8_t *from, int width, void *numbers, size_t n)
{
    if (width == 1)
        return ((int8_t *)numbers)[n] = (int8_t)*from;
    if (width == 2)
        return ((int16_t *)numbers)[n] = (int16_t)bytes_get16(from);
    return ((int32_t *)numbers)[n] = (int32_t)bytes_get32(from);
}

static bool read_header(const uint8_t *bytes, size_t size, DraughtsVariant *variant,
                        CheckersError *error)
{
    bool english = size < BINARY_HEADER_SIZE + VARIANT_SIZE ||
                   bytes_get32(bytes + BINARY_VERSION_AT) == ENGLISH_FORMAT.version;
    if (!checkers_binary_check(english ? &ENGLISH_FORMAT : &GENERAL_FORMAT, bytes, size, error))
        return false;
    uint32_t number = english ? DRAUGHTS_ENGLISH : bytes_get32(bytes + BINARY_HEADER_SIZE);
    if (number >= DRAUGHTS_VARIANTS)
        return checkers_fail(error, "it is for an unknown rule set");
    *variant = (DraughtsVariant)number;
    return size == checkers_network_file_size(*variant) ||
           checkers_fail(error, "it is for a network of another shape");
}

bool checkers_network_read(Network *network, const uint8_t *bytes, size_t size,
                           CheckersError *error)
{
    DraughtsVariant variant = DRAUGHTS_ENGLISH;
    if (!read_header(bytes, size, &variant, error))
        return false;
    network->shape = checkers_network_shape(variant);
    bytes += header_size(variant);
    for (size_t i = 0; i < RUNS; i++) {
        Run run = run_at(&network->shape, i);
        for (size_t n = 0; n < run.size / (size_t)run.width; n++, bytes += run.width) {
            int32_t value = read_number(bytes, run.width, (char *)network + run.offset, n);
            if (value < -run.most || value > run.most)
                return checkers_fail(error, "a weight is out of range");
        }
    }
    return true;
}
