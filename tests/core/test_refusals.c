/* Arguments that the public headers promise to refuse. */
#include "checkers/checkers.h"
#include "support/unit.h"

TEST(null_is_refused_where_it_may_come_from_a_call_that_failed)
{
    CheckersPosition start = checkers_start_position();
    CheckersError error;
    CheckersLevel level;
    CheckersMove move;
    assert_null(checkers_game_new(NULL, 0));
    assert_null(checkers_master_new(NULL, &error));
    assert_string_equal(error.message, "there are no options");
    assert_false(checkers_position_check(NULL, &error));
    assert_string_equal(error.message, "there is no position");
    assert_false(checkers_fen_parse(NULL, &start, &error));
    assert_string_equal(error.message, "there is no text");
    assert_false(checkers_move_parse(&start, NULL, &move, NULL));
    assert_false(checkers_level_parse(NULL, &level));
    assert_null(checkers_pdn_open(NULL, 1, NULL));
    assert_null(checkers_endgames_open(NULL, 4, NULL, NULL));
    checkers_master_forget(NULL);
    checkers_master_free(NULL);
    checkers_game_free(NULL);
    checkers_pdn_close(NULL);
    checkers_endgames_close(NULL);
}

TEST(a_request_from_outside_the_game_is_refused_by_every_call)
{
    static const int PLIES[] = {-1, 1, INT32_MAX, INT32_MIN};
    CheckersPosition start = checkers_start_position();
    CheckersGame *game = checkers_game_new(&start, 0);
    CheckersMoveList legal;
    checkers_legal_moves(&start, &legal);
    for (int i = 0; i < COUNT(PLIES); i++) {
        CheckersRequest request = checkers_request_at(game, PLIES[i]);
        CheckersAnswer answer;
        CheckersAdvice advice;
        CheckersMoveReview review;
        assert_false(checkers_choose_move(&request, &answer));
        assert_false(checkers_accepts_draw(&request, CHECKERS_RED));
        assert_false(checkers_advise(&request, &advice));
        assert_false(checkers_review_move(&request, &legal.moves[0], &review));
    }
    checkers_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_is_refused_where_it_may_come_from_a_call_that_failed),
        cmocka_unit_test(a_request_from_outside_the_game_is_refused_by_every_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
