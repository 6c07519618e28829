/* What the fuzzers share. Each is one libFuzzer entry point, and a failed assertion is a finding.
 */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "support/unit.h"

#include <assert.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* With a zero after it; to be freed. */
static inline char *text_of(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    assert(text);
    return memcpy(text, data, size);
}

/* A descriptor from which `before` and then the data can be read. */
static inline int file_of(const char *before, const uint8_t *data, size_t size)
{
    int file = memfd_create("input", 0);
    bool written = dprintf(file, "%s", before) >= 0 && write(file, data, size) == (ssize_t)size &&
                   lseek(file, 0, SEEK_SET) == 0;
    assert(written);
    return file;
}

#endif
