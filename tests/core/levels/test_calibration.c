/* The shipped calibrations, and what they promise in each rule set. */
#include "core/coach/forecast.h"
#include "support/contests.h"
#include "support/positions.h"
#include "training/calibration/calibrate.h"
#include "training/calibration/ladder.h"

TEST(each_is_whole_and_is_for_the_shipped_weights)
{
    FOR_EACH_VARIANT (variant) {
        Calibration calibration = draughts_calibration(variant);
        assert_int_equal(calibration.version, CALIBRATION_VERSION);
        if (calibration.weights != calibrate_weights_checksum(variant))
            fail_msg("the %s weights have changed: run `make calibration`",
                     draughts_rules(variant)->name);
        assert_true(calibration.man > 0 && calibration.chance > 0);
        for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
            for (int kind = 0; kind < CALIBRATION_MISTAKES; kind++) {
                assert_in_range(calibration.grades[grade].mistakes[kind], 1, CALIBRATION_ODDS_ONE);
                assert_in_range(calibration.grades[grade].losses[kind], 1, CALIBRATION_ODDS_ONE);
            }
    }
}

TEST(each_step_was_measured_within_its_bounds_in_200_games_or_more)
{
    FOR_EACH_VARIANT (variant) {
        Calibration calibration = draughts_calibration(variant);
        for (int rung = 2; rung <= CHECKERS_RUNGS; rung++) {
            RungCalibration step = calibration.rungs[rung - 1];
            Record record = {.wins = step.won, .draws = step.drawn, .losses = step.lost};
            assert_true(record_games(&record) >= 200);
            assert_in_range(10 * record_percent(&record), 10 * LADDER_LEAST_PERCENT,
                            10 * LADDER_MOST_PERCENT);
        }
    }
}

TEST(a_line_that_is_cut_short_or_wrong_is_not_read)
{
    Calibration read;
    assert_int_equal(draughts_calibration_parse("# man 7\nversion 1\nman 250\n", &read), 5);
    assert_int_equal(read.man, 250);
    static const char *const faulty[] = {
        "man 250",          "man\n250\n",          "man 250 1\n",      "man -\n", "manx 250\n",
        "man 9999999999\n", "rung 13 1 2 3 4 5\n", "rung 2 1 2 3 4\n", "man \n"};
    for (int i = 0; i < COUNT(faulty); i++) {
        assert_int_equal(draughts_calibration_parse(faulty[i], &read), 0);
        assert_memory_equal(&read, &(Calibration){0}, sizeof read);
    }
}

/* The mean over each man that a side could be without at the start. */
static int score_a_man_up(DraughtsVariant variant, CheckersMaster *master)
{
    DraughtsPosition start = draughts_start_position(variant);
    int sum = 0;
    for (CheckersSide side = CHECKERS_RED; side <= CHECKERS_WHITE; side++)
        DRAUGHTS_FOR_EACH_SQUARE (square, start.pieces[side]) {
            CheckersRequest request = {start, .level = CHECKERS_MASTER, .master = master,
                                       .limits.nodes = 4000};
            CheckersAnswer answer;
            request.position.pieces[side] &= ~draughts_only(square);
            assert_true(checkers_choose_move(&request, &answer));
            sum += side == start.turn ? -answer.score : answer.score;
        }
    return sum / (2 * draughts_rules(variant)->men);
}

TEST(a_man_up_in_the_opening_scores_about_one_and_to_lose_it_is_a_mistake)
{
    CheckersMaster *master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1}, NULL);
    FOR_EACH_VARIANT (variant) {
        int score = score_a_man_up(variant, master);
        assert_in_range(score, 80, 120);
        assert_true(draughts_lead_of_score(variant, score * 2 / 3) >= PIECE_LOSS);
    }
    checkers_master_free(master);
}

TEST(a_lead_rises_with_the_score_from_a_sure_loss_to_a_sure_win)
{
    FOR_EACH_VARIANT (variant) {
        int last = 0;
        for (int score = 0; score <= 10 * CHECKERS_SCORE_MAN; score += 5) {
            int lead = draughts_lead_of_score(variant, score);
            assert_in_range(lead, last, last + 10);
            assert_int_equal(draughts_lead_of_score(variant, -score), -lead);
            last = lead;
        }
        assert_int_equal(last, CHECKERS_FULL_LEAD);
        assert_int_equal(draughts_lead_of_score(variant, CHECKERS_SCORE_WIN), CHECKERS_FULL_LEAD);
    }
}

/* With English draughts' nodes, Bear lost to Hard on the large boards. */
TEST(bear_beats_hard_on_the_large_boards)
{
    static const DraughtsVariant variants[] = {DRAUGHTS_INTERNATIONAL, DRAUGHTS_TURKISH};
    for (int i = 0; i < COUNT(variants); i++) {
        Record record;
        assert_true(ladder_play_step((Contest){variants[i], 36, 1, true},
                                     checkers_level_rung(CHECKERS_BEAR), NULL, NULL, &record));
        assert_true(record.wins > record.losses);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_whole_and_is_for_the_shipped_weights),
        cmocka_unit_test(each_step_was_measured_within_its_bounds_in_200_games_or_more),
        cmocka_unit_test(a_line_that_is_cut_short_or_wrong_is_not_read),
        cmocka_unit_test(a_man_up_in_the_opening_scores_about_one_and_to_lose_it_is_a_mistake),
        cmocka_unit_test(a_lead_rises_with_the_score_from_a_sure_loss_to_a_sure_win),
        cmocka_unit_test(bear_beats_hard_on_the_large_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
