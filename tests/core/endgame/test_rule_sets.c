/* The databases outside English draughts, held to the general rules and their counts. */
#include "core/endgame/tables.h"
#include "draughts/analysis.h"
#include "support/databases.h"
#include "support/positions.h"
#include "support/unit.h"
#include "training/endgame/databases.h"

enum { FIVE_MOVES = 10, SLOTS = 1 << 18 };

static TestDatabases built[DRAUGHTS_VARIANTS];

#define FOR_EACH_OTHER_VARIANT(variant)                                                            \
    for (DraughtsVariant variant = DRAUGHTS_ENGLISH + 1; (variant) < DRAUGHTS_VARIANTS; (variant)++)

static int set_up(void **state __attribute__((unused)))
{
    FOR_EACH_OTHER_VARIANT (variant)
        built[variant] = test_databases_build(variant, variant == DRAUGHTS_BRAZILIAN ? 4 : 3);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    FOR_EACH_OTHER_VARIANT (variant)
        test_databases_remove(&built[variant]);
    return 0;
}

static CheckersVerdict probe(const DraughtsPosition *position)
{
    return checkers_endgames_probe(built[position->variant].endgames, position);
}

static CheckersVerdict verdict_of(DraughtsVariant variant, const char *fen)
{
    DraughtsPosition position = position_in(variant, fen);
    return probe(&position);
}

static DraughtsPosition random_ending(DraughtsVariant variant, CheckersRandom *random)
{
    for (;;) {
        DraughtsPosition position = random_position_in(variant, random, 3);
        if (probe(&position) != CHECKERS_UNKNOWN)
            return position;
    }
}

static bool is_in_an_ending(const DraughtsCounts *counts)
{
    return memcmp(counts->endings, (DraughtsCounts){0}.endings, sizeof counts->endings) != 0;
}

static CheckersVerdict played_out(const DraughtsPosition *position, const DraughtsCounts *counts);

/* The counts can only turn a win or a loss into a draw, so the files' draws end a line. */
static CheckersVerdict verdict_after(const DraughtsPosition *position, const DraughtsCounts *counts,
                                     const DraughtsMove *move, CheckersVerdict to_beat)
{
    DraughtsPosition next = draughts_after(position, move);
    DraughtsCounts next_counts = draughts_counts_after(counts, position, move);
    CheckersVerdict held = verdict_negated(probe(&next));
    bool matters = held == CHECKERS_WON || (held == CHECKERS_LOST && to_beat == CHECKERS_LOST);
    return matters && is_in_an_ending(&next_counts)
               ? verdict_negated(played_out(&next, &next_counts))
               : held;
}

/* Follows every line for as long as an ending's count runs. */
static CheckersVerdict played_out(const DraughtsPosition *position, const DraughtsCounts *counts)
{
    static struct {
        DraughtsPosition position;
        DraughtsCounts counts;
        CheckersVerdict verdict;
    } seen[SLOTS];
    uint64_t key = kernel_position_key(position);
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS; i++)
        key = key * 31 + counts->endings[i];
    key %= SLOTS;
    if (draughts_position_equal(&seen[key].position, position) &&
        memcmp(seen[key].counts.endings, counts->endings, sizeof counts->endings) == 0)
        return seen[key].verdict;
    DraughtsMoveList legal;
    if (!draughts_legal_moves(position, &legal))
        return CHECKERS_LOST;
    if (draughts_draw_is_reached(draughts_nearest_draw(counts, position, 0)))
        return CHECKERS_DRAWN;
    CheckersVerdict best = CHECKERS_LOST;
    for (int i = 0; i < legal.count && best != CHECKERS_WON; i++) {
        CheckersVerdict verdict = verdict_after(position, counts, &legal.moves[i], best);
        best = verdict > best ? verdict : best;
    }
    seen[key].position = *position;
    seen[key].counts = *counts;
    return seen[key].verdict = best;
}

TEST(each_value_is_that_of_playing_on_under_the_rules_and_their_counts)
{
    FOR_EACH_OTHER_VARIANT (variant) {
        CheckersRandom random = {variant};
        for (int i = 0; i < 4000; i++) {
            DraughtsPosition position = random_ending(variant, &random);
            if (probe(&position) != played_out(&position, &(DraughtsCounts){0}))
                fail_msg("%s: %s is no %s", draughts_rules(variant)->name,
                         draughts_fen(&position).text, checkers_verdict_name(probe(&position)));
        }
    }
}

TEST(the_known_endings_have_their_results)
{
    assert_int_equal(verdict_of(DRAUGHTS_BRAZILIAN, "W:WKa1,Kc1,Ke1:BKb8"), CHECKERS_WON);
    assert_int_equal(verdict_of(DRAUGHTS_BRAZILIAN, "W:WKc1,Ke1,Kg1:BKh8"), CHECKERS_DRAWN);
    assert_int_equal(verdict_of(DRAUGHTS_INTERNATIONAL, "W:WK47,K48:BK5"), CHECKERS_DRAWN);
    assert_int_equal(verdict_of(DRAUGHTS_ITALIAN, "W:WK31,K32:BK1"), CHECKERS_WON);
    assert_int_equal(verdict_of(DRAUGHTS_TURKISH, "W:WKa1,Kb1:BKe5"), CHECKERS_WON);
    assert_int_equal(verdict_of(DRAUGHTS_TURKISH, "W:WKa1:Be7"), CHECKERS_DRAWN);
}

static CheckersVerdict best_of_the_next(const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    CheckersVerdict best = CHECKERS_LOST;
    for (int i = draughts_legal_moves(position, &legal) - 1; i >= 0; i--) {
        DraughtsPosition next = draughts_after(position, &legal.moves[i]);
        best = verdict_negated(probe(&next)) > best ? verdict_negated(probe(&next)) : best;
    }
    return best;
}

TEST(a_win_that_is_one_ply_too_long_for_five_moves_is_a_draw)
{
    static const char *const TOO_LONG[] = {"B:WKc1,a1:BKf8,Kb4", "B:WKb8,a5:BKg3,Kf2",
                                           "B:WKf8,f2,a1:BKh8", "B:WKh4,a3,a1:BKd4"};
    for (int i = 0; i < COUNT(TOO_LONG); i++) {
        DraughtsPosition position = position_in(DRAUGHTS_BRAZILIAN, TOO_LONG[i]);
        assert_int_not_equal(best_of_the_next(&position), CHECKERS_DRAWN);
        assert_int_equal(played_out(&position, &(DraughtsCounts){0}), CHECKERS_DRAWN);
        assert_int_equal(probe(&position), CHECKERS_DRAWN);
    }
}

TEST(all_are_verified)
{
    FOR_EACH_OTHER_VARIANT (variant) {
        uint64_t cut_short = 0;
        assert_true(databases_verify(&(DatabasePlan){built[variant].folder, 3, 1, true, variant},
                                     &cut_short));
    }
}

static void count_report(void *count, const char *message __attribute__((unused)))
{
    ++*(int *)count;
}

TEST(a_file_serves_only_its_own_rule_set_and_having_none_is_no_fault)
{
    const char *folder = built[DRAUGHTS_POOL].folder;
    int reports = 0;
    checkers_endgames_close(
        draughts_endgames_open(DRAUGHTS_RUSSIAN, folder, 5, count_report, &reports, NULL));
    assert_int_equal(reports, 0);

    Material material = {{0, 0}, {1, 1}};
    Packed read;
    CheckersError error;
    assert_false(
        checkers_packed_open(&read, checkers_packed_path(folder, DRAUGHTS_POOL, &material).text,
                             &built[DRAUGHTS_RUSSIAN].endgames->numbering, &material, 0, &error));
    assert_contains(error.message, "other pieces or rules");

    CheckersMaster *master = checkers_master_new(
        &(CheckersMasterOptions){.hash_mib = 1, .endgames = built[DRAUGHTS_ITALIAN].endgames},
        NULL);
    CheckersRequest request = {.position = position_in(DRAUGHTS_POOL, "W:WK29,K30:BK1"),
                               .level = CHECKERS_MASTER,
                               .master = master,
                               .limits.depth = 4};
    CheckersAnswer answer;
    assert_true(checkers_choose_move(&request, &answer));
    assert_true(abs(answer.score) < CHECKERS_SCORE_KNOWN_WIN / 2);
    checkers_master_free(master);
}

static CheckersMaster *master_with_files(DraughtsVariant variant)
{
    return checkers_master_new(
        &(CheckersMasterOptions){.hash_mib = 1, .endgames = built[variant].endgames}, NULL);
}

TEST(master_wins_what_the_files_promise_against_its_own_defence)
{
    FOR_EACH_OTHER_VARIANT (variant) {
        CheckersRandom random = {7};
        CheckersMaster *master = master_with_files(variant);
        for (int games = 0; games < 12;) {
            DraughtsPosition start = random_ending(variant, &random);
            if (probe(&start) != CHECKERS_WON || draughts_must_capture(&start))
                continue;
            games++;
            DraughtsGame *game = draughts_game_new(&start, 0);
            while (!draughts_game_is_over(game)) {
                CheckersRequest request = checkers_request(game, CHECKERS_MASTER, 1);
                request.master = master;
                request.limits = (CheckersLimits){.depth = FIVE_MOVES + 2};
                CheckersAnswer answer;
                assert_true(checkers_choose_move(&request, &answer));
                assert_true(draughts_game_play(game, &answer.move));
            }
            if (draughts_game_result(game).outcome != checkers_win_for(start.turn))
                fail_msg("%s: %s was not won", draughts_rules(variant)->name,
                         draughts_fen(&start).text);
            draughts_game_free(game);
        }
        checkers_master_free(master);
    }
}

TEST(no_win_is_promised_once_its_count_has_nearly_run_out)
{
    CheckersRandom random = {1};
    CheckersRequest request = {.master = master_with_files(DRAUGHTS_BRAZILIAN),
                               .level = CHECKERS_MASTER,
                               .limits.depth = 6};
    DraughtsCounts late = {FIVE_MOVES - 1, {FIVE_MOVES - 1}};
    do
        request.position = random_ending(DRAUGHTS_BRAZILIAN, &random);
    while (draughts_nearest_draw(&late, &request.position, 0).kind != DRAUGHTS_TWO_EACH_AT_MOST ||
           probe(&request.position) != CHECKERS_WON ||
           played_out(&request.position, &late) != CHECKERS_DRAWN);
    DraughtsAnalysis analysis;
    assert_true(draughts_analyse(&request, &analysis));
    assert_int_equal(analysis.verdict, CHECKERS_WON);

    request.counts = late;
    checkers_master_forget(request.master);
    assert_true(draughts_analyse(&request, &analysis));
    assert_int_equal(analysis.verdict, CHECKERS_UNKNOWN);
    assert_int_equal(analysis.lines[0].score, 0);
    CheckersAnswer answer;
    assert_true(checkers_choose_move(&request, &answer));
    assert_int_equal(answer.score, 0);
    checkers_master_free(request.master);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_value_is_that_of_playing_on_under_the_rules_and_their_counts),
        cmocka_unit_test(the_known_endings_have_their_results),
        cmocka_unit_test(a_win_that_is_one_ply_too_long_for_five_moves_is_a_draw),
        cmocka_unit_test(all_are_verified),
        cmocka_unit_test(a_file_serves_only_its_own_rule_set_and_having_none_is_no_fault),
        cmocka_unit_test(master_wins_what_the_files_promise_against_its_own_defence),
        cmocka_unit_test(no_win_is_promised_once_its_count_has_nearly_run_out),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
