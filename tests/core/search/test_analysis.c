/* Master's best three lines. */
#include "support/databases.h"
#include "support/positions.h"
#include "support/unit.h"

static DraughtsAnalysis analysis_of(CheckersMaster *master, DraughtsPosition position)
{
    DraughtsAnalysis analysis;
    CheckersRequest request = {.position = position, .master = master, .limits.nodes = 6000};
    assert_true(draughts_analyse(&request, &analysis));
    return analysis;
}

static int count_results(const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    int results = 0;
    for (int i = draughts_legal_moves(position, &legal) - 1; i >= 0; i--) {
        int same = 0;
        while (!draughts_move_same_result(position, &legal.moves[same], &legal.moves[i]))
            same++;
        results += same == i;
    }
    return results;
}

TEST(the_lines_are_legal_different_and_in_order_in_every_rule_set)
{
    CheckersMaster *master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1}, NULL);
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        for (int tried = 0; tried < 12; tried++) {
            DraughtsPosition start =
                tried ? random_position_in(variant, &random, 8) : draughts_start_position(variant);
            int results = count_results(&start);
            if (!results)
                continue;
            DraughtsAnalysis analysis = analysis_of(master, start);
            assert_int_equal(analysis.count, results < 3 ? results : 3);
            for (int i = 0; i < analysis.count; i++) {
                const DraughtsAnalysisLine *line = &analysis.lines[i];
                DraughtsPosition position = start;
                assert_true(tried || line->length > 1);
                for (int ply = 0; ply < line->length; ply++) {
                    assert_true(draughts_move_is_legal(&position, &line->moves[ply]));
                    position = draughts_after(&position, &line->moves[ply]);
                }
                for (const DraughtsAnalysisLine *better = analysis.lines; better < line; better++)
                    assert_true(better->score >= line->score &&
                                !draughts_move_same_result(&start, better->moves, line->moves));
            }
        }
    }
    checkers_master_free(master);
}

TEST(a_shot_comes_first_and_a_blunder_is_left_out)
{
    DraughtsPosition shot = position_in(DRAUGHTS_ENGLISH, "B:W21,22,28,31,32:B1,5,9,13,14");
    DraughtsAnalysis analysis = analysis_of(NULL, shot);
    assert_string_equal(checkers_move_text(analysis.lines[0].moves).text, "14-17");
    assert_true(analysis.lines[0].score > CHECKERS_SCORE_MAN / 2);
    analysis = analysis_of(NULL, position_in(DRAUGHTS_ENGLISH, "B:W23,32:B1,14"));
    for (int i = 0; i < DRAUGHTS_ANALYSIS_LINES; i++)
        assert_int_not_equal(draughts_move_to(analysis.lines[i].moves), 18);
    assert_int_equal(analysis.verdict, CHECKERS_UNKNOWN);
}

static CheckersVerdict verdict_of(const CheckersEndgames *endgames, DraughtsPosition position)
{
    return checkers_endgames_probe(endgames, &position);
}

TEST(every_verdict_is_the_databases_and_no_better_move_is_left_out)
{
    TestDatabases three = test_databases_build(DRAUGHTS_ENGLISH, 3);
    const CheckersEndgames *endgames = three.endgames;
    CheckersMaster *master =
        checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1, .endgames = endgames}, NULL);
    CheckersRandom random = {3};
    int seen = 0;
    for (int tried = 0; tried < 100; tried++) {
        DraughtsPosition position = random_position_in(DRAUGHTS_ENGLISH, &random, 2);
        DraughtsMoveList legal;
        if (!draughts_legal_moves(&position, &legal) || !verdict_of(endgames, position))
            continue;
        DraughtsAnalysis analysis = analysis_of(master, position);
        assert_int_equal(analysis.verdict, verdict_of(endgames, position));
        assert_int_equal(analysis.lines[0].verdict, analysis.verdict);
        for (const DraughtsAnalysisLine *line = analysis.lines;
             line < analysis.lines + analysis.count; line++) {
            CheckersVerdict theirs = verdict_of(endgames, draughts_after(&position, line->moves));
            assert_int_equal(line->verdict + theirs, CHECKERS_LOST + CHECKERS_WON);
            assert_int_equal((line->score > 0) - (line->score < 0),
                             (int)line->verdict - CHECKERS_DRAWN);
            seen |= 1 << line->verdict;
        }
        int better = 0;
        CheckersVerdict last = analysis.lines[analysis.count - 1].verdict;
        for (int i = 0; i < legal.count; i++)
            better += verdict_of(endgames, draughts_after(&position, &legal.moves[i])) + last <
                      CHECKERS_LOST + CHECKERS_WON;
        assert_true(better < analysis.count);
    }
    assert_int_equal(seen, 1 << CHECKERS_LOST | 1 << CHECKERS_DRAWN | 1 << CHECKERS_WON);
    checkers_master_free(master);
    test_databases_remove(&three);
}

TEST(it_refuses_when_stopped_or_with_no_move)
{
    CheckersStopFlag stop = true;
    DraughtsAnalysis analysis;
    CheckersRequest request = {
        .position = draughts_start_position(DRAUGHTS_TURKISH), .stop = &stop, .limits.depth = 60};
    assert_false(draughts_analyse(&request, &analysis));
    request = (CheckersRequest){.position = position_in(DRAUGHTS_ENGLISH, "B:W32:B")};
    assert_false(draughts_analyse(&request, &analysis));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lines_are_legal_different_and_in_order_in_every_rule_set),
        cmocka_unit_test(a_shot_comes_first_and_a_blunder_is_left_out),
        cmocka_unit_test(every_verdict_is_the_databases_and_no_better_move_is_left_out),
        cmocka_unit_test(it_refuses_when_stopped_or_with_no_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
