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

TEST(the_words_around_the_times_may_vary)
{
    static const char *const forms[][2] = {{"off", "closed"},
                                           {"geschlossen", "closed"},
                                           {"Выходной", "closed"},
                                           {"9-17 uhr", "09:00-17:00"},
                                           {"von 9.30 uhr bis 17 uhr", "09:30-17:00"},
                                           {"de 9h à 17h", "09:00-17:00"},
                                           {"de 9 a 17 horas", "09:00-17:00"},
                                           {"0900-1700hrs", "09:00-17:00"},
                                           {"9am-12pm & 1pm-5pm", "09:00-12:00, 13:00-17:00"},
                                           {"9-12 und 14-18 uhr", "09:00-12:00, 14:00-18:00"},
                                           {"9-12 / 14-18", "09:00-12:00, 14:00-18:00"},
                                           {"9-12 14-18", "09:00-12:00, 14:00-18:00"},
                                           {"2-6 uhr", "refused"}};
    for (int i = 0; i < COUNT(forms); i++)
        assert_string_equal(tidied(forms[i][0]), forms[i][1]);
}

static const char *tidied_dates(const char *text)
{
    static SettingText tidy;
    Settings settings;
    if (!setting_parse(&settings, setting_find("closed_dates"), text))
        return "refused";
    tidy = setting_format(&settings, setting_find("closed_dates"));
    return tidy.text;
}

TEST(dates_are_read_as_people_write_them)
{
    static const char *const forms[][2] = {
        {"", "none"},
        {"2027-3-26; 26.03.2027 and 2027/03/26", "2027-03-26, 2027-03-26, 2027-03-26"},
        {"March 26th, 2027, 26 Mar 2027,", "2027-03-26, 2027-03-26"},
        {"Dec 25, 2027-01-04, 1.5., 29 February", "25 Dec, 2027-01-04, 1 May, 29 Feb"},
        {"24.12.-2.1., Aug 1 through Aug 9", "24 Dec to 2 Jan, 1 Aug to 9 Aug"},
        {"24-26 Dec, Dec 24–26, 24.-26.12.",
         "24 Dec to 26 Dec, 24 Dec to 26 Dec, 24 Dec to 26 Dec"},
        {"2-15 Aug 2027, Aug 2-15, 2027", "2027-08-02 to 2027-08-15, 2027-08-02 to 2027-08-15"},
        {"2 Aug – 15 Aug 2027, 24 Dec to 2 Jan 2028",
         "2027-08-02 to 2027-08-15, 2027-12-24 to 2028-01-02"},
        {"2027-08-02 - 2027-08-15", "2027-08-02 to 2027-08-15"}};
    for (int i = 0; i < COUNT(forms); i++) {
        assert_string_equal(tidied_dates(forms[i][0]), forms[i][1]);
        assert_string_equal(tidied_dates(forms[i][1]), forms[i][1]);
    }
}

TEST(doubtful_or_impossible_dates_are_refused)
{
    static const char *const forms[] = {"01/02/2027",
                                        "01-02",
                                        "1.2",
                                        "1.2.27",
                                        "2027-02-29",
                                        "31 Apr",
                                        "2027-13-01",
                                        "2027",
                                        "Dec",
                                        "2027-08-15 to 2027-08-02",
                                        "24 Dec to 2027-01-02",
                                        "2026-12-24 to 2 Jan",
                                        "30-2 Jan",
                                        "Dec 24-2",
                                        "1.2-5 Mar",
                                        "25-Dec",
                                        "25-Dec-27",
                                        "01-02-2027",
                                        "99999-01-01"};
    for (int i = 0; i < COUNT(forms); i++)
        assert_string_equal(tidied_dates(forms[i]), "refused");
    assert_string_equal(tidied_dates("1.1.,2.1.,3.1.,4.1.,5.1.,6.1.,7.1.,8.1.,9.1.,1.2.,2.2.,3.2.,"
                                     "4.2.,5.2.,6.2.,7.2.,8.2.,9.2.,"
                                     "1.3.,2.3.,3.3.,4.3.,5.3.,6.3.,7.3."),
                        "refused");
}

TEST(a_closed_date_closes_the_hours_that_begin_on_it)
{
    enum { NEW_YEAR_2027 = 20819, MARCH_26 = NEW_YEAR_2027 + 84, NIGHT = 60, EVENING = 20 * 60 };
    Hours hours = settings_with("hours=18:00-02:00;closed_dates=2027-03-26, 31 Dec to 2 Jan").hours;
    assert_true(hours_are_open(&hours, MARCH_26, NIGHT));
    assert_false(hours_are_open(&hours, MARCH_26, EVENING));
    assert_false(hours_are_open(&hours, MARCH_26 + 1, NIGHT));
    assert_true(hours_are_open(&hours, MARCH_26 + 366, EVENING));
    for (int day = -3; day <= 3; day++)
        assert_int_equal(hours_are_open(&hours, NEW_YEAR_2027 + 365 + day, EVENING), abs(day) > 1);
    hours = settings_with("closed_dates=25 Dec").hours;
    assert_true(hours_ever_close(&hours));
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
        cmocka_unit_test(the_words_around_the_times_may_vary),
        cmocka_unit_test(dates_are_read_as_people_write_them),
        cmocka_unit_test(doubtful_or_impossible_dates_are_refused),
        cmocka_unit_test(a_closed_date_closes_the_hours_that_begin_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
