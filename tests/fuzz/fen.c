/* A FEN, and on the next line a move. What is accepted must be sound, and read back the same. */
#include "checkers/checkers.h"
#include "fuzz/fuzz.h"

static void read_move(const CheckersPosition *position, const char *text)
{
    CheckersMove move;
    CheckersMove again;
    CheckersError error = {""};
    if (!checkers_move_parse(position, text, &move, &error)) {
        assert(error.message[0]);
        return;
    }
    assert(checkers_move_is_legal(position, &move));
    assert(checkers_move_parse(position, checkers_move_text(&move).text, &again, NULL));
    assert(checkers_move_equal(&move, &again));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    char *move = text;
    CheckersPosition position = checkers_start_position();
    CheckersPosition again;
    CheckersError error = {""};
    if (!checkers_fen_parse(strsep(&move, "\n"), &position, &error))
        assert(error.message[0]);
    assert(checkers_position_check(&position, NULL));
    assert(checkers_fen_parse(checkers_fen(&position).text, &again, NULL));
    assert(checkers_position_equal(&position, &again));
    read_move(&position, move ? move : "");
    free(text);
    return 0;
}
