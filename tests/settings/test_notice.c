#include "settings/settings.h"
#include "support/unit.h"

#include <limits.h>

static const int MONDAY = 20822; /* 4 January 2027 */

static OwnerNotice notice_from(const char *line)
{
    OwnerNotice notice;
    if (!notice_parse(line, &notice))
        fail_msg("\"%s\" is refused", line);
    return notice;
}

TEST(it_is_read_as_people_write_it_and_reads_back_the_same)
{
    static const char *const lines[][2] = {
        {"", ""},
        {"  Club night, Thu 7 Jan  ", "Club night, Thu 7 Jan"},
        {"Club|Until 7 January 2027", "Club | until 2027-01-07"},
        {"Club | ab 4.1.2027 | Do", "Club | from 2027-01-04 | Thu"},
        {"Club | from 2027-01-04 to 2027-03-26", "Club | 2027-01-04 to 2027-03-26"},
        {"Club | every Thursday | 1 Dec - 6 Jan |", "Club | 1 Dec to 6 Jan | Thu"},
        {"Club | 2027-01-07, Mon-Wed & Sun", "Club | 2027-01-07 | Mon, Tue, Wed, Sun"},
        {"Club | daily", "Club"}};
    for (int i = 0; i < COUNT(lines); i++) {
        for (int form = 0; form < 2; form++) {
            OwnerNotice notice = notice_from(lines[i][form]);
            SettingText written;
            notice_format(&notice, written.text, sizeof written.text);
            assert_string_equal(written.text, lines[i][1]);
        }
    }
}

TEST(what_is_in_doubt_is_refused)
{
    static const char *const lines[] = {
        "Tea | coffee", "Club | until 25 Dec", "Club | 01/02/2027",
        "| Thu",        "Club | Mon | Tue",    "Club | 2027-01-04 | 2027-01-05",
        "A\tB",         "Club | 2027-02-30"};
    for (int i = 0; i < COUNT(lines); i++)
        if (notice_parse(lines[i], &(OwnerNotice){0}))
            fail_msg("\"%s\" is taken", lines[i]);
}

TEST(the_longest_still_fits_a_setting)
{
    char line[SETTING_SIZE + 10];
    int used = 0;
    while (used < NOTICE_BYTES)
        used += sprintf(line + used, "Ж");
    sprintf(line + used, " | 2027-01-04 to 2027-03-26 | Mon, Tue, Wed, Thu, Fri, Sat");
    Settings settings = settings_defaults();
    assert_true(setting_parse(&settings, setting_find("notice_4"), line));
    assert_string_equal(setting_format(&settings, setting_find("notice_4")).text, line);
    sprintf(line, "%0*d", NOTICE_LETTERS + 1, 0);
    assert_false(notice_parse(line, &(OwnerNotice){0}));
}

TEST(its_next_day_meets_both_its_dates_and_its_weekdays)
{
    static const struct {
        const char *line;
        Date date; /* zero for never */
    } notices[] = {{"A", {2027, 1, 4}},
                   {"A | Thu", {2027, 1, 7}},
                   {"A | until 2027-01-04", {2027, 1, 4}},
                   {"A | until 2027-01-03", {0}},
                   {"A | from 2027-02-02 | Mon", {2027, 2, 8}},
                   {"A | 2027-01-05 to 2027-01-08 | Sat", {0}},
                   {"A | 29 Feb | Sun", {2032, 2, 29}},
                   {"", {0}}};
    for (int i = 0; i < COUNT(notices); i++) {
        OwnerNotice notice = notice_from(notices[i].line);
        int next = notice_next_day(&notice, MONDAY);
        assert_int_equal(next, notices[i].date.year ? day_of(notices[i].date) : INT_MAX);
        assert_int_equal(notice_is_due(&notice, MONDAY), next == MONDAY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_read_as_people_write_it_and_reads_back_the_same),
        cmocka_unit_test(what_is_in_doubt_is_refused),
        cmocka_unit_test(the_longest_still_fits_a_setting),
        cmocka_unit_test(its_next_day_meets_both_its_dates_and_its_weekdays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
