/* An endgame file: as it is, and with a right header put on. No lookup in one that is accepted
 * may stray, whatever values it holds. */
#include "checkers/random.h"
#include "core/endgame/probe.h"
#include "core/endgame/tables.h"
#include "core/search/family_table.h"
#include "fuzz/fuzz.h"

enum { PROBES = 16 };

static KernelBoard placed_anywhere(const Numbering *numbering, const Material *material,
                                   CheckersRandom *random)
{
    const Kernel *kernel = numbering->kernel;
    Bitboard pieces[2] = {0};
    Bitboard kings = 0;
    for (int side = 0; side < 2; side++) {
        for (int placed = 0; placed < material_side(material, side);) {
            bool king = placed < material->kings[side];
            int lowest = king || side == CHECKERS_RED ? 0 : kernel->width;
            Bitboard square = kernel_bit(
                lowest + checkers_random_below(random, kernel->bits - (king ? 0 : kernel->width)));
            if (square & (pieces[0] | pieces[1] | ~kernel->squares))
                continue;
            pieces[side] |= square;
            kings |= king ? square : 0;
            placed++;
        }
    }
    return (KernelBoard){pieces[0], pieces[1], kings, CHECKERS_RED};
}

static void read_and_probe(const uint8_t *bytes, size_t size, uint32_t label)
{
    static CheckersEndgames endgames = {.pieces = CHECKERS_ENDGAME_PIECES};
    DraughtsVariant variant = (label >> 16) % DRAUGHTS_VARIANTS;
    int slot = (int)((label & UINT16_MAX) % MATERIAL_SLOTS);
    Material material = material_at(slot);
    checkers_numbering_init(&endgames.numbering, draughts_family(variant, false)->kernel);
    if (!material_pieces(&material) ||
        material_pieces(&material) > draughts_endgame_pieces(variant) ||
        !checkers_packed_read(&endgames.tables[slot], bytes, size, &endgames.numbering, &material,
                              NULL))
        return;
    endgames.lengths = checkers_run_lengths();
    CheckersRandom random = {bytes_get64(bytes + size - 8)};
    for (int i = 0; i < PROBES; i++) {
        KernelBoard board = placed_anywhere(&endgames.numbering, &material, &random);
        assert(checkers_probe_board(&endgames, &board) <= CHECKERS_WON);
    }
    endgames.tables[slot] = (Packed){0};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint32_t label = size < PACKED_COUNTS_AT
                         ? packed_label(DRAUGHTS_ENGLISH, &(Material){.kings = {1, 1}})
                         : bytes_get32(data + PACKED_SLOT_AT);
    read_and_probe(data, size, label);
    if (size < BINARY_HEADER_SIZE)
        return 0;
    uint8_t *sealed = malloc(size);
    checkers_binary_write_header(&CHECKERS_PACKED_FORMAT, memcpy(sealed, data, size), size);
    read_and_probe(sealed, size, label);
    free(sealed);
    return 0;
}
