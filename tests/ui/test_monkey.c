/* Random abuse of the UI. MONKEY_EVENTS and MONKEY_SEED in the environment make other runs. */
#include "support/badges.h"
#include "support/monkey.h"
#include "support/stick.h"
#include "support/stored.h"
#include "ui/shell/idle_timer.h"

enum { ACTS_A_VISIT = 500, USUAL_EVENTS = 60000, LONGEST_READING_MS = 300000 };
enum { ORGANISER_MS = 30 * 60000, MATCH_MS = 3 * 3600000 }; /* for which these are waited for */

/* A game may be lost on time just before its patience is up. Then the result has its own, and
 * the question follows. Each of the three is noticed up to a step late. */
static void walk_away(Monkey *monkey)
{
    const Settings *settings = ui_settings(monkey->rig->ui);
    Millis step = settings->idle_seconds * 1000L / 4;
    Millis left = (settings->idle_seconds + settings->menu_idle_seconds) * 1000L + ASKING_MS;
    left += ui_effects(monkey->rig->ui).speaks ? LONGEST_READING_MS : 0;
    left += settings->club_night ? ORGANISER_MS : 0;
    monkey_pass_time(monkey, step); /* in which a last tap may still choose a match */
    left += ui_saved_game(monkey->rig->ui).series.games ? MATCH_MS : 0;
    for (left += 2 * step; left > 0; left -= step)
        monkey_pass_time(monkey, step);
    assert_contains(guide_is_due(settings) ? "guide asleep" : "home asleep",
                    rig_frame(monkey->rig)->screen);
    const char *dialog = rig_frame(monkey->rig)->dialog; /* the guide's step for the PIN is one */
    assert_true(!dialog || (guide_is_due(settings) && strcmp(dialog, "new-pin") == 0));
    assert_false(ui_effects(monkey->rig->ui).speaks);
    assert_nobody_is_signed_in(monkey->rig);
}

/* Now and then it is the last visit's table, after a power cut. */
static void open_table(Monkey *monkey)
{
    Settings settings = monkey_next_settings(monkey);
    bool is_new = !monkey->rig || monkey_below(monkey, 8);
    if (is_new) {
        monkey->rig = rig_open("", 1280, 720);
    } else {
        rig_cut_power(monkey->rig);
        rig_switch_on(monkey->rig);
        assert_int_equal(stored_fact(monkey->rig, FACT_DAMAGE_AT), 0);
    }
    Rig *rig = monkey->rig;
    stick_fill();
    rig_write_file(rig, &settings);
    rig->computer_is_silent = true;
    monkey->unanswered = (Question){0};
    memset(monkey->down, 0, sizeof monkey->down);
    monkey->disk_is_flaky = false;
    monkey_pass_time(monkey, 1);
    if (is_new && strcmp(rig_frame(rig)->screen, "home") == 0)
        monkey_go_somewhere(monkey, &settings);
    if (strcmp(rig_frame(rig)->screen, "games") == 0) {
        stored_add_play(rig, RIG_FIRST_DAY, 300);
        monkey_rummage(monkey);
    }
    monkey->disk_is_flaky = monkey_below(monkey, 4) == 0;
    rig->holds_answers = monkey_below(monkey, 2);
}

static void visit(Monkey *monkey)
{
    open_table(monkey);
    Rig *rig = monkey->rig;
    if (monkey_below(monkey, 2))
        monkey_send(monkey, (Event){.kind = EVENT_KEY, .key = KEY_CHARACTER, .character = '*'});
    /* Most roads lead into a game and few out, so only some visits go on for long once there. */
    for (int left = ACTS_A_VISIT, haste = monkey_below(monkey, 8) ? 20 : 1; left > 0;) {
        monkey_act(monkey);
        left -= strcmp(rig_frame(rig)->screen, "game") == 0 ? haste : 1;
    }
    assert_game_is_stored(rig); /* by now, whatever has failed before */
    walk_away(monkey);
}

TEST(no_abuse_breaks_the_game_or_keeps_it_from_going_home)
{
    Monkey monkey = {.random = {(uint64_t)number_from_environment("MONKEY_SEED", 1)},
                     .master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1}, NULL)};
    while (monkey.events < number_from_environment("MONKEY_EVENTS", USUAL_EVENTS))
        visit(&monkey);
    checkers_master_free(monkey.master);
    printf("%ld events, %ld failed saves, %ld over a left game, %ld with speech;", monkey.events,
           monkey.failed_saves, monkey.events_over_a_left_game, monkey.events_with_speech);
    for (int i = 0; i < COUNT(MONKEY_SCREENS); i++) {
        printf(" %s %ld", MONKEY_SCREENS[i], monkey.events_on[i]);
        assert_true(monkey.events_on[i] > 0);
    }
    for (int i = 0; i < COUNT(MONKEY_CONTROLS); i++) {
        printf(" %s %ld", MONKEY_CONTROLS[i], monkey.events_with[i]);
        assert_true(monkey.events_with[i] > 0);
    }
    printf("; %ld late answers, %ld failed\n", monkey.late_answers, monkey.failed_answers);
    assert_int_equal(monkey.variants_played, (1 << DRAUGHTS_VARIANTS) - 1);
    assert_true(monkey.late_answers > 0 && monkey.failed_answers > 0 &&
                monkey.events_with_speech > 0);
    assert_true(monkey.failed_saves > 0 && monkey.events_over_a_left_game > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_abuse_breaks_the_game_or_keeps_it_from_going_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
