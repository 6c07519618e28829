#include "training/endgame/pack.h"

#include "platform/files/binary_file.h"
#include "platform/posix/log.h"

#include <stdlib.h>

enum { MAX_BLOCKS = (PACKED_LARGEST - PACKED_STARTS_AT) / (4 + PACKED_BLOCK_SIZE) };

typedef struct {
    const Kernel *kernel;
    const uint8_t *table;
    RunLengths lengths;
    uint32_t counts[CHECKERS_WON + 1];
    uint8_t *runs;
    size_t run_count;
    uint64_t covered; /* indices before this are in the runs */
    uint64_t needed;  /* those from there to here must get `verdict` */
    CheckersVerdict verdict;
} Packing;

/* Covers the indices that need it. The rest, up to `limit`, may have any value, so each run is as
 * long as fits: what it overshoots, the next one is spared. */
static void end_run(Packing *packing, uint64_t limit)
{
    int first = (int)(packing->verdict - CHECKERS_LOST) * PACKED_LENGTHS;
    while (packing->covered < packing->needed) {
        int run = first;
        while (run < first + PACKED_LENGTHS - 1 &&
               packing->covered + packing->lengths.of[run + 1] <= limit)
            run++;
        if (packing->run_count < (size_t)MAX_BLOCKS * PACKED_BLOCK_SIZE)
            packing->runs[packing->run_count] = (uint8_t)run;
        packing->run_count++;
        packing->covered += packing->lengths.of[run];
    }
}

static void pack_position(void *context, const KernelBoard *board, uint32_t index)
{
    Packing *packing = context;
    CheckersVerdict verdict = unpacked_get(packing->table, index);
    packing->counts[verdict]++;
    if (!checkers_packed_is_stored(packing->kernel, board))
        return;
    if (verdict != packing->verdict)
        end_run(packing, index);
    packing->verdict = verdict;
    packing->needed = index + 1;
}

static bool write_file(const Packing *packing, const char *path, const Material *material)
{
    size_t blocks = (packing->run_count + PACKED_BLOCK_SIZE - 1) / PACKED_BLOCK_SIZE;
    size_t size = PACKED_STARTS_AT + blocks * (4 + PACKED_BLOCK_SIZE);
    uint8_t *bytes = blocks <= MAX_BLOCKS ? calloc(size, 1) : NULL;
    if (!bytes)
        return log_failure("cannot write %s: there is no room to pack it", path);
    uint8_t *end =
        bytes_put(bytes + PACKED_SLOT_AT, packed_label(packing->kernel->variant, material), 4);
    for (int verdict = CHECKERS_LOST; verdict <= CHECKERS_WON; verdict++)
        end = bytes_put(end, packing->counts[verdict], 4);
    end = bytes_put(end, blocks, 4);
    uint64_t covered = 0;
    for (size_t i = 0; i < packing->run_count; covered += packing->lengths.of[packing->runs[i++]])
        if (i % PACKED_BLOCK_SIZE == 0)
            end = bytes_put(end, covered, 4);
    memcpy(end, packing->runs, packing->run_count);
    checkers_binary_write_header(&CHECKERS_PACKED_FORMAT, bytes, size);
    bool written = binary_file_write(path, bytes, size);
    free(bytes);
    return written;
}

bool pack_table(const char *folder, const UnpackedTables *unpacked, const Material *material)
{
    const Numbering *numbering = &unpacked->numbering;
    Packing packing = {.kernel = numbering->kernel,
                       .table = unpacked->tables[material_slot(material)],
                       .lengths = checkers_run_lengths(),
                       .runs = malloc((size_t)MAX_BLOCKS * PACKED_BLOCK_SIZE),
                       .verdict = CHECKERS_DRAWN};
    bool packed = packing.runs ? unpacked_visit(numbering, material, pack_position, &packing)
                               : log_failure("out of memory");
    if (packed) {
        packing.needed = material_size(numbering, material);
        end_run(&packing, UINT64_MAX);
        packed = write_file(&packing,
                            checkers_packed_path(folder, numbering->kernel->variant, material).text,
                            material);
    }
    free(packing.runs);
    return packed;
}
