/* A weight file: as it is, and as changes to the shipped one with a right header put on. With any
 * that is accepted no sum may overflow, so the tuned and the plain search must agree. */
#include "base/binary_format.h"
#include "base/embedded_data.h"
#include "checkers/checkers.h"
#include "fuzz/fuzz.h"

/* A change is a place of three bytes, a count of two, and four bytes to repeat there. */
enum { COUNT_AT = 3, PATTERN_AT = 5, CHANGE_SIZE = 9 };

static bool search_with(const uint8_t *weights, size_t size, bool plain, CheckersAnswer *answer)
{
    CheckersMasterOptions options = {.hash_mib = 1,
                                     .no_book = true,
                                     .no_tuning = plain,
                                     .weights = weights,
                                     .weights_size = size};
    CheckersRequest request = {.position = checkers_start_position(),
                               .level = CHECKERS_MASTER,
                               .master = checkers_master_new(&options, NULL),
                               .limits = {.nodes = 100}};
    /* The checksum picks the number of pieces, so that each phase gets its turn. */
    int fewer = weights[BINARY_HEADER_SIZE - 1] % draughts_rules(DRAUGHTS_ENGLISH)->men;
    request.position.pieces[CHECKERS_RED] >>= fewer;
    request.position.pieces[CHECKERS_WHITE] =
        (uint32_t)(request.position.pieces[CHECKERS_WHITE] << fewer);
    bool searched = request.master && checkers_choose_move(&request, answer);
    checkers_master_free(request.master);
    return searched;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    CheckersMasterOptions as_it_is = {.hash_mib = 1, .weights = data, .weights_size = size};
    checkers_master_free(checkers_master_new(&as_it_is, NULL));
    size_t whole = CHECKERS_WEIGHTS_SIZE - (size % CHANGE_SIZE == 1);
    uint8_t *weights = memcpy(malloc(whole), CHECKERS_WEIGHTS, whole);
    for (; size >= CHANGE_SIZE; data += CHANGE_SIZE, size -= CHANGE_SIZE) {
        size_t at = (size_t)bytes_get32(data) % (1 << 24) * 4 % whole;
        for (size_t i = 0; i < bytes_get16(data + COUNT_AT) && at + i < whole; i++)
            weights[at + i] = data[PATTERN_AT + i % 4];
    }
    checkers_binary_write_header(&(BinaryFormat){"CKWEIGHT", 1, ""}, weights, whole);
    CheckersAnswer tuned;
    CheckersAnswer plain;
    if (search_with(weights, whole, false, &tuned)) {
        bool searched = search_with(weights, whole, true, &plain);
        assert(searched && plain.score == tuned.score && plain.nodes == tuned.nodes);
    }
    free(weights);
    return 0;
}
