/* Master against the defence that delays progress longest, under the draw rule. */
#include "core/endgame/probe.h"
#include "core/endgame/solver.h"
#include "core/endgame/tables.h"
#include "core/kernels/english.h"
#include "support/databases.h"
#include "support/positions.h"
#include "support/unit.h"
#include "training/endgame/unpacked.h"

enum { NODES = 400000 };

static TestDatabases four;
static CheckersMaster *master;
static Solver solver;

static int set_up(void **state __attribute__((unused)))
{
    four = test_databases_build(DRAUGHTS_ENGLISH, 4);
    master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 4, .endgames = four.endgames},
                                 NULL);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    checkers_solver_destroy(&solver);
    checkers_master_free(master);
    test_databases_remove(&four);
    return 0;
}

/* Works with five pieces too if all are kings, since then only a capture leads out. */
static uint8_t cell_of(const DraughtsPosition *position)
{
    KernelBoard board = kernel_board_of(position);
    assert_true(checkers_solver_set_board(&solver, &four.endgames->numbering, &board));
    assert_true(checkers_solver_work(&solver, UINT32_MAX, checkers_probe_board, four.endgames));
    return solver.cells[solver_cell_of(&solver, &board)];
}

static DraughtsMove best_defence(const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    legal_paths(position, &legal);
    int longest = -1;
    int chosen = 0;
    for (int i = 0; i < legal.count; i++) {
        DraughtsPosition next = draughts_after(position, &legal.moves[i]);
        bool progress = draughts_move_is_progress(position, &legal.moves[i]);
        CheckersVerdict theirs = progress ? checkers_endgames_probe(four.endgames, &next)
                                          : solver_verdict(cell_of(&next));
        assert_int_equal(theirs, CHECKERS_WON); /* or Master has let it slip */
        int delay = progress ? 0 : solver_distance(cell_of(&next));
        chosen = delay > longest ? i : chosen;
        longest = delay > longest ? delay : longest;
    }
    return legal.moves[chosen];
}

static CheckersAnswer masters_answer(CheckersRequest request)
{
    request.level = CHECKERS_MASTER;
    request.master = master;
    request.limits.nodes = NODES;
    CheckersAnswer answer;
    assert_true(checkers_choose_move(&request, &answer));
    return answer;
}

static void assert_converts(DraughtsPosition start, int draw_after)
{
    DraughtsGame *game = draughts_game_new(&start, draw_after);
    checkers_master_forget(master);
    while (!draughts_game_is_over(game)) {
        const DraughtsPosition *position = draughts_game_position(game);
        DraughtsMove move = position->turn == start.turn
                                ? masters_answer(checkers_request(game, CHECKERS_MASTER, 1)).move
                                : best_defence(position);
        assert_true(draughts_game_play(game, &move));
    }
    if (draughts_game_result(game).outcome != checkers_win_for(start.turn))
        fail_msg("%s ended at %s", draughts_fen(&start).text,
                 draughts_fen(draughts_game_position(game)).text);
    draughts_game_free(game);
}

TEST(it_wins_first_position)
{
    assert_converts(position_of("W:WK19,K23:B12,K28"), CHECKERS_DEFAULT_DRAW_AFTER);
}

TEST(it_wins_two_kings_against_one_in_the_double_corner)
{
    assert_converts(position_of("B:WK32:BK1,K2"), CHECKERS_DEFAULT_DRAW_AFTER);
    assert_converts(position_of("W:WK29,K4:BK5"), CHECKERS_DEFAULT_DRAW_AFTER);
}

TEST(it_wins_three_kings_against_two)
{
    assert_converts(position_of("B:WK1,K32:BK14,K18,K19"), CHECKERS_DEFAULT_DRAW_AFTER);
    assert_converts(position_of("B:WK28,K32:BK1,K2,K3"), CHECKERS_DEFAULT_DRAW_AFTER);
}

typedef struct {
    DraughtsPosition position;
    int distance;
} Longest;

static void note_if_longer(void *context, const KernelBoard *board,
                           uint32_t index __attribute__((unused)))
{
    Longest *longest = context;
    DraughtsPosition position = kernel_position_of(board);
    uint8_t cell = cell_of(&position);
    if (solver_verdict(cell) == CHECKERS_WON && solver_distance(cell) > longest->distance)
        *longest = (Longest){position, solver_distance(cell)};
}

TEST(it_wins_the_longest_win_of_every_table)
{
    int longest_of_all = 0;
    for (Material material = {0}; material_next(&material, 0, 4);) {
        if (!material.kings[0])
            continue;
        Longest longest = {0};
        assert_true(unpacked_visit(&four.endgames->numbering, &material, note_if_longer, &longest));
        if (longest.distance > 0)
            assert_converts(longest.position, CHECKERS_DEFAULT_DRAW_AFTER);
        longest_of_all = longest.distance > longest_of_all ? longest.distance : longest_of_all;
    }
    assert_int_equal(longest_of_all, 37); /* the known longest is 38, with the loser to move */
}

TEST(it_keeps_every_result_and_says_which)
{
    CheckersRandom random = {9};
    for (int tried = 0; tried < 40;) {
        CheckersRequest request = {.position = random_position(&random, 2)};
        if (!draughts_can_move(&request.position))
            continue;
        tried++;
        CheckersVerdict verdict = checkers_endgames_probe(four.endgames, &request.position);
        CheckersAnswer answer = masters_answer(request);
        DraughtsPosition next = draughts_after(&request.position, &answer.move);
        assert_int_equal(checkers_endgames_probe(four.endgames, &next), verdict_negated(verdict));
        assert_int_equal(answer.score / (CHECKERS_SCORE_KNOWN_WIN * 3 / 4 + 1),
                         (int)verdict - CHECKERS_DRAWN);
    }
}

static int losing_moves(const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    int losing = 0;
    for (int i = legal_paths(position, &legal); i-- > 0;) {
        DraughtsPosition next = draughts_after(position, &legal.moves[i]);
        losing += !draughts_capturers(&next) &&
                  checkers_endgames_probe(four.endgames, &next) == CHECKERS_WON;
    }
    return losing;
}

TEST(in_a_draw_it_sets_a_trap_if_there_is_one)
{
    CheckersRandom random = {3};
    for (int tried = 0; tried < 20;) {
        CheckersRequest request = {.position = random_position(&random, 2)};
        DraughtsMoveList legal;
        int traps = 0;
        int plain = 0;
        for (int i = legal_paths(&request.position, &legal); i-- > 0;) {
            DraughtsPosition next = draughts_after(&request.position, &legal.moves[i]);
            if (checkers_endgames_probe(four.endgames, &next) == CHECKERS_DRAWN)
                *(losing_moves(&next) ? &traps : &plain) += 1;
        }
        if (!traps || !plain ||
            checkers_endgames_probe(four.endgames, &request.position) != CHECKERS_DRAWN)
            continue;
        tried++;
        CheckersAnswer answer = masters_answer(request);
        DraughtsPosition next = draughts_after(&request.position, &answer.move);
        assert_true(losing_moves(&next) > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_first_position),
        cmocka_unit_test(it_wins_two_kings_against_one_in_the_double_corner),
        cmocka_unit_test(it_wins_three_kings_against_two),
        cmocka_unit_test(it_wins_the_longest_win_of_every_table),
        cmocka_unit_test(it_keeps_every_result_and_says_which),
        cmocka_unit_test(in_a_draw_it_sets_a_trap_if_there_is_one),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
