#include "core/kernels/english.h"
#include "support/naive_rules.h"
#include "support/positions.h"
#include "support/unit.h"

static void assert_moves(const char *fen, const char *first, const char *second)
{
    DraughtsPosition position = position_of(fen);
    DraughtsMoveList legal;
    assert_int_equal(legal_paths(&position, &legal), (first != NULL) + (second != NULL));
    if (first)
        assert_string_equal(checkers_move_text(&legal.moves[0]).text, first);
    if (second)
        assert_string_equal(checkers_move_text(&legal.moves[1]).text, second);
}

TEST(crowning_ends_the_move_for_either_side)
{
    assert_moves("B:W26,27:B22", "22x31", NULL);
    assert_moves("W:W11:B6,7", "11x2", NULL);
    assert_moves("B:W26,27:BK22", "22x31x24", NULL);
    DraughtsGame *game = game_from("B:W26,27:B22", 0);
    play_in(game, "22x31");
    assert_string_equal(draughts_fen(draughts_game_position(game)).text, "W:W27:BK31");
    draughts_game_free(game);
}

TEST(two_routes_are_two_moves)
{
    assert_moves("B:W6,7,14,15:B2", "2x9x18", "2x11x18");
}

TEST(a_king_may_end_where_it_began)
{
    assert_moves("B:W6,7,14,15:BK2", "2x9x18x11x2", "2x11x18x9x2");
}

TEST(a_capture_shuts_out_quiet_moves)
{
    assert_moves("B:W21,24,30,31,32:B19,20,25,K29", "19x28", "20x27");
}

TEST(the_choice_among_captures_is_free)
{
    assert_moves("B:W14,15,23:B9,K11", "9x18x27", "11x18x27");
    assert_moves("B:W14,16,23:B9,12", "9x18x27", "12x19x26");
    assert_moves("B:W6,7,14:B2", "2x9x18", "2x11");
}

TEST(a_blocked_side_has_no_move)
{
    assert_moves("B:W9,14:B5", NULL, NULL);
    assert_moves("W:WK29:B22,25", NULL, NULL);
}

TEST(path_counts_are_the_published_ones)
{
    static const uint64_t from_start[] = {1,     7,      49,     302,     1469,    7361,
                                          36768, 179740, 845931, 3963680, 18391564};
    static const struct {
        const char *fen;
        uint64_t depth_6, depth_9;
    } others[] = {{"B:W14,15,22,23:B10,11", 905, 50367},
                  {"B:W30,K31,K32:BK20,21,K22,K23", 18779, 2746751},
                  {"W:WK6,K7,K8,21,22,K30:BK3,10,11,18,19,K25,K26,K27", 4447, 1348357}};
    DraughtsPosition position = checkers_start_position();
    for (int depth = 0; depth < COUNT(from_start); depth++)
        assert_int_equal(draughts_perft(&position, depth, false), from_start[depth]);
    for (int i = 0; i < COUNT(others); i++) {
        position = position_of(others[i].fen);
        assert_int_equal(draughts_perft(&position, 6, false), others[i].depth_6);
        assert_int_equal(draughts_perft(&position, 9, false), others[i].depth_9);
    }
}

static bool leads_to(const KernelBoard *board, const KernelMove *moves, int count,
                     const DraughtsPosition *wanted)
{
    for (int i = 0; i < count; i++) {
        KernelBoard next = kernel_after(board, &moves[i]);
        DraughtsPosition position = kernel_position_of(&next);
        if (draughts_position_equal(&position, wanted))
            return true;
    }
    return false;
}

static void assert_same_as_naive(const DraughtsPosition *position)
{
    static NaiveMoves expected;
    naive_moves(position, &expected);
    DraughtsMoveList legal;
    assert_int_equal(legal_paths(position, &legal), expected.count);
    assert_int_equal(draughts_can_move(position), expected.count > 0);
    assert_int_equal(draughts_perft(position, 1, false), expected.count);
    KernelBoard board = kernel_board_of(position);
    KernelMove fast[ENGLISH_MAX_MOVES];
    assert_int_equal(kernel_moves(&board, fast), expected.count);
    DraughtsSquares capturers = 0;
    for (int i = 0; i < expected.count; i++) {
        int match = 0;
        while (match < legal.count &&
               strcmp(checkers_move_text(&legal.moves[match]).text, expected.moves[i].text) != 0)
            match++;
        if (match == legal.count)
            fail_msg("%s lacks %s", draughts_fen(position).text, expected.moves[i].text);
        DraughtsPosition after = draughts_after(position, &legal.moves[match]);
        assert_true(draughts_position_equal(&after, &expected.moves[i].after));
        assert_true(leads_to(&board, fast, expected.count, &after));
        if (strchr(expected.moves[i].text, 'x'))
            capturers |= draughts_only(draughts_move_from(&legal.moves[match]));
    }
    assert_int_equal(draughts_capturers(position), capturers);
}

TEST(moves_equal_the_naive_generators)
{
    CheckersRandom random = {1};
    for (int i = 0; i < 100000; i++) {
        DraughtsPosition position = random_position(&random, ENGLISH_MEN);
        assert_same_as_naive(&position);
    }
}

/* The most jumps that kings standing on `lattice` can have, over every placing of both sides. */
static int most_jumps(DraughtsSquares lattice, DraughtsSquares jumpable)
{
    int most = 0;
    for (DraughtsSquares kings = lattice; kings; kings = (kings - 1) & lattice) {
        for (DraughtsSquares prey = jumpable; prey; prey = (prey - 1) & jumpable) {
            DraughtsPosition position = {
                {kings, prey}, kings | prey, CHECKERS_RED, DRAUGHTS_ENGLISH};
            DraughtsMoveList legal;
            if (draughts_capturers(&position) && legal_paths(&position, &legal) > most)
                most = legal.count;
        }
    }
    return most;
}

/* A jumping piece stays on one of four lattices of eight squares. They do not meet, and two are
 * the other two turned round. */
TEST(the_move_list_has_room_for_any_position)
{
    const DraughtsSquares odd_rows_inside = 0x00E0E0E0U;
    int jumps =
        2 * (most_jumps(0x050A050AU, odd_rows_inside) + most_jumps(0x0A050A05U, odd_rows_inside));
    assert_in_range(jumps, 4 * 4, ENGLISH_MAX_MOVES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowning_ends_the_move_for_either_side),
        cmocka_unit_test(two_routes_are_two_moves),
        cmocka_unit_test(a_king_may_end_where_it_began),
        cmocka_unit_test(a_capture_shuts_out_quiet_moves),
        cmocka_unit_test(the_choice_among_captures_is_free),
        cmocka_unit_test(a_blocked_side_has_no_move),
        cmocka_unit_test(path_counts_are_the_published_ones),
        cmocka_unit_test(moves_equal_the_naive_generators),
        cmocka_unit_test(the_move_list_has_room_for_any_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
