#include "support/naive_rules.h"

#include "support/unit.h"

#include <ctype.h>

enum { MOST = 10 };

/* From White's seat. 'b' and 'w' are men, capitals are kings, '.' is empty, '*' has been jumped
 * and '#' is not in play. */
typedef struct {
    char cells[MOST][MOST];
    char side;
    DraughtsVariant variant;
} Board;

static bool is_one_of(const Board *board, const char *names)
{
    static const char *const short_names[] = {"eng", "int", "bra", "rus",
                                              "poo", "ita", "spa", "tur"};
    return strstr(names, short_names[board->variant]) != NULL;
}

static int size_of(const Board *board)
{
    return board->variant == DRAUGHTS_INTERNATIONAL ? 10 : 8;
}

static int number_of(const Board *board, int row, int column)
{
    int cell = row * size_of(board) + column;
    if (board->variant == DRAUGHTS_TURKISH)
        return cell + 1;
    if ((row + column) % 2 == is_one_of(board, "ita spa"))
        return 0;
    return board->variant == DRAUGHTS_SPANISH ? 32 - cell / 2 : cell / 2 + 1;
}

static void add_name(const Board *board, int row, int column, char *text)
{
    if (is_one_of(board, "bra rus tur"))
        sprintf(text + strlen(text), "%c%d", 'a' + column, 8 - row);
    else
        sprintf(text + strlen(text), "%d", number_of(board, row, column));
}

static char cell(const Board *board, int row, int column)
{
    if (row < 0 || row >= size_of(board) || column < 0 || column >= size_of(board))
        return '#';
    return board->cells[row][column];
}

static Board board_of(const DraughtsPosition *position)
{
    Board board = {.side = "bw"[position->turn], .variant = position->variant};
    for (int row = 0; row < size_of(&board); row++) {
        for (int column = 0; column < size_of(&board); column++) {
            int number = number_of(&board, row, column);
            uint64_t bit = number ? UINT64_C(1) << (number - 1) : 0;
            const char *letters = position->kings & bit ? "BW.#" : "bw.#";
            board.cells[row][column] = letters[position->pieces[0] & bit   ? 0
                                               : position->pieces[1] & bit ? 1
                                                                           : 3 - (bit != 0)];
        }
    }
    return board;
}

static bool is_far_row(const Board *board, char piece, int row)
{
    return (piece == 'w' && row == 0) || (piece == 'b' && row == size_of(board) - 1);
}

static void record(const Board *board, NaiveMove move, NaiveMoves *found)
{
    move.after = (DraughtsPosition){.turn = board->side == 'b', .variant = board->variant};
    for (int row = 0; row < size_of(board); row++) {
        for (int column = 0; column < size_of(board); column++) {
            char piece = board->cells[row][column];
            int number = number_of(board, row, column);
            if (!number || !isalpha(piece))
                continue;
            uint64_t bit = UINT64_C(1) << (number - 1);
            move.after.pieces[tolower(piece) == 'w'] |= bit;
            move.after.kings |= isupper(piece) || is_far_row(board, piece, row) ? bit : 0;
        }
    }
    assert_true(found->count < COUNT(found->moves));
    found->moves[found->count++] = move;
}

typedef struct {
    int row, column, down, right;
} Way;

static bool may_go(const Board *board, Way way, bool jumping)
{
    char piece = board->cells[way.row][way.column];
    if (abs(way.down) + abs(way.right) != (board->variant == DRAUGHTS_TURKISH ? 1 : 2))
        return false;
    bool backward = (piece == 'b' && way.down < 0) || (piece == 'w' && way.down > 0);
    return !backward || (jumping && is_one_of(board, "int bra rus poo"));
}

/* Moves a piece `distance` cells, if that is a step or a jump as `jumping` asks. */
static bool hop(Board *board, Way way, int distance, bool jumping, NaiveMove *move)
{
    char piece = board->cells[way.row][way.column];
    int row = way.row + distance * way.down;
    int column = way.column + distance * way.right;
    if (cell(board, row, column) != '.' ||
        (distance > 1 + jumping && (islower(piece) || is_one_of(board, "eng ita"))))
        return false;
    int passed = 0;
    for (int i = 1; i < distance; i++) {
        char *over = &board->cells[way.row + i * way.down][way.column + i * way.right];
        if (*over == '.')
            continue;
        if (*over == '*' || tolower(*over) == board->side ||
            (board->variant == DRAUGHTS_ITALIAN && islower(piece) && isupper(*over)))
            return false;
        if (passed++)
            return false;
        move->victim_cells[strlen(move->victims)] = (uint8_t)(over - (char *)board->cells);
        move->victims[strlen(move->victims)] = isupper(*over) ? '2' : '1';
        *over = board->variant == DRAUGHTS_TURKISH ? '.' : '*';
    }
    bool crowned = board->variant == DRAUGHTS_RUSSIAN && is_far_row(board, piece, row);
    board->cells[way.row][way.column] = '.';
    board->cells[row][column] = (char)(crowned ? toupper(piece) : piece);
    move->text[strlen(move->text)] = jumping ? 'x' : '-';
    add_name(board, row, column, move->text);
    return passed == jumping;
}

/* Tries each way on from where `last` has led. False if none is open. */
static bool explore(const Board *board, Way last, bool jumping, const NaiveMove *so_far,
                    NaiveMoves *found)
{
    bool any = false;
    for (int i = 0; i < 9; i++) {
        Way way = {last.row, last.column, i / 3 - 1, i % 3 - 1};
        if (!may_go(board, way, jumping) || (way.down == -last.down && way.right == -last.right))
            continue;
        for (int distance = 1; distance < size_of(board); distance++) {
            Way end = {way.row + distance * way.down, way.column + distance * way.right, way.down,
                       way.right};
            if (cell(board, end.row, end.column) != '.')
                continue;
            Board next = *board;
            NaiveMove move = *so_far;
            if (!hop(&next, way, distance, jumping, &move))
                continue;
            if (!jumping || !explore(&next, end, true, &move, found))
                record(&next, move, found);
            any = true;
        }
    }
    return any;
}

static int kings_taken(const NaiveMove *move)
{
    int kings = 0;
    for (const char *victim = move->victims; *victim; victim++)
        kings += *victim == '2';
    return kings;
}

/* Whether `other` takes the last piece that `move` takes, from the same square, and goes on. */
static bool goes_further(const NaiveMove *other, const NaiveMove *move)
{
    size_t taken = strlen(move->victims);
    size_t shared = (size_t)(strrchr(move->text, 'x') - move->text) + 1;
    return strlen(other->victims) > taken && strncmp(other->text, move->text, shared) == 0 &&
           other->victim_cells[taken - 1] == move->victim_cells[taken - 1];
}

static bool rules_out(const Board *board, const NaiveMove *other, const NaiveMove *move)
{
    if (is_one_of(board, "eng rus poo"))
        return goes_further(other, move);
    if (strlen(other->victims) != strlen(move->victims))
        return strlen(other->victims) > strlen(move->victims);
    if (is_one_of(board, "ita") && other->by_king != move->by_king)
        return other->by_king;
    if (is_one_of(board, "ita spa") && kings_taken(other) != kings_taken(move))
        return kings_taken(other) > kings_taken(move);
    return is_one_of(board, "ita") && strcmp(other->victims, move->victims) > 0;
}

static void keep_legal_captures(const Board *board, NaiveMoves *found)
{
    static bool illegal[COUNT(found->moves)];
    for (int i = 0; i < found->count; i++) {
        illegal[i] = false;
        for (int other = 0; other < found->count && !illegal[i]; other++)
            illegal[i] = rules_out(board, &found->moves[other], &found->moves[i]);
    }
    int kept = 0;
    for (int i = 0; i < found->count; i++)
        if (!illegal[i])
            found->moves[kept++] = found->moves[i];
    found->count = kept;
}

static void try_each_piece(const Board *board, bool jumping, NaiveMoves *found)
{
    for (int row = 0; row < size_of(board); row++) {
        for (int column = 0; column < size_of(board); column++) {
            char piece = board->cells[row][column];
            if (tolower(piece) != board->side)
                continue;
            NaiveMove move = {.by_king = isupper(piece)};
            add_name(board, row, column, move.text);
            explore(board, (Way){row, column, 0, 0}, jumping, &move, found);
        }
    }
}

void naive_moves(const DraughtsPosition *position, NaiveMoves *found)
{
    Board board = board_of(position);
    found->count = 0;
    try_each_piece(&board, true, found);
    keep_legal_captures(&board, found);
    if (found->count == 0)
        try_each_piece(&board, false, found);
}
