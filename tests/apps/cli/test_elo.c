#include "apps/cli/match/statistics.h"
#include "support/unit.h"

#include <math.h>

static EloEstimate estimate_of(const char *half_points, int repeats)
{
    Tally tally = {0};
    for (int i = 0; i < repeats; i++)
        for (const char *game = half_points; *game; game++)
            tally_add(&tally, *game - '0');
    return elo_estimate(&tally);
}

TEST(three_points_in_four_are_191_elo)
{
    /* Pairs score 1 or 0.5, so the standard error over 100 of them is about 0.026. */
    EloEstimate estimate = estimate_of("2211", 50);
    assert_int_equal(lround(estimate.elo), 191);
    assert_in_range(lround(estimate.low), 144, 148);
    assert_in_range(lround(estimate.high), 239, 243);
}

TEST(a_clean_sweep_still_has_a_lower_bound)
{
    EloEstimate estimate = estimate_of("22", 10);
    assert_true(isinf(estimate.elo) && isfinite(estimate.low) && estimate.low > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_points_in_four_are_191_elo),
        cmocka_unit_test(a_clean_sweep_still_has_a_lower_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
