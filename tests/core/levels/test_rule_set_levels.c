/* The levels in the rule sets other than English. */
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

/* Medium with no pruning, and with the game itself to say what is drawn. The levels see a
 * repetition only two plies ahead, so a later one is noted in `beyond_sight`. */
static int minimax(DraughtsGame *game, int ply, bool *beyond_sight)
{
    *beyond_sight |= ply > 2 && draughts_game_result(game).reason == CHECKERS_BY_REPETITION;
    const DraughtsPosition *position = draughts_game_position(game);
    if (draughts_game_is_over(game))
        return draughts_can_move(position) ? 0 : ply - CHECKERS_SCORE_WIN;
    if (ply == 4)
        return draughts_evaluate_material(position);
    DraughtsMoveList legal;
    draughts_legal_moves(position, &legal);
    int best = -CHECKERS_SCORE_WIN;
    for (int i = 0; i < legal.count; i++) {
        draughts_game_play(game, &legal.moves[i]);
        int value = -minimax(game, ply + 1, beyond_sight);
        draughts_game_undo(game);
        best = value > best ? value : best;
    }
    return best;
}

static void play_as(CheckersLevel level, DraughtsGame *game, CheckersRandom *random,
                    CheckersSkill *skill)
{
    CheckersRequest request = checkers_request(game, level, checkers_random_next(random));
    request.skill = *skill;
    CheckersAnswer answer = answer_to(&request);
    *skill = answer.skill;
    assert_true(draughts_game_play(game, &answer.move));
}

/* A game runs to its end, and is taken back a little, so that the end is often in sight. */
TEST(medium_equals_minimax_under_each_rule_sets_draws)
{
    int endings_seen = 0;
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        for (int i = 0; i < 30; i++) {
            DraughtsPosition start = random_position_in(variant, &random, 3);
            DraughtsGame *game = draughts_game_new(&start, 10);
            while (!draughts_game_is_over(game))
                play_as(CHECKERS_MEDIUM, game, &random, &(CheckersSkill){0});
            DraughtsDrawKind kind = draughts_game_result(game).draw.kind;
            for (int back = 0; back <= i % 6; back++)
                draughts_game_undo(game);
            CheckersRequest request = checkers_request(game, CHECKERS_MEDIUM, 0);
            bool skipped = draughts_game_is_over(game);
            int value = minimax(game, 0, &skipped);
            if (!skipped) {
                assert_int_equal(answer_to(&request).score, value);
                endings_seen += kind >= DRAUGHTS_SAME_MATERIAL;
            }
            draughts_game_free(game);
        }
    }
    assert_true(endings_seen > 10);
}

TEST(the_side_behind_takes_a_draw_by_repetition)
{
    DraughtsGame *game = game_in(DRAUGHTS_INTERNATIONAL, "W:WK47,K48,49,50:BK2,3");
    play_in(game, "47-41 2-7 41-47 7-2 47-41 2-7 41-47");
    CheckersRequest request = checkers_request(game, CHECKERS_HARD, 0);
    CheckersAnswer answer = answer_to(&request);
    assert_string_equal(checkers_move_text(&answer.move).text, "7-2");
    assert_int_equal(answer.score, 0);
    draughts_game_free(game);
}

TEST(both_sides_are_judged_alike_and_a_flying_king_is_worth_more)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        int last = draughts_square_count(variant) + 1;
        for (int i = 0; i < 500; i++) {
            DraughtsPosition position = random_position_in(variant, &random, 12);
            DraughtsPosition turned = {.turn = !position.turn, .variant = variant};
            for (int side = CHECKERS_RED; side <= CHECKERS_WHITE; side++)
                DRAUGHTS_FOR_EACH_SQUARE (square, position.pieces[side])
                    turned.pieces[!side] |= draughts_only(last - square);
            DRAUGHTS_FOR_EACH_SQUARE (square, position.kings)
                turned.kings |= draughts_only(last - square);
            assert_int_equal(draughts_evaluate_position(&position),
                             draughts_evaluate_position(&turned));
        }
        DraughtsPosition king = {.pieces = {1}, .kings = 1, .variant = variant};
        assert_int_equal(draughts_evaluate_material(&king) > 2 * CHECKERS_SCORE_MAN,
                         draughts_rules(variant)->kings_fly);
    }
}

/* In half points. */
static int points_of(CheckersLevel level, CheckersLevel other, DraughtsVariant variant, int games)
{
    CheckersRandom random = {variant};
    DraughtsPosition start = draughts_start_position(variant);
    int points = 0;
    for (int i = 0; i < games; i++) {
        DraughtsGame *game = draughts_game_new(&start, CHECKERS_DEFAULT_DRAW_AFTER);
        CheckersSide side = i % 2;
        while (!draughts_game_is_over(game))
            play_as(draughts_game_position(game)->turn == side ? level : other, game, &random,
                    &(CheckersSkill){0});
        CheckersOutcome outcome = draughts_game_result(game).outcome;
        points += outcome == CHECKERS_DRAW ? 1 : 2 * (outcome == checkers_win_for(side));
        draughts_game_free(game);
    }
    return points;
}

TEST(higher_rungs_beat_lower_ones_in_every_rule_set)
{
    FOR_EACH_VARIANT (variant) {
        assert_in_range(points_of(CHECKERS_FROG, CHECKERS_EASY, variant, 10), 16, 20);
        assert_in_range(points_of(CHECKERS_MEDIUM, CHECKERS_RABBIT, variant, 4), 6, 8);
        assert_int_equal(points_of(CHECKERS_HARD, CHECKERS_FROG, variant, 1), 2);
    }
}

static int rung_seen_in(CheckersLevel person, DraughtsVariant variant)
{
    CheckersRandom random = {1};
    CheckersSkill skill = {0};
    while (skill.moves_seen < 12) {
        DraughtsGame *game = game_in(variant, NULL);
        checkers_skill_start_game(&skill);
        while (!draughts_game_is_over(game) && skill.moves_seen < 12)
            play_as(draughts_game_plies(game) % 2 ? CHECKERS_ADAPTIVE : person, game, &random,
                    &skill);
        draughts_game_free(game);
    }
    return checkers_skill_rung(&skill);
}

TEST(the_adaptive_opponent_tells_a_beginner_from_a_sound_player)
{
    FOR_EACH_VARIANT (variant)
        assert_true(rung_seen_in(CHECKERS_EASY, variant) < rung_seen_in(CHECKERS_MEDIUM, variant));
}

TEST(every_level_plays_every_rule_set)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRequest request = {.position = draughts_start_position(variant), .limits.depth = 2};
        for (request.level = 0; request.level < CHECKERS_LEVELS; request.level++)
            answer_to(&request);
        assert_false(checkers_choose_move(&request, &(CheckersAnswer){0}));
        request.level = CHECKERS_MASTER;
        int men = draughts_rules(variant)->men;
        request.position = draughts_odds_position(variant, men, men - 3);
        assert_false(checkers_accepts_draw(&request, CHECKERS_RED));
        assert_true(checkers_accepts_draw(&request, CHECKERS_WHITE));
    }
    CheckersRequest unknown = {.position = draughts_start_position(DRAUGHTS_ENGLISH)};
    unknown.position.variant = DRAUGHTS_VARIANTS;
    assert_false(checkers_choose_move(&unknown, &(CheckersAnswer){0}));
}

TEST(a_board_full_of_flying_kings_is_searched_within_bounds)
{
    CheckersRequest request = {.position = position_in(DRAUGHTS_INTERNATIONAL, "W:WK41-50:BK1-10"),
                               .level = CHECKERS_HARD};
    CheckersAnswer answer = answer_to(&request);
    assert_in_range(answer.depth, 4, 5);
    assert_in_range(answer.nodes, 1, 1000000);
    request.position = position_in(DRAUGHTS_TURKISH,
                                   "W:WKa8,Kb8,Kc8,Kd8,Ke8,Kg8,Kh8,Kf6,Kd4,Kd3,Kf3,Ka1,Kb1,Kc1,Kd1"
                                   ":BKd7,Ka6,Kb6,Kc6,Ke6,Kd5,Ka4,Kb4,Kc4,Ke4,Kg3,Kh3,Kd2,Kf2,Kf1");
    assert_true(answer_to(&request).score > 0);
}

TEST(each_has_even_openings_and_takes_a_draw_only_when_not_ahead)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {1};
        CheckersRequest request = {.position = checkers_random_opening(variant, &random)};
        assert_int_equal(request.position.variant, variant);
        assert_int_not_equal(request.position.turn, draughts_rules(variant)->first);
        assert_true(checkers_accepts_draw(&request, CHECKERS_RED));
        request.position = draughts_odds_position(variant, 8, 6);
        assert_false(checkers_accepts_draw(&request, CHECKERS_RED));
        assert_true(checkers_accepts_draw(&request, CHECKERS_WHITE));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medium_equals_minimax_under_each_rule_sets_draws),
        cmocka_unit_test(the_side_behind_takes_a_draw_by_repetition),
        cmocka_unit_test(both_sides_are_judged_alike_and_a_flying_king_is_worth_more),
        cmocka_unit_test(higher_rungs_beat_lower_ones_in_every_rule_set),
        cmocka_unit_test(the_adaptive_opponent_tells_a_beginner_from_a_sound_player),
        cmocka_unit_test(every_level_plays_every_rule_set),
        cmocka_unit_test(a_board_full_of_flying_kings_is_searched_within_bounds),
        cmocka_unit_test(each_has_even_openings_and_takes_a_draw_only_when_not_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
