/* A database file, which holds one table. docs/dev/master.md describes the format. */
#ifndef CORE_ENDGAME_PACKED_H
#define CORE_ENDGAME_PACKED_H

#include "base/binary_format.h"
#include "core/endgame/index.h"

#include <limits.h>

enum {
    PACKED_SLOT_AT = BINARY_HEADER_SIZE,
    PACKED_COUNTS_AT = PACKED_SLOT_AT + 4, /* losses, draws, wins */
    PACKED_BLOCKS_AT = PACKED_COUNTS_AT + 12,
    PACKED_STARTS_AT = PACKED_BLOCKS_AT + 4,
    PACKED_BLOCK_SIZE = 64,
    PACKED_LENGTHS = 85, /* a byte is a run: one of three verdicts, and one of so many lengths */
    PACKED_LARGEST = 32 << 20,
};

extern const BinaryFormat CHECKERS_PACKED_FORMAT;

typedef struct {
    const uint8_t *bytes; /* NULL for a table that is not there */
    size_t size;
    uint32_t block_count;
    bool blocks_on_disk; /* then `bytes` ends before the blocks, and `file` is open */
    int file;
} Packed;

/* How many indices each byte stands for. */
typedef struct {
    uint32_t of[UINT8_MAX + 1];
} RunLengths;

RunLengths checkers_run_lengths(void);

typedef struct {
    char text[PATH_MAX];
} PackedPath;

/* Like "FOLDER/2m1k-0m3k.wld": the mover's men and kings, then the other side's. Outside
 * English draughts the name begins like "pool-". */
PackedPath checkers_packed_path(const char *folder, DraughtsVariant variant,
                                const Material *material);

/* What a file has at PACKED_SLOT_AT. */
static inline uint32_t packed_label(DraughtsVariant variant, const Material *material)
{
    return (uint32_t)variant << 16 | (uint32_t)material_slot(material);
}

/* Checks the whole of a file's bytes, so that no lookup can stray. */
bool checkers_packed_read(Packed *packed, const uint8_t *bytes, size_t size,
                          const Numbering *numbering, const Material *material,
                          CheckersError *error);

/* Reads and checks a file. The blocks of one larger than `most_in_memory` are then left on the
 * disk. Nothing is mapped, since a mapped file that is cut short ends the program by SIGBUS. On
 * failure errno is ENOENT if, and only if, the file is missing. */
bool checkers_packed_open(Packed *packed, const char *path, const Numbering *numbering,
                          const Material *material, size_t most_in_memory, CheckersError *error);
void checkers_packed_close(Packed *packed);

/* A block from wherever it is, perhaps in `buffer`. NULL if the file no longer gives it. */
const uint8_t *checkers_packed_fetch(const Packed *packed, size_t block,
                                     uint8_t buffer[PACKED_BLOCK_SIZE]);

static inline uint32_t packed_count(const Packed *packed, CheckersVerdict verdict)
{
    return bytes_get32(packed->bytes + PACKED_COUNTS_AT + (size_t)4 * (verdict - CHECKERS_LOST));
}

/* The first index in a block. */
HOT uint32_t packed_start(const Packed *packed, size_t block)
{
    return bytes_get32(packed->bytes + PACKED_STARTS_AT + 4 * block);
}

HOT size_t packed_block_offset(const Packed *packed, size_t block)
{
    return PACKED_STARTS_AT + (size_t)4 * packed->block_count + block * PACKED_BLOCK_SIZE;
}

/* Of a table that is whole in memory. */
HOT const uint8_t *packed_block(const Packed *packed, size_t block)
{
    return packed->bytes + packed_block_offset(packed, block);
}

HOT CheckersVerdict packed_run_verdict(uint8_t run)
{
    return (CheckersVerdict)(CHECKERS_LOST + run / PACKED_LENGTHS % 3);
}

/* Whether a file holds a position's value. Any other is worked out from the next moves. */
bool checkers_packed_is_stored(const Kernel *kernel, const KernelBoard *board);

#endif
