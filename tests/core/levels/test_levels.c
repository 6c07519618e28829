#include "core/levels/evaluate.h"
#include "support/positions.h"
#include "support/unit.h"

static CheckersAnswer answer_to(const CheckersRequest *request)
{
    CheckersAnswer answer;
    assert_true(checkers_choose_move(request, &answer));
    assert_true(draughts_move_is_legal(&request->position, &answer.move));
    return answer;
}

static int judged(Evaluation *judge, const DraughtsPosition *position)
{
    return judge(position);
}

static CheckersRequest after(const CheckersRequest *request, const DraughtsMove *move)
{
    CheckersRequest next = *request;
    next.counts.quiet_plies =
        draughts_move_is_progress(&next.position, move) ? 0 : next.counts.quiet_plies + 1;
    next.position = draughts_after(&request->position, move);
    return next;
}

/* The levels as the rules describe them, with no pruning at all. */
static int minimax(const CheckersRequest *request, int ply)
{
    bool hard = request->level == CHECKERS_HARD;
    DraughtsMoveList legal;
    if (!legal_paths(&request->position, &legal))
        return ply - CHECKERS_SCORE_WIN;
    if (request->counts.quiet_plies >= request->draw_after)
        return 0;
    if (!hard && ply == 4)
        return judged(draughts_evaluate_material, &request->position);
    if (ply >= 7 && !legal.moves[0].captured)
        return judged(draughts_evaluate_position, &request->position);
    int best = -CHECKERS_SCORE_WIN;
    for (int i = 0; i < legal.count; i++) {
        CheckersRequest next = after(request, &legal.moves[i]);
        int value = -minimax(&next, ply + 1);
        best = value > best ? value : best;
    }
    return best;
}

static void assert_equals_minimax(CheckersLevel level, int positions, int most_pieces)
{
    CheckersRandom random = {4};
    for (int i = 0; i < positions; i++) {
        CheckersRequest request = {.position = random_position(&random, most_pieces),
                                   .counts.quiet_plies = i % 3 ? 0 : 49 - i % 7,
                                   .draw_after = 50,
                                   .level = level,
                                   .seed = (uint64_t)i};
        if (!draughts_can_move(&request.position))
            continue;
        CheckersAnswer answer = answer_to(&request);
        assert_int_equal(answer.score, minimax(&request, 0));
        CheckersRequest next = after(&request, &answer.move);
        assert_int_equal(answer.score, -minimax(&next, 1));
    }
}

TEST(medium_equals_four_plies_of_minimax)
{
    assert_equals_minimax(CHECKERS_MEDIUM, 2000, draughts_rules(DRAUGHTS_ENGLISH)->men);
}

TEST(hard_equals_seven_plies_of_minimax_and_the_captures_beyond)
{
    assert_equals_minimax(CHECKERS_HARD, 120, 8);
}

TEST(hard_judges_both_sides_alike)
{
    CheckersRandom random = {5};
    for (int i = 0; i < 5000; i++) {
        DraughtsPosition position = random_position(&random, draughts_rules(DRAUGHTS_ENGLISH)->men);
        DraughtsPosition turned = {.turn = checkers_opponent(position.turn)};
        for (int side = CHECKERS_RED; side <= CHECKERS_WHITE; side++)
            DRAUGHTS_FOR_EACH_SQUARE (square, position.pieces[side])
                turned.pieces[!side] |= draughts_only(33 - square);
        DRAUGHTS_FOR_EACH_SQUARE (square, position.kings)
            turned.kings |= draughts_only(33 - square);
        assert_int_equal(judged(draughts_evaluate_position, &position),
                         judged(draughts_evaluate_position, &turned));
    }
}

static void assert_hard_prefers(const char *better, const char *worse)
{
    DraughtsPosition a = position_of(better);
    DraughtsPosition b = position_of(worse);
    assert_true(judged(draughts_evaluate_position, &a) > judged(draughts_evaluate_position, &b));
}

TEST(hard_values_advance_back_row_centre_trades_and_closing_in)
{
    assert_hard_prefers("B:W30:B13", "B:W30:B5");
    assert_hard_prefers("B:W30:B1", "B:W30:B5");
    assert_hard_prefers("B:W30:B14", "B:W30:B13");
    assert_hard_prefers("B:WK29:BK17,K21", "B:WK29,K30:BK17,K21,K13");
    assert_hard_prefers("B:WK29:BK17,K21", "B:WK29:BK4,K21");
}

TEST(easy_picks_each_move_equally_often)
{
    CheckersRequest request = {.position = checkers_start_position(), .level = CHECKERS_EASY};
    DraughtsMoveList legal;
    legal_paths(&request.position, &legal);
    for (int i = 0; i < legal.count; i++) {
        int times = 0;
        for (request.seed = 0; request.seed < 7000; request.seed++) {
            CheckersAnswer answer = answer_to(&request);
            times += draughts_move_equal(&answer.move, &legal.moves[i]);
        }
        assert_in_range(times, 900, 1100);
    }
}

/* A fingerprint of the game that a level plays against itself. */
static uint64_t self_play(CheckersLevel level, uint64_t seed)
{
    DraughtsGame *game = game_from(NULL, CHECKERS_DEFAULT_DRAW_AFTER);
    CheckersRandom random = {seed};
    uint64_t fingerprint = 0;
    while (!draughts_game_is_over(game) && draughts_game_plies(game) < 40) {
        CheckersRequest request = checkers_request(game, level, checkers_random_next(&random));
        CheckersAnswer answer = answer_to(&request);
        assert_true(draughts_game_play(game, &answer.move));
        fingerprint = fingerprint * 31 + draughts_game_position(game)->pieces[CHECKERS_RED];
    }
    draughts_game_free(game);
    return fingerprint;
}

TEST(a_seed_repeats_a_game_and_another_seed_varies_it)
{
    for (CheckersLevel level = CHECKERS_EASY; level <= CHECKERS_HARD; level++) {
        assert_int_equal(self_play(level, 1), self_play(level, 1));
        assert_int_not_equal(self_play(level, 1), self_play(level, 2));
    }
}

TEST(ties_go_towards_progress)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        CheckersRequest request = {
            .position = position_of("B:WK32:BK2,4"), .level = CHECKERS_MEDIUM, .seed = seed};
        assert_int_equal(answer_to(&request).move.path[0], 4);
    }
}

TEST(the_quicker_win_is_taken_and_the_draw_rule_is_seen)
{
    for (CheckersLevel level = CHECKERS_MEDIUM; level <= CHECKERS_HARD; level++) {
        CheckersRequest request = {.position = position_of("B:WK29:B22,K30"), .level = level};
        assert_int_equal(answer_to(&request).score, CHECKERS_SCORE_WIN - 1);
        request.position = position_of("B:WK32:BK1,K2,K3");
        request.draw_after = 50;
        assert_true(answer_to(&request).score > CHECKERS_SCORE_MAN);
        request.counts.quiet_plies = 48;
        assert_int_equal(answer_to(&request).score, 0);
    }
}

TEST(a_stopped_search_gives_a_legal_move_at_once)
{
    atomic_bool stop = true;
    CheckersRequest request = {
        .position = checkers_start_position(), .level = CHECKERS_HARD, .stop = &stop};
    CheckersAnswer answer = answer_to(&request);
    assert_true(answer.stopped);
    assert_in_range(answer.nodes, 1, 20);
    request.position = position_of("B:W9,14:B5");
    assert_false(checkers_choose_move(&request, &answer));
}

TEST(a_draw_is_declined_only_by_the_side_ahead)
{
    CheckersRequest request = {.position = position_of("B:WK32:BK1,K2,K3")};
    assert_false(checkers_accepts_draw(&request, CHECKERS_RED));
    assert_true(checkers_accepts_draw(&request, CHECKERS_WHITE));
    request.position = checkers_start_position();
    assert_true(checkers_accepts_draw(&request, CHECKERS_WHITE));
}

typedef struct {
    int count;
    CheckersRequest won[1 << 15];
} Proven;

/* Whether Hard, to move, wins whatever the other side replies. */
static bool hard_wins(const CheckersRequest *request, Proven *proven)
{
    if (!draughts_can_move(&request->position) ||
        request->counts.quiet_plies >= request->draw_after)
        return false;
    for (int i = 0; i < proven->count; i++)
        if (draughts_position_equal(&proven->won[i].position, &request->position) &&
            proven->won[i].counts.quiet_plies == request->counts.quiet_plies)
            return true;
    CheckersAnswer answer = answer_to(request);
    CheckersRequest defence = after(request, &answer.move);
    DraughtsMoveList replies;
    if (legal_paths(&defence.position, &replies) &&
        defence.counts.quiet_plies >= defence.draw_after)
        return false;
    for (int i = 0; i < replies.count; i++) {
        CheckersRequest next = after(&defence, &replies.moves[i]);
        if (!hard_wins(&next, proven))
            return false;
    }
    assert_true(proven->count < COUNT(proven->won));
    proven->won[proven->count++] = *request;
    return true;
}

TEST(hard_finishes_three_kings_or_two_against_one_whatever_the_defence)
{
    static const char *const endings[] = {"B:WK32:BK1,K2,K3",  "B:WK1:BK29,K30,K31",
                                          "B:WK18:BK1,K4,K12", "W:WK4,K29,K32:BK5",
                                          "B:WK28:BK1,K2",     "W:WK29,K32:BK14"};
    static Proven proven;
    for (int i = 0; i < COUNT(endings); i++) {
        proven.count = 0;
        CheckersRequest request = {.position = position_of(endings[i]),
                                   .draw_after = CHECKERS_DEFAULT_DRAW_AFTER,
                                   .level = CHECKERS_HARD,
                                   .seed = (uint64_t)i};
        if (!hard_wins(&request, &proven))
            fail_msg("Hard can be held to a draw from %s", endings[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medium_equals_four_plies_of_minimax),
        cmocka_unit_test(hard_equals_seven_plies_of_minimax_and_the_captures_beyond),
        cmocka_unit_test(hard_judges_both_sides_alike),
        cmocka_unit_test(hard_values_advance_back_row_centre_trades_and_closing_in),
        cmocka_unit_test(easy_picks_each_move_equally_often),
        cmocka_unit_test(a_seed_repeats_a_game_and_another_seed_varies_it),
        cmocka_unit_test(ties_go_towards_progress),
        cmocka_unit_test(the_quicker_win_is_taken_and_the_draw_rule_is_seen),
        cmocka_unit_test(a_stopped_search_gives_a_legal_move_at_once),
        cmocka_unit_test(a_draw_is_declined_only_by_the_side_ahead),
        cmocka_unit_test(hard_finishes_three_kings_or_two_against_one_whatever_the_defence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
