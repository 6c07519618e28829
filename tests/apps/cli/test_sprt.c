#include "apps/cli/match/statistics.h"
#include "checkers/random.h"
#include "support/unit.h"

#include <math.h>

static double score_at(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

TEST(pairs_all_won_or_lost_give_the_ratio_of_a_tossed_coin)
{
    Tally tally = {.pairs = {400, 0, 0, 0, 600}};
    double coin = 600 * log(score_at(20) / 0.5) + 400 * log((1 - score_at(20)) / 0.5);
    assert_float_equal(sprt_llr(&(Sprt){0, 20}, &tally), coin, 0.001);
}

TEST(many_pairs_give_the_ratio_of_a_normal_distribution)
{
    /* 10,000 pairs with a mean score of 0.505 and a variance of 0.023725. */
    Tally tally = {.pairs = {100, 1400, 6800, 1600, 100}};
    double normal = 10000 * (score_at(5) - 0.5) * (2 * 0.505 - 0.5 - score_at(5)) / (2 * 0.023725);
    assert_float_equal(sprt_llr(&(Sprt){0, 5}, &tally), normal, 0.02);
}

TEST(a_few_pairs_alike_decide_nothing_and_many_do)
{
    Sprt sprt = {0, 10};
    assert_int_equal(sprt_verdict(&sprt, &(Tally){0}), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&sprt, &(Tally){.pairs[2] = 20}), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&sprt, &(Tally){.pairs[3] = 20}), SPRT_UNDECIDED);
    assert_int_equal(sprt_verdict(&sprt, &(Tally){.pairs[2] = 200}), SPRT_H0);
    assert_int_equal(sprt_verdict(&sprt, &(Tally){.pairs[3] = 200}), SPRT_H1);
}

/* Six games in ten are drawn. */
static int times_h1_in_400(const Sprt *sprt, double true_elo)
{
    CheckersRandom random = {1};
    double wins = score_at(true_elo) - 0.3;
    int times = 0;
    for (int run = 0; run < 400; run++) {
        Tally tally = {0};
        while (tally_games(&tally) % 2 || sprt_verdict(sprt, &tally) == SPRT_UNDECIDED) {
            double roll = checkers_random_below(&random, 1000000) / 1e6;
            tally_add(&tally, roll < wins ? 2 : roll < wins + 0.6);
        }
        times += sprt_verdict(sprt, &tally) == SPRT_H1;
    }
    return times;
}

TEST(it_errs_about_one_time_in_twenty_either_way)
{
    Sprt sprt = {0, 40};
    assert_in_range(times_h1_in_400(&sprt, 0), 4, 30);
    assert_in_range(400 - times_h1_in_400(&sprt, 40), 4, 30);
}

TEST(the_bounds_are_two_rising_numbers)
{
    static const char *const BAD[] = {"",    "5",     "0,",    ",5",    "5,0",
                                      "1,1", "0,5,9", "nan,1", "0,inf", "0,1001"};
    Sprt sprt;
    for (int i = 0; i < COUNT(BAD); i++)
        assert_false(sprt_parse(BAD[i], &sprt));
    assert_true(sprt_parse("-2.5,1", &sprt) && sprt.elo0 == -2.5 && sprt.elo1 == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_all_won_or_lost_give_the_ratio_of_a_tossed_coin),
        cmocka_unit_test(many_pairs_give_the_ratio_of_a_normal_distribution),
        cmocka_unit_test(a_few_pairs_alike_decide_nothing_and_many_do),
        cmocka_unit_test(it_errs_about_one_time_in_twenty_either_way),
        cmocka_unit_test(the_bounds_are_two_rising_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
