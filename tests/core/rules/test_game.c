#include "support/positions.h"
#include "support/unit.h"

static const char THERE_AND_BACK[] = "1-5 32-28 5-1 28-32";

static void assert_result(const DraughtsGame *game, CheckersOutcome outcome, CheckersReason reason)
{
    assert_int_equal(draughts_game_result(game).outcome, outcome);
    assert_int_equal(draughts_game_result(game).reason, reason);
}

static void assert_undo_reopens(DraughtsGame *game, int plies)
{
    assert_true(draughts_game_undo(game));
    assert_result(game, CHECKERS_IN_PLAY, CHECKERS_NOT_ENDED);
    assert_int_equal(draughts_game_plies(game), plies);
}

TEST(the_side_with_no_piece_loses)
{
    DraughtsGame *game = game_from("B:W14,23:B9", 50);
    play_in(game, "9x18x27");
    assert_result(game, CHECKERS_RED_WINS, CHECKERS_BY_NO_PIECES);
    assert_false(draughts_game_resign(game, CHECKERS_RED));
    assert_undo_reopens(game, 0);
    assert_string_equal(draughts_fen(draughts_game_position(game)).text, "B:W14,23:B9");
    assert_false(draughts_game_undo(game));
    draughts_game_free(game);
}

TEST(the_blocked_side_loses)
{
    DraughtsGame *red = game_from("B:W9,14:B5", 50);
    DraughtsGame *white = game_from("W:WK29:B22,25", 50);
    assert_result(red, CHECKERS_WHITE_WINS, CHECKERS_BY_NO_MOVES);
    assert_result(white, CHECKERS_RED_WINS, CHECKERS_BY_NO_MOVES);
    draughts_game_free(red);
    draughts_game_free(white);
}

TEST(fifty_quiet_plies_draw)
{
    DraughtsGame *game = game_from("B:WK32:BK1", CHECKERS_DEFAULT_DRAW_AFTER);
    for (int i = 0; i < 12; i++)
        play_in(game, THERE_AND_BACK);
    play_in(game, "1-5");
    assert_false(draughts_game_is_over(game));
    play_in(game, "32-28");
    assert_result(game, CHECKERS_DRAW, CHECKERS_BY_NO_PROGRESS);
    assert_false(draughts_game_play(game, &(DraughtsMove){.length = 2, .path = {5, 1}}));
    assert_undo_reopens(game, 49);
    draughts_game_free(game);
}

TEST(a_mans_move_or_a_capture_restarts_the_count)
{
    DraughtsGame *game = game_from("B:WK23,K32:BK10,4", 50);
    play_in(game, "10-14 32-28");
    assert_int_equal(draughts_game_counts(game).quiet_plies, 2);
    play_in(game, "4-8");
    assert_int_equal(draughts_game_counts(game).quiet_plies, 0);
    play_in(game, "23-18");
    assert_int_equal(draughts_game_counts(game).quiet_plies, 1);
    play_in(game, "14x23");
    assert_int_equal(draughts_game_counts(game).quiet_plies, 0);
    draughts_game_undo(game);
    assert_int_equal(draughts_game_counts(game).quiet_plies, 1);
    draughts_game_free(game);
}

TEST(a_win_on_the_last_quiet_ply_stands)
{
    DraughtsGame *game = game_from("B:WK29:B22,K30", 1);
    play_in(game, "30-25");
    assert_result(game, CHECKERS_RED_WINS, CHECKERS_BY_NO_MOVES);
    assert_undo_reopens(game, 0);
    draughts_game_free(game);
}

TEST(a_threefold_position_may_be_claimed_and_does_not_stop_play)
{
    DraughtsGame *game = game_from("B:WK32:BK1", 50);
    play_in(game, THERE_AND_BACK);
    play_in(game, "1-5 32-28 5-1");
    assert_false(draughts_game_claim_draw(game));
    play_in(game, "28-32");
    assert_false(draughts_game_is_over(game));
    assert_true(draughts_game_claim_draw(game));
    assert_result(game, CHECKERS_DRAW, CHECKERS_BY_REPETITION);
    assert_undo_reopens(game, 8);
    play_in(game, "1-6");
    assert_false(draughts_game_can_claim_draw(game));
    draughts_game_free(game);
}

TEST(undo_takes_back_a_resignation_or_an_agreement_but_no_move)
{
    DraughtsGame *game = game_from(NULL, 50);
    play_in(game, "11-15");
    assert_true(draughts_game_resign(game, CHECKERS_RED));
    assert_result(game, CHECKERS_WHITE_WINS, CHECKERS_BY_RESIGNATION);
    assert_undo_reopens(game, 1);
    assert_true(draughts_game_agree_draw(game));
    assert_result(game, CHECKERS_DRAW, CHECKERS_BY_AGREEMENT);
    assert_undo_reopens(game, 1);
    draughts_game_free(game);
}

TEST(the_history_grows_up_to_its_limit)
{
    DraughtsGame *game = game_from("B:WK32:BK1", 0);
    for (int i = 0; i < CHECKERS_MAX_PLIES / 4; i++)
        play_in(game, THERE_AND_BACK);
    assert_false(draughts_game_play(game, draughts_game_move_at(game, 0)));
    assert_int_equal(draughts_game_plies(game), CHECKERS_MAX_PLIES);
    assert_string_equal(checkers_move_text(draughts_game_move_at(game, 1001)).text, "32-28");
    assert_null(draughts_game_move_at(game, CHECKERS_MAX_PLIES));
    assert_null(draughts_game_position_at(game, -1));
    draughts_game_free(game);
}

TEST(illegal_moves_and_impossible_starts_are_refused)
{
    DraughtsGame *game = game_from(NULL, 50);
    assert_false(draughts_game_play(game, &(DraughtsMove){.length = 2, .path = {9, 18}}));
    assert_false(draughts_game_play(game, &(DraughtsMove){.length = 200}));
    assert_null(draughts_game_new(draughts_game_position(game), CHECKERS_MAX_DRAW_AFTER + 1));
    assert_null(draughts_game_new(&(DraughtsPosition){.pieces = {32, 32}}, 50));
    draughts_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_with_no_piece_loses),
        cmocka_unit_test(the_blocked_side_loses),
        cmocka_unit_test(fifty_quiet_plies_draw),
        cmocka_unit_test(a_mans_move_or_a_capture_restarts_the_count),
        cmocka_unit_test(a_win_on_the_last_quiet_ply_stands),
        cmocka_unit_test(a_threefold_position_may_be_claimed_and_does_not_stop_play),
        cmocka_unit_test(undo_takes_back_a_resignation_or_an_agreement_but_no_move),
        cmocka_unit_test(the_history_grows_up_to_its_limit),
        cmocka_unit_test(illegal_moves_and_impossible_starts_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
