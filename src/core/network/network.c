/* The weight file: a header, then each weight in the order of the structs, little-endian. */
#include "core/network/network.h"

#include "base/binary_format.h"
#include "base/error.h"

#include <string.h>

static const BinaryFormat FORMAT = {"CKWEIGHT", 1, "a weight file"};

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
static const Run SHARED[] = {RUN(Network, rows, 2, NETWORK_MOST_ROW),
                             RUN(Network, bias, 2, NETWORK_MOST_ROW)};
static const Run PHASED[] = {RUN(NetworkPhase, first, 1, INT8_MAX),
                             RUN(NetworkPhase, first_bias, 4, NETWORK_MOST_BIAS),
                             RUN(NetworkPhase, second, 2, NETWORK_MOST_WEIGHT),
                             RUN(NetworkPhase, second_bias, 4, NETWORK_MOST_BIAS),
                             RUN(NetworkPhase, output, 2, NETWORK_MOST_WEIGHT),
                             RUN(NetworkPhase, output_bias, 4, NETWORK_MOST_BIAS)};
enum {
    SHARED_RUNS = sizeof SHARED / sizeof *SHARED,
    PHASED_RUNS = sizeof PHASED / sizeof *PHASED,
    RUNS = SHARED_RUNS + NETWORK_PHASES * PHASED_RUNS,
};

static Run run_at(size_t index)
{
    if (index < SHARED_RUNS)
        return SHARED[index];
    index -= SHARED_RUNS;
    Run run = PHASED[index % PHASED_RUNS];
    run.offset += offsetof(Network, phases) + index / PHASED_RUNS * sizeof(NetworkPhase);
    return run;
}

size_t checkers_network_file_size(void)
{
    size_t size = BINARY_HEADER_SIZE;
    for (size_t i = 0; i < RUNS; i++)
        size += run_at(i).size;
    return size;
}

void checkers_network_write(const Network *network, uint8_t *bytes)
{
    uint8_t *end = bytes + BINARY_HEADER_SIZE;
    for (size_t i = 0; i < RUNS; i++) {
        Run run = run_at(i);
        const void *numbers = (const char *)network + run.offset;
        for (size_t n = 0; n < run.size / (size_t)run.width; n++) {
            uint32_t value = run.width == 1   ? ((const uint8_t *)numbers)[n]
                             : run.width == 2 ? ((const uint16_t *)numbers)[n]
                                              : ((const uint32_t *)numbers)[n];
            end = bytes_put(end, value, run.width);
        }
    }
    checkers_binary_write_header(&FORMAT, bytes, (size_t)(end - bytes));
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

bool checkers_network_read(Network *network, const uint8_t *bytes, size_t size,
                           CheckersError *error)
{
    if (!checkers_binary_check(&FORMAT, bytes, size, error))
        return false;
    if (size != checkers_network_file_size())
        return checkers_fail(error, "it is for a network of another shape");
    memset(network, 0, sizeof *network);
    bytes += BINARY_HEADER_SIZE;
    for (size_t i = 0; i < RUNS; i++) {
        Run run = run_at(i);
        for (size_t n = 0; n < run.size / (size_t)run.width; n++, bytes += run.width) {
            int32_t value = read_number(bytes, run.width, (char *)network + run.offset, n);
            if (value < -run.most || value > run.most)
                return checkers_fail(error, "a weight is out of range");
        }
    }
    return true;
}
