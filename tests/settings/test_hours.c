#include "support/rig.h"

static const char *tidied(const char *text)
{
    static char tidy[SETTING_SIZE];
    DayHours hours;
    if (!hours_parse(text, &hours))
        return "refused";
    hours_format(&hours, tidy, sizeof tidy);
    return tidy;
}

TEST(times_are_read_as_people_write_them)
{
    static const char *const forms[] = {
        "9:00-17:30", "09:00 - 17:30", "9am-5:30pm", "9 a.m. to 5.30 p.m.",
        "9h – 17h30", "0900-1730",     "9-5:30pm",   "9 until 17:30"};
    for (int i = 0; i < COUNT(forms); i++)
        assert_string_equal(tidied(forms[i]), "09:00-17:30");
    assert_string_equal(tidied("1-5pm"), "13:00-17:00");
    assert_string_equal(tidied("12am-12pm"), "00:00-12:00");
    assert_string_equal(tidied("noon to midnight"), "12:00-00:00");
    assert_string_equal(tidied("9-12, 14-24"), "09:00-12:00, 14:00-00:00");
    assert_string_equal(tidied("18:00-2:00"), "18:00-02:00");
    assert_string_equal(tidied("10:00-02:00"), "10:00-02:00");
    assert_string_equal(tidied("0:00-24:00"), "always");
}

TEST(doubtful_or_impossible_times_are_refused)
{
    static const char *const forms[] = {
        "9-5",      "9:00-5:00", "10-2am",     "9am",   "9:60-17",  "25-26",
        "13pm-5pm", "9:5-17",    "9-17 daily", "9-17,", "99999-17", "1-2,3-4,5-6,7-8,9-10"};
    for (int i = 0; i < COUNT(forms); i++)
        assert_string_equal(tidied(forms[i]), "refused");
}

TEST(a_night_belongs_to_the_day_it_began_on)
{
    enum { MONDAY = RIG_FIRST_DAY, SUNDAY = MONDAY + 6 };
    Hours hours = settings_with("hours=9am-5pm;hours_sunday=18:00-02:00;hours_monday=closed").hours;
    assert_false(hours_are_open(&hours, SUNDAY, 60));
    assert_false(hours_are_open(&hours, SUNDAY, 12 * 60));
    assert_true(hours_are_open(&hours, SUNDAY, 18 * 60));
    assert_true(hours_are_open(&hours, MONDAY, 2 * 60 - 1));
    assert_false(hours_are_open(&hours, MONDAY, 2 * 60));
    assert_false(hours_are_open(&hours, MONDAY, 12 * 60));
    assert_true(hours_are_open(&hours, MONDAY + 1, 12 * 60));
}

TEST(a_plain_time_is_settled_by_its_neighbours)
{
    static const char *const forms[][2] = {{"6pm-12", "18:00-00:00"},
                                           {"5pm-11", "17:00-23:00"},
                                           {"8pm-2", "20:00-02:00"},
                                           {"noon-5", "12:00-17:00"},
                                           {"12-midnight", "12:00-00:00"},
                                           {"9-12", "09:00-12:00"},
                                           {"9:00-11:30", "09:00-11:30"},
                                           {"6-22", "06:00-22:00"},
                                           {"1-5am", "01:00-05:00"},
                                           {"02:00-06:00", "02:00-06:00"},
                                           {"10-12, 2-5", "10:00-12:00, 14:00-17:00"},
                                           {"7-12; 14-18", "07:00-12:00, 14:00-18:00"},
                                           {"09:00-13:00, 2-6", "09:00-13:00, 14:00-18:00"},
                                           {"11am-2pm, 6-midnight", "11:00-14:00, 18:00-00:00"},
                                           {"2-6pm, 9-11am", "09:00-11:00, 14:00-18:00"}};
    for (int i = 0; i < COUNT(forms); i++)
        assert_string_equal(tidied(forms[i][0]), forms[i][1]);
}

TEST(times_that_could_be_morning_or_evening_are_refused)
{
    static const char *const forms[] = {"2-6",         "1:00-5:00",   "7-11",     "8-10",
                                        "9am-11",      "6-midnight",  "14-6",     "18:00-12:00",
                                        "17:00-11:00", "14-18, 9-12", "1-3, 5-8", "12:00-12:00"};
    for (int i = 0; i < COUNT(forms); i++)
        assert_string_equal(tidied(forms[i]), "refused");
}

TEST(what_is_written_reads_back_the_same)
{
    for (int opens = 0; opens < MINUTES_A_DAY; opens += 30) {
        for (int length = 30; length <= MINUTES_A_DAY; length += 30) {
            for (int early = 0; early <= (opens > 0); early++) {
                DayHours hours = {true, 1 + early, {{0, 15}}};
                hours.spans[early] = (Span){opens, opens + length};
                char text[SETTING_SIZE];
                hours_format(&hours, text, sizeof text);
                DayHours read;
                assert_true(hours_parse(text, &read));
                assert_memory_equal(read.spans, hours.spans, sizeof hours.spans);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_are_read_as_people_write_them),
        cmocka_unit_test(doubtful_or_impossible_times_are_refused),
        cmocka_unit_test(a_night_belongs_to_the_day_it_began_on),
        cmocka_unit_test(a_plain_time_is_settled_by_its_neighbours),
        cmocka_unit_test(times_that_could_be_morning_or_evening_are_refused),
        cmocka_unit_test(what_is_written_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
