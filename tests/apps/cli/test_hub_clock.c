#include "apps/cli/hub/parameters.h"
#include "support/unit.h"

static int milliseconds_for(const char *command)
{
    char text[80];
    snprintf(text, sizeof text, "%s", command);
    HubLine line;
    HubParameters parameters = hub_parameters_default();
    assert_true(hub_split(text, &line));
    hub_parameters_set_limits(&parameters, &line);
    return parameters.limits.milliseconds;
}

TEST(a_move_gets_a_share_of_the_clock_and_never_all)
{
    assert_int_equal(milliseconds_for("level time=60"), 2000);
    assert_int_equal(milliseconds_for("level time=60 inc=1"), 3000);
    assert_int_equal(milliseconds_for("level time=60 moves=10"), 6000);
    assert_int_equal(milliseconds_for("level time=60 moves=1"), 48000);
    assert_int_equal(milliseconds_for("level time=60 move-time=0.5"), 500);
}

TEST(the_increment_comes_before_the_move)
{
    assert_int_equal(milliseconds_for("level time=0.1 inc=2"), 1680);
    assert_int_equal(milliseconds_for("level time=-1.7 inc=2"), 240);
}

TEST(with_no_time_left_it_moves_at_once)
{
    assert_int_equal(milliseconds_for("level time=0"), 1);
    assert_int_equal(milliseconds_for("level time=-3 inc=2"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_gets_a_share_of_the_clock_and_never_all),
        cmocka_unit_test(the_increment_comes_before_the_move),
        cmocka_unit_test(with_no_time_left_it_moves_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
