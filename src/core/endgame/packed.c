#include "core/endgame/packed.h"

#include "base/error.h"
#include "core/rules/draws.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

const BinaryFormat CHECKERS_PACKED_FORMAT = {"CKENDING", 1, "an endgame database"};

RunLengths checkers_run_lengths(void)
{
    enum { EXACT_UP_TO = 32, THEN_GROWS_BY_ONE_IN = 7 };
    RunLengths lengths;
    uint32_t length = 0;
    for (int run = 0; run <= UINT8_MAX; run++) {
        length += length < EXACT_UP_TO ? 1 : length / THEN_GROWS_BY_ONE_IN;
        lengths.of[run] = length = run % PACKED_LENGTHS ? length : 1;
    }
    return lengths;
}

PackedPath checkers_packed_path(const char *folder, DraughtsVariant variant,
                                const Material *material)
{
    PackedPath path;
    bool named = variant != DRAUGHTS_ENGLISH;
    snprintf(path.text, sizeof path.text, "%s/%s%s%dm%dk-%dm%dk.wld", folder,
             named ? draughts_rules(variant)->name : "", named ? "-" : "", material->men[0],
             material->kings[0], material->men[1], material->kings[1]);
    return path;
}

/* Each block must begin where the last one ended, and together they must cover the table. */
static bool blocks_fit(const Packed *packed, uint32_t indices)
{
    RunLengths lengths = checkers_run_lengths();
    uint64_t covered = 0;
    for (uint32_t block = 0; block < packed->block_count; block++) {
        if (packed_start(packed, block) != covered)
            return false;
        const uint8_t *runs = packed_block(packed, block);
        for (int i = 0; i < PACKED_BLOCK_SIZE; i++)
            covered += lengths.of[runs[i]];
    }
    return covered >= indices;
}

bool checkers_packed_read(Packed *packed, const uint8_t *bytes, size_t size,
                          const Numbering *numbering, const Material *material,
                          CheckersError *error)
{
    if (!checkers_binary_check(&CHECKERS_PACKED_FORMAT, bytes, size, error))
        return false;
    if (size < PACKED_STARTS_AT ||
        bytes_get32(bytes + PACKED_SLOT_AT) != packed_label(numbering->kernel->variant, material))
        return checkers_fail(error, "it is for other pieces or rules than its name says");
    Packed read = {
        .bytes = bytes, .size = size, .block_count = bytes_get32(bytes + PACKED_BLOCKS_AT)};
    if (PACKED_STARTS_AT + (uint64_t)read.block_count * (4 + PACKED_BLOCK_SIZE) != size ||
        !blocks_fit(&read, material_size(numbering, material)))
        return checkers_fail(error, "it is damaged: its blocks do not fit together");
    *packed = read;
    return true;
}

/* A file that has just shrunk leaves zeros, which its checksum refuses. */
static bool read_whole(int file, uint8_t *bytes, size_t size, CheckersError *error)
{
    for (ssize_t got = 1; size > 0 && got > 0; bytes += got, size -= (size_t)got) {
        got = read(file, bytes, size);
        if (got < 0)
            return checkers_fail(error, "%s", strerror(errno));
    }
    return true;
}

/* The memory is from mmap, so that it goes back to the system for certain. */
static bool load_file(Packed *packed, int file, const Numbering *numbering,
                      const Material *material, CheckersError *error)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return checkers_fail(error, "it is empty, or no plain file");
    if (status.st_size > PACKED_LARGEST)
        return checkers_fail(error, "it is larger than %d MiB", PACKED_LARGEST >> 20);
    size_t size = (size_t)status.st_size;
    void *bytes =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (bytes == MAP_FAILED)
        return checkers_fail(error, "%s", strerror(errno));
    if (read_whole(file, bytes, size, error) &&
        checkers_packed_read(packed, bytes, size, numbering, material, error))
        return true;
    munmap(bytes, size);
    return false;
}

static void leave_blocks_on_disk(Packed *packed, int file)
{
    packed->file = file;
    packed->blocks_on_disk = mremap((void *)packed->bytes, packed->size,
                                    packed_block_offset(packed, 0), 0) != MAP_FAILED;
}

bool checkers_packed_open(Packed *packed, const char *path, const Numbering *numbering,
                          const Material *material, size_t most_in_memory, CheckersError *error)
{
    *packed = (Packed){0};
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    int cause = file < 0 ? errno : 0;
    bool opened = file < 0 ? checkers_fail(error, "%s", strerror(cause))
                           : load_file(packed, file, numbering, material, error);
    if (opened && packed->size > most_in_memory)
        leave_blocks_on_disk(packed, file);
    if (file >= 0 && !packed->blocks_on_disk)
        close(file);
    errno = cause;
    return opened;
}

void checkers_packed_close(Packed *packed)
{
    if (packed->blocks_on_disk)
        close(packed->file);
    if (packed->bytes)
        munmap((void *)packed->bytes,
               packed->blocks_on_disk ? packed_block_offset(packed, 0) : packed->size);
    *packed = (Packed){0};
}

const uint8_t *checkers_packed_fetch(const Packed *packed, size_t block,
                                     uint8_t buffer[PACKED_BLOCK_SIZE])
{
    if (!packed->blocks_on_disk)
        return packed_block(packed, block);
    ssize_t got =
        pread(packed->file, buffer, PACKED_BLOCK_SIZE, (off_t)packed_block_offset(packed, block));
    return got == PACKED_BLOCK_SIZE ? buffer : NULL;
}

static bool can_threaten_back(const Kernel *kernel, const KernelBoard *board)
{
    KernelMove moves[KERNEL_MAX_MOVES];
    for (int i = kernel->moves(board, moves) - 1; i >= 0; i--) {
        KernelBoard next = kernel->after(board, &moves[i]);
        if (!kernel->capturers(&next) && kernel->is_threatened(&next))
            return true;
    }
    return false;
}

static bool count_outlasts_capture(const Kernel *kernel, const KernelBoard *board)
{
    if (!(board->own & board->kings) || !(board->other & board->kings))
        return false;
    DraughtsPosition position = kernel->position_of(board);
    return draughts_endings_at(&position, false) & ~draughts_endings_of_material(kernel->variant);
}

/* Where a capture is due or threatened, values change from one square to the next and would fill
 * most of the file. But the next position's value is for counts of zero, so it serves only if the
 * move adds to none. And where a threat can be answered by a threat, working it out might never
 * end. */
bool checkers_packed_is_stored(const Kernel *kernel, const KernelBoard *board)
{
    bool has_counts = kernel->variant != DRAUGHTS_ENGLISH;
    if (kernel->capturers(board))
        return has_counts && count_outlasts_capture(kernel, board);
    return has_counts || !kernel->is_threatened(board) || can_threaten_back(kernel, board);
}
