/* The stored formats. The texts here must stay readable for ever: never edit them. */
#include "records/import/envelope.h"
#include "records/model/overrides.h"
#include "support/rig.h"

static const char GAME_1[] = "checkers-kiosk-game 1\n"
                             "opponent hard\n"
                             "places 1 1\n"
                             "counted 1\n"
                             "languages ru es\n"
                             "aids 9\n"
                             "opening 0\n"
                             "odds 0 0\n"
                             "minutes 5\n"
                             "clocks 300000 281500\n"
                             "wins 2 1\n"
                             "draws 3\n"
                             "draw-after 80\n"
                             "start B:W6,7,14,15,32:BK2\n"
                             "moves 2x11x18x9x2 32-28\n"
                             "ending white-resigned\n"
                             "checksum 3844d23e\n";
static const char GAME_2[] = "checkers-kiosk-game 2\n"
                             "opponent adaptive\n"
                             "places 0 0\n"
                             "counted 0\n"
                             "languages en en\n"
                             "aids 0\n"
                             "opening 0\n"
                             "odds 0 0\n"
                             "minutes 600\n"
                             "clocks 36030000 35999000\n"
                             "wins 0 0\n"
                             "draws 0\n"
                             "increment 30\n"
                             "paused 1\n"
                             "text 2\n"
                             "belief 1 2 3 4 5 6 7 999972\n"
                             "seen 21 2 0\n"
                             "judged 1 1\n"
                             "rules english\n"
                             "draw-after 50\n"
                             "start B:W21,30:B1,9\n"
                             "moves 9-14\n"
                             "ending none\n"
                             "left\n"
                             "checksum 21995a2f\n";
static const char COUNTS_1[] = "checkers-kiosk-counts 1\n"
                               "two 20822 3\n"
                               "hard 20822 1\n"
                               "easy 20823 12\n"
                               "checksum 6b3fbd71\n";
static const char SETTINGS_1[] = "checkers-kiosk-settings 1\n"
                                 "rotate 90\t0\n"
                                 "hours 09:00-21:00\talways\n"
                                 "checksum 89bdd797\n";

static const char *problem;

static char *scratch(const char *text)
{
    static char copy[4096];
    snprintf(copy, sizeof copy, "%s", text);
    return copy;
}

TEST(a_version_1_game_opens_whole)
{
    SavedGame saved;
    assert_true(save_parse(scratch(GAME_1), &saved, &problem));
    assert_true(saved.pairing.computer && saved.counted);
    assert_int_equal(saved.pairing.level, CHECKERS_HARD);
    assert_int_equal(saved.pairing.near, CHECKERS_WHITE);
    assert_int_equal(saved.choices.languages[SEAT_NEAR], language_find("ru"));
    assert_int_equal(saved.clock_ms[CHECKERS_WHITE], 281500);
    assert_int_equal(saved.series.wins[CHECKERS_RED], 2);
    assert_int_equal(draughts_game_draw_after(saved.game), 80);
    assert_int_equal(draughts_game_result(saved.game).outcome, CHECKERS_RED_WINS);
    assert_string_equal(
        draughts_move_text(DRAUGHTS_ENGLISH, draughts_game_move_at(saved.game, 0)).text,
        "2x11x18x9x2");
    char *again = save_format(&saved);
    assert_contains(again,
                    "checkers-kiosk-game 2\nopponent hard\nplaces 1 1\ncounted 1\n"
                    "languages ru es\naids 9\nopening 0\nodds 0 0\nminutes 5\n"
                    "clocks 300000 281500\nwins 2 1\ndraws 3\nincrement 0\npaused 0\ntext 0\n"
                    "belief 0 0 0 0 0 0 0 0\nseen 0 0 0\njudged 0 0\n"
                    "rules english\ndraw-after 80\n"
                    "start B:W6,7,14,15,32:BK2\nmoves 2x11x18x9x2 32-28\n"
                    "ending white-resigned\nchecksum");
    free(again);
    draughts_game_free(saved.game);
}

TEST(a_version_2_game_opens_whole)
{
    SavedGame saved;
    assert_true(save_parse(scratch(GAME_2), &saved, &problem));
    assert_int_equal(saved.pairing.level, CHECKERS_ADAPTIVE);
    assert_int_equal(saved.choices.clock_increment, 30);
    assert_int_equal(saved.clock_ms[CHECKERS_RED], 36030000);
    assert_true(saved.clock_paused && saved.left);
    assert_int_equal(saved.choices.text_size, TEXT_DOUBLE);
    CheckersSkill skill = {.belief = {1, 2, 3, 4, 5, 6, 7, 999972},
                           .moves_seen = 21,
                           .net_wins = 2,
                           .plies_judged = 1,
                           .result_counted = 1};
    assert_memory_equal(&saved.skill, &skill, sizeof skill);
    char *again = save_format(&saved);
    assert_string_equal(again, GAME_2);
    free(again);
    draughts_game_free(saved.game);
}

TEST(a_save_cut_off_or_changed_at_any_byte_is_refused)
{
    for (size_t at = 0; at < strlen(GAME_1); at++) {
        SavedGame saved;
        char *text = scratch(GAME_1);
        text[at] = '\0';
        assert_false(save_parse(text, &saved, &problem));
        text = scratch(GAME_1);
        text[at] ^= 1;
        assert_false(save_parse(text, &saved, &problem));
        assert_contains(problem, "damaged");
    }
}

/* The game of version 1, or else of 2, with one part replaced, under a good checksum. */
static bool opens_with(int version, const char *old, const char *replacement)
{
    const char *body = strchr(version == 1 ? GAME_1 : GAME_2, '\n') + 1;
    const char *part = strstr(body, old);
    const char *rest = part + strlen(old);
    Envelope envelope;
    assert_true(envelope_begin(&envelope, "game", version));
    fprintf(envelope.out, "%.*s%s%.*s", (int)(part - body), body, replacement,
            (int)(strstr(rest, "checksum") - rest), rest);
    char *text = envelope_finish(&envelope);
    SavedGame saved;
    bool opened = save_parse(text, &saved, &problem);
    draughts_game_free(saved.game);
    free(text);
    return opened;
}

TEST(a_save_with_a_right_checksum_must_still_make_sense)
{
    assert_true(opens_with(1, "hard", "easy"));
    assert_false(opens_with(1, "hard", "wizard"));
    assert_false(opens_with(1, "32-28", "32-23"));
    assert_false(opens_with(1, "white-resigned", "claimed"));
    assert_false(opens_with(1, "places 1 1", "places 1 2"));
    assert_false(opens_with(1, "odds 0 0", "odds 12 0"));
    assert_true(opens_with(2, "adaptive", "owl"));
    assert_false(opens_with(2, "increment 30", "increment 61"));
    assert_false(opens_with(2, "999972", "1000001"));
    assert_false(opens_with(2, "seen 21 2 0\n", ""));
    assert_false(opens_with(3, "adaptive", "adaptive"));
    assert_contains(problem, "later version");
}

TEST(version_1_counts_open_and_come_out_as_csv)
{
    static Counts counts;
    assert_true(counts_parse(scratch(COUNTS_1), &counts, &problem));
    counts_add(&counts, 20822, KIND_PUZZLE, 1); /* scripts sum the column of games */
    char csv[256] = "";
    FILE *out = fmemopen(csv, sizeof csv, "w");
    counts_write_csv(&counts, out);
    fclose(out);
    assert_string_equal(
        csv, "date,kind,games\n2027-01-04,two,3\n2027-01-04,hard,1\n2027-01-05,easy,12\n");
}

TEST(every_opponent_is_counted_after_the_kinds_of_version_1)
{
    static Counts counts, read;
    assert_true(counts_parse(scratch(COUNTS_1), &counts, &problem));
    counts_add(&counts, 20823, kind_of((Pairing){.computer = true, .level = CHECKERS_ADAPTIVE}), 4);
    counts_add(&counts, 20823, kind_of((Pairing){.computer = true, .level = CHECKERS_MOUSE}), 5);
    char *text = counts_format(&counts);
    assert_contains(
        text,
        "counts 2\ntwo 20822 3\nhard 20822 1\neasy 20823 12\nmouse 20823 5\nadaptive 20823 4\n");
    assert_true(counts_parse(text, &read, &problem));
    assert_int_equal(counts_on(&read, 20823, KIND_FIRST_LEVEL + CHECKERS_ADAPTIVE), 4);
    free(text);
}

TEST(days_that_make_room_stay_in_their_months)
{
    static Counts counts, read;
    for (int day = first_day_of(2000, 1); day < first_day_of(2030, 1); day++)
        for (int kind = 0; kind < KINDS; kind++)
            counts_add(&counts, day, kind, kind == KIND_PUZZLE ? 2 : 999999);
    char *text = counts_format(&counts);
    assert_true(strlen(text) < COUNTS_LARGEST);
    assert_true(counts_parse(text, &read, &problem));
    assert_int_equal(counts_on(&read, first_day_of(2027, 10), KIND_PUZZLE), 0);
    assert_int_equal(counts_in_months(&read, 2027, 10, 1).games[KIND_PUZZLE], 2 * 31);
    assert_int_equal(counts_in_months(&read, 2012, 2, 1).games[KIND_PUZZLE], 2 * 29);
    for (int year = 2008; year < 2030; year++)
        assert_int_equal(counts_in_months(&read, year, 1, 12).games[KIND_PUZZLE],
                         year % 4 ? 2 * 365 : 2 * 366);
    assert_int_equal(counts_first_day(&read), first_day_of(2007, 11));
    free(text);
}

TEST(counts_stay_bounded_and_keep_the_latest_days)
{
    static Counts counts, read;
    for (int day = 0; day < 3 * COUNTS_MOST_DAYS * KINDS; day++)
        counts_add(&counts, day / KINDS, day % KINDS, 999999);
    char *text = counts_format(&counts);
    assert_true(strlen(text) < COUNTS_LARGEST);
    assert_true(counts_parse(text, &read, &problem));
    assert_int_equal(counts_on(&read, 2 * COUNTS_MOST_DAYS - 1, KIND_TWO), 0);
    assert_int_equal(counts_on(&read, 2 * COUNTS_MOST_DAYS, KIND_TWO), 999999);
    free(text);
}

static Settings overridden(Overrides *overrides, const char *in_file, SettingSet in_doubt)
{
    Settings settings = settings_with(in_file);
    overrides_follow(overrides, &settings, in_doubt);
    char *text = overrides_format(overrides);
    assert_true(overrides_parse(text, overrides, &problem));
    free(text);
    overrides_apply(overrides, &settings);
    return settings;
}

TEST(an_override_holds_until_the_file_changes_that_setting)
{
    Overrides overrides;
    assert_true(overrides_parse(scratch(SETTINGS_1), &overrides, &problem));
    assert_int_equal(overridden(&overrides, "draw_after=80", 0).turns, 1);
    Settings settings = overridden(&overrides, "rotate=180", 0);
    assert_int_equal(settings.turns, 2);
    assert_string_equal(setting_format(&settings, setting_find("hours")).text, "09:00-21:00");
    assert_int_equal(overridden(&overrides, "", 0).turns, 0);
}

TEST(an_override_outlasts_a_lock_and_a_fault)
{
    Overrides overrides;
    assert_true(overrides_parse(scratch(SETTINGS_1), &overrides, &problem));
    assert_int_equal(overridden(&overrides, "rotate=180;lock=rotate", 0).turns, 2);
    assert_int_equal(overridden(&overrides, "lock=all", 0).turns, 0);
    assert_int_equal(overridden(&overrides, "rotate=180", ~(SettingSet)0).turns, 1);
    assert_int_equal(overridden(&overrides, "", 0).turns, 1);
}

TEST(a_change_made_while_the_file_has_a_fault_outlasts_the_mending)
{
    Overrides overrides = {0};
    Settings file = settings_defaults();
    Settings chosen = settings_with("rotate=90");
    overrides_choose(&overrides, setting_find("rotate"), &chosen, &file, ~(SettingSet)0);
    assert_int_equal(overridden(&overrides, "", ~(SettingSet)0).turns, 1);
    assert_int_equal(overridden(&overrides, "rotate=180", 0).turns, 1);
    assert_int_equal(overridden(&overrides, "rotate=270", 0).turns, 3);
}

TEST(levels_chosen_when_all_meant_four_still_hold)
{
    Overrides overrides = {0};
    Settings file = settings_with("levels=easy, medium, hard, master");
    Settings chosen = settings_with("levels=easy");
    overrides_choose(&overrides, setting_find("levels"), &chosen, &file, 0);
    assert_int_equal(overridden(&overrides, "", 0).levels, chosen.levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_game_opens_whole),
        cmocka_unit_test(a_version_2_game_opens_whole),
        cmocka_unit_test(a_save_cut_off_or_changed_at_any_byte_is_refused),
        cmocka_unit_test(a_save_with_a_right_checksum_must_still_make_sense),
        cmocka_unit_test(version_1_counts_open_and_come_out_as_csv),
        cmocka_unit_test(every_opponent_is_counted_after_the_kinds_of_version_1),
        cmocka_unit_test(days_that_make_room_stay_in_their_months),
        cmocka_unit_test(counts_stay_bounded_and_keep_the_latest_days),
        cmocka_unit_test(an_override_holds_until_the_file_changes_that_setting),
        cmocka_unit_test(an_override_outlasts_a_lock_and_a_fault),
        cmocka_unit_test(a_change_made_while_the_file_has_a_fault_outlasts_the_mending),
        cmocka_unit_test(levels_chosen_when_all_meant_four_still_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
