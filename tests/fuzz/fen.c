/* A FEN, and on the next line a move, in each rule set. What is accepted must be sound, and read
 * back the same. */
#include "draughts/draughts.h"
#include "fuzz/fuzz.h"

static void read_move(const DraughtsPosition *position, const char *text)
{
    DraughtsMove move;
    DraughtsMove again;
    CheckersError error = {""};
    if (!draughts_move_parse(position, text, &move, &error)) {
        assert(error.message[0]);
        return;
    }
    assert(draughts_move_is_legal(position, &move));
    assert(draughts_move_parse(position, checkers_move_text(&move).text, &again, NULL));
    assert(draughts_move_equal(&move, &again));
    DraughtsPosition after = draughts_after(position, &move);
    assert(draughts_position_check(&after, NULL));
}

static DraughtsPosition read_fen(DraughtsVariant variant, const char *text)
{
    DraughtsPosition position = draughts_start_position(variant);
    DraughtsPosition again;
    CheckersError error = {""};
    if (!draughts_fen_parse(variant, text, &position, &error))
        assert(error.message[0]);
    assert(draughts_position_check(&position, NULL));
    assert(draughts_fen_parse(variant, draughts_fen(&position).text, &again, NULL));
    assert(draughts_position_equal(&position, &again));
    return position;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    char *move = text;
    const char *fen = strsep(&move, "\n");
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        DraughtsPosition position = read_fen(variant, fen);
        read_move(&position, move ? move : "");
    }
    free(text);
    return 0;
}
