/* What is worked out while a person thinks, so that a hint and a review need no waiting. */
#include "support/rig.h"

static const char GAME[] = "11-15 22-18 15x22 25x18 10-15 18x11 8x15 23-19 9-14 19x10 6x15";

static const Question *ahead(const Rig *rig)
{
    return ui_effects(rig->ui).forethought;
}

static Rig *play(const char *settings, const char *who, const char *fen)
{
    Rig *rig = rig_open(settings, 1920, 1080);
    rig->thinks_ahead = true;
    rig_start(rig, who, fen);
    return rig;
}

static void resign(Rig *rig)
{
    rig_press(rig, "menu resign resign-red");
    rig_settle(rig);
}

TEST(a_hint_shows_with_no_question_and_is_for_the_position_as_it_stands)
{
    Rig *rig = play("", "two", NULL);
    rig_moves(rig, "11-15 22-18");
    assert_false(ui_effects(rig->ui).needs_master);
    rig->computer_is_silent = true;
    rig_press(rig, "hint");
    assert_false(ui_effects(rig->ui).question.id);
    assert_string_equal(rig_text(rig, "hint"), "Show me");
    rig_moves(rig, "15x22");
    rig_press(rig, "hint");
    assert_notice(rig, "thinking");
}

TEST(a_hint_that_is_on_its_way_is_not_begun_again)
{
    Rig *rig = play("", "two", NULL);
    rig->computer_is_silent = true;
    rig_moves(rig, "11-15");
    uint32_t id = ahead(rig)->id;
    rig_press(rig, "hint");
    assert_true(id && ui_effects(rig->ui).question.id == id);
}

TEST(a_review_opens_on_its_turning_point_with_no_question)
{
    Rig *rig = play("", "two", NULL);
    rig_moves(rig, GAME);
    rig_moves(rig, "21-17 14x21");
    resign(rig);
    rig->computer_is_silent = true;
    rig_press(rig, "review");
    assert_false(ui_effects(rig->ui).question.id);
    assert_non_null(rig_item(rig, "try-again"));
}

TEST(a_move_that_was_taken_back_is_reviewed_anew)
{
    Rig *rig = play("hints=no", "two", NULL);
    rig_moves(rig, "11-15 22-18 15x22");
    rig->computer_is_silent = true;
    rig_press(rig, "undo undo");
    assert_false(ahead(rig)->id);
    rig_moves(rig, "23-19");
    assert_int_equal(ahead(rig)->kind, QUESTION_REVIEW);
    assert_string_equal(move_text(&ahead(rig)->played).text, "23-19");
}

TEST(an_endings_hint_waits_for_the_databases_and_nothing_loads_master_unasked)
{
    Rig *rig = play("", "two", "B:WK21,K22:BK1,K2,K3");
    rig->computer_is_silent = true;
    rig_moves(rig, "1-6");
    assert_int_equal(ahead(rig)->kind, QUESTION_REVIEW);
    assert_false(ui_effects(rig->ui).needs_master);
    resign(rig);
    assert_true(ahead(rig)->id);
    assert_false(ui_effects(rig->ui).needs_master);
}

TEST(master_thinks_on_the_persons_time_and_all_rests_within_three_seconds)
{
    Rig *rig = play("", "master", NULL);
    rig->thinks_ahead = false;
    rig_moves(rig, "11-15");
    rig_start(rig, "master", NULL);
    int milliseconds = 0;
    Question question = {0};
    while (ahead(rig)->id) {
        question = *ahead(rig);
        milliseconds += question.request.limits.milliseconds;
        rig->now += question.request.limits.milliseconds;
        question.request.limits = (CheckersLimits){.depth = 2};
        rig_send(rig, (Event){.kind = EVENT_ANSWER, .answer = question_answer(&question)});
    }
    assert_true(question.kind == QUESTION_MOVE && question.request.plies == 1);
    assert_in_range(milliseconds, 1000, 3000);
}

TEST(nothing_is_worked_out_that_the_owner_has_switched_off_or_after_the_game_is_left)
{
    Rig *rig = play("hints=no;review=no", "two", NULL);
    rig->computer_is_silent = true;
    rig_moves(rig, "11-15");
    assert_false(ahead(rig)->id);
    rig = play("", "two", NULL);
    rig->computer_is_silent = true;
    rig_moves(rig, "11-15");
    assert_true(ahead(rig)->id);
    rig_skip(rig, 3600 * 1000L);
    rig_skip(rig, 3600 * 1000L);
    assert_screen(rig, "home");
    assert_false(ahead(rig)->id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_shows_with_no_question_and_is_for_the_position_as_it_stands),
        cmocka_unit_test(a_hint_that_is_on_its_way_is_not_begun_again),
        cmocka_unit_test(a_review_opens_on_its_turning_point_with_no_question),
        cmocka_unit_test(a_move_that_was_taken_back_is_reviewed_anew),
        cmocka_unit_test(an_endings_hint_waits_for_the_databases_and_nothing_loads_master_unasked),
        cmocka_unit_test(master_thinks_on_the_persons_time_and_all_rests_within_three_seconds),
        cmocka_unit_test(
            nothing_is_worked_out_that_the_owner_has_switched_off_or_after_the_game_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
