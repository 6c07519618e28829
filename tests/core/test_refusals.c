/* Arguments that the public headers promise to refuse. */
#include "checkers/checkers.h"
#include "support/unit.h"

TEST(null_is_refused_where_it_may_come_from_a_call_that_failed)
{
    DraughtsPosition start = checkers_start_position();
    CheckersError error;
    CheckersLevel level;
    DraughtsMove move;
    assert_null(draughts_game_new(NULL, 0));
    assert_null(checkers_master_new(NULL, &error));
    assert_string_equal(error.message, "there are no options");
    assert_false(draughts_position_check(NULL, &error));
    assert_string_equal(error.message, "there is no position");
    assert_false(draughts_fen_parse(DRAUGHTS_ENGLISH, NULL, &start, &error));
    assert_string_equal(error.message, "there is no text");
    assert_false(draughts_move_parse(&start, NULL, &move, NULL));
    assert_false(checkers_level_parse(NULL, &level));
    assert_null(draughts_pdn_open(NULL, 1, DRAUGHTS_ENGLISH, NULL));
    assert_null(checkers_endgames_open(NULL, 4, NULL, NULL));
    checkers_master_forget(NULL);
    checkers_master_free(NULL);
    draughts_game_free(NULL);
    draughts_pdn_close(NULL);
    checkers_endgames_close(NULL);
}

TEST(a_request_from_outside_the_game_is_refused_by_every_call)
{
    static const int PLIES[] = {-1, 1, INT32_MAX, INT32_MIN};
    DraughtsPosition start = checkers_start_position();
    DraughtsGame *game = draughts_game_new(&start, 0);
    DraughtsMoveList legal;
    draughts_legal_moves(&start, &legal);
    for (int i = 0; i < COUNT(PLIES); i++) {
        CheckersRequest request = checkers_request_at(game, PLIES[i]);
        CheckersAnswer answer;
        DraughtsAdvice advice;
        DraughtsMoveReview review;
        assert_false(checkers_choose_move(&request, &answer));
        assert_false(checkers_accepts_draw(&request, CHECKERS_RED));
        assert_false(draughts_advise(&request, &advice));
        assert_false(draughts_review_move(&request, &legal.moves[0], &review));
    }
    draughts_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_is_refused_where_it_may_come_from_a_call_that_failed),
        cmocka_unit_test(a_request_from_outside_the_game_is_refused_by_every_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
