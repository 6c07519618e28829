/* An endgame file: as it is, and with a right header put on. No lookup in one that is accepted
 * may stray, whatever values it holds. */
#include "checkers/random.h"
#include "core/endgame/probe.h"
#include "fuzz/fuzz.h"

enum { PROBES = 16 };

static DraughtsPosition placed_anywhere(const Material *material, CheckersRandom *random)
{
    DraughtsPosition position = {.turn = CHECKERS_RED};
    for (int side = 0; side < 2; side++) {
        for (int placed = 0; placed < material_side(material, side);) {
            bool king = placed < material->kings[side];
            int lowest = king || side == CHECKERS_RED ? 1 : 1 + ENGLISH_SQUARES - MAN_SQUARES;
            DraughtsSquares square = draughts_only(
                lowest + checkers_random_below(random, king ? ENGLISH_SQUARES : MAN_SQUARES));
            if (square & (position.pieces[0] | position.pieces[1]))
                continue;
            position.pieces[side] |= square;
            position.kings |= king ? square : 0;
            placed++;
        }
    }
    return position;
}

static void read_and_probe(const uint8_t *bytes, size_t size, int slot)
{
    static CheckersEndgames endgames = {.pieces = CHECKERS_ENDGAME_PIECES};
    Material material = material_at(slot);
    if (!material_pieces(&material) ||
        !checkers_packed_read(&endgames.tables[slot], bytes, size, &material, NULL))
        return;
    endgames.lengths = checkers_run_lengths();
    CheckersRandom random = {bytes_get64(bytes + size - 8)};
    for (int i = 0; i < PROBES; i++) {
        DraughtsPosition position = placed_anywhere(&material, &random);
        assert(checkers_endgames_probe(&endgames, &position) <= CHECKERS_WON);
    }
    endgames.tables[slot] = (Packed){0};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int slot = size < PACKED_COUNTS_AT ? material_slot(&(Material){.kings = {1, 1}})
                                       : (int)(bytes_get32(data + PACKED_SLOT_AT) % MATERIAL_SLOTS);
    read_and_probe(data, size, slot);
    if (size < BINARY_HEADER_SIZE)
        return 0;
    uint8_t *sealed = malloc(size);
    checkers_binary_write_header(&CHECKERS_PACKED_FORMAT, memcpy(sealed, data, size), size);
    read_and_probe(sealed, size, slot);
    free(sealed);
    return 0;
}
