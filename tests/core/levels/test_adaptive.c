#include "core/levels/skill.h"
#include "support/contests.h"
#include "support/positions.h"
#include "support/unit.h"

static const Contestant ADAPTIVE = {.level = CHECKERS_ADAPTIVE};

/* After these, 19-16 or 19-15 loses a man for nothing, and 22-17 is sound. */
static const char OPENING[] =
    "11-15 23-18 8-11 27-23 4-8 23-19 10-14 19x10 14x23 26x19 7x14 24-20 6-10";

static CheckersSkill skill_after(const DraughtsGame *game, CheckersLevel level, CheckersSkill skill)
{
    CheckersRequest request = checkers_request(game, level, 1);
    request.skill = skill;
    CheckersAnswer answer;
    assert_true(checkers_choose_move(&request, &answer));
    return answer.skill;
}

static DraughtsGame *game_after(const char *moves)
{
    DraughtsGame *game = game_from(NULL, CHECKERS_DEFAULT_DRAW_AFTER);
    play_in(game, OPENING);
    play_in(game, moves);
    return game;
}

static Mistake mistake_in(const char *fen, const char *move)
{
    DraughtsGame *game = game_from(fen, 0);
    play_in(game, move);
    CheckersRequest request = checkers_request(game, CHECKERS_ADAPTIVE, 0);
    draughts_game_free(game);
    Mistakes mistakes;
    assert_true(draughts_find_mistakes(&request, &mistakes));
    return mistakes.played;
}

TEST(a_mistake_is_sorted_by_how_soon_it_shows)
{
    assert_int_equal(mistake_in("B:W23,30,31:B1,2,14", "14-18"), MISTAKE_PLAIN);
    assert_int_equal(mistake_in("B:W23,30,31:B1,2,14", "1-6"), MISTAKE_NONE);
    /* White has 27-24, and then takes two for one. */
    assert_int_equal(mistake_in("B:W27,28,31,32:B1,4,15,20", "15-19"), MISTAKE_SHORT);
}

TEST(a_request_carries_the_last_move_of_any_kind)
{
    DraughtsGame *game = game_from("B:W18,K32:BK1,14", 0);
    assert_int_equal(checkers_request(game, CHECKERS_ADAPTIVE, 0).plies, 0);
    static const char *const moves[] = {"14x23", "32-28", "1-6", "28-32", "23-26"};
    for (int ply = 0; ply < COUNT(moves); ply++) {
        play_in(game, moves[ply]);
        CheckersRequest request = checkers_request(game, CHECKERS_ADAPTIVE, 0);
        assert_int_equal(request.plies, ply + 1);
        assert_string_equal(checkers_move_text(&request.last_move).text, moves[ply]);
        assert_true(draughts_position_equal(&request.before_last_move,
                                            draughts_game_position_at(game, ply)));
        assert_int_equal(request.counts.quiet_plies, draughts_game_counts(game).quiet_plies);
    }
    draughts_game_free(game);
}

TEST(a_gift_lowers_the_estimate_and_a_sound_move_raises_it)
{
    DraughtsGame *careless = game_after("19-16");
    DraughtsGame *sound = game_after("22-17");
    CheckersSkill low = skill_after(careless, CHECKERS_ADAPTIVE, (CheckersSkill){0});
    CheckersSkill high = skill_after(sound, CHECKERS_ADAPTIVE, (CheckersSkill){0});
    assert_int_equal(low.moves_seen, 1);
    assert_int_equal(high.moves_seen, 1);
    assert_true(low.belief[0] > 2 * high.belief[0]);
    assert_true(high.belief[CHECKERS_SKILL_GRADES - 1] > 2 * low.belief[CHECKERS_SKILL_GRADES - 1]);
    assert_int_equal(checkers_skill_rung(&low), 0);

    CheckersSkill passed_on = skill_after(sound, CHECKERS_FOX, low);
    assert_memory_equal(&passed_on, &low, sizeof low);
    draughts_game_free(careless);
    draughts_game_free(sound);
}

TEST(a_ply_counts_once_in_a_game_and_again_in_the_next)
{
    DraughtsGame *game = game_after("19-16");
    CheckersSkill once = skill_after(game, CHECKERS_ADAPTIVE, (CheckersSkill){0});
    draughts_game_undo(game);
    play_in(game, "19-16");
    CheckersSkill again = skill_after(game, CHECKERS_ADAPTIVE, once);
    assert_memory_equal(&again, &once, sizeof once);
    checkers_skill_start_game(&again);
    assert_int_equal(skill_after(game, CHECKERS_ADAPTIVE, again).moves_seen, 2);
    draughts_game_free(game);
}

TEST(a_result_counts_once_and_wins_alone_lead_above_hard)
{
    int hard = checkers_level_rung(CHECKERS_HARD);
    CheckersSkill skill = {.moves_seen = 20};
    skill.belief[hard - 1] = 1;
    for (int times = 0; times < 5; times++)
        checkers_skill_add_result(&skill, CHECKERS_RED_WINS, CHECKERS_RED);
    assert_int_equal(checkers_skill_rung(&skill), hard);
    for (int game = 0; game < 50; game++) {
        checkers_skill_start_game(&skill);
        checkers_skill_add_result(&skill, CHECKERS_WHITE_WINS, CHECKERS_WHITE);
    }
    assert_int_equal(checkers_skill_rung(&skill), hard + 2);
    for (int game = 0; game < 10; game++) {
        checkers_skill_start_game(&skill);
        checkers_skill_add_result(&skill, CHECKERS_WHITE_WINS, CHECKERS_RED);
    }
    assert_int_equal(checkers_skill_rung(&skill), hard - 1);
}

TEST(any_stored_skill_is_safe)
{
    DraughtsGame *game = game_after("19-16");
    CheckersRandom random = {3};
    static const int extremes[] = {0, 1, CHECKERS_SKILL_MOST};
    for (int i = 0; i < 100; i++) {
        CheckersSkill skill = {.moves_seen = CHECKERS_SKILL_MOST,
                               .net_wins = extremes[i % 3],
                               .net_losses = extremes[i / 3 % 3]};
        for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
            skill.belief[grade] = extremes[checkers_random_below(&random, 2 + i % 2)];
        skill = skill_after(game, CHECKERS_ADAPTIVE, skill);
        for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
            assert_in_range(skill.belief[grade], 0, CHECKERS_SKILL_MOST);
        assert_int_equal(skill.moves_seen, CHECKERS_SKILL_MOST);
        assert_in_range(checkers_skill_rung(&skill), 1, CHECKERS_RUNGS);
    }
    draughts_game_free(game);
}

/* A short form of `make bench-opponents`, with bounds as wide as so few games need. */
TEST(first_games_are_close_for_the_child_and_the_keen_player)
{
    Record child =
        first_games_in(DRAUGHTS_ENGLISH, (Contestant){.stand_in = &STAND_IN[0]}, ADAPTIVE, 80, 1);
    Record keen =
        first_games_in(DRAUGHTS_ENGLISH, (Contestant){.stand_in = &STAND_IN[PLAIN_STAND_INS - 1]},
                       ADAPTIVE, 24, 1);
    assert_in_range(record_percent(&child), 35, 70);
    assert_in_range(record_percent(&keen), 35, 70);
    assert_true(100 * child.within[2] > 75 * child.settled);
    assert_true(100 * keen.within[2] > 75 * keen.settled);
    assert_true(child.gifts[1] < 1.3 * child.gifts[0]);
    assert_true(keen.gifts[1] < record_games(&keen));
}

TEST(on_average_it_names_a_rung_within_one_of_the_rung_that_plays_it)
{
    CheckersRandom random = {1};
    for (int rung = 1; rung <= checkers_level_rung(CHECKERS_HARD); rung++) {
        /* A single visit is often a rung out, and Cat's mean lies near the bound. */
        int visits = rung <= checkers_level_rung(CHECKERS_CAT) ? 100 : 30;
        int sum = 0;
        for (int visit = 0; visit < visits; visit++) {
            Contestant person = {.level = checkers_rung_level(rung)};
            Contestant adaptive = ADAPTIVE;
            Record record = {0};
            while (!checkers_skill_rung(&adaptive.skill))
                play_again(DRAUGHTS_ENGLISH, &person, &adaptive, &random, &record);
            sum += checkers_skill_rung(&adaptive.skill);
        }
        assert_in_range(sum, (rung - 1) * visits, (rung + 1) * visits);
    }
}

TEST(it_searches_as_owl_for_a_player_like_owl_and_as_hard_for_one_like_hard)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRequest request = {.position = draughts_start_position(variant)};
        static const CheckersLevel levels[] = {CHECKERS_HARD, CHECKERS_TIGER, CHECKERS_OWL};
        for (int i = 0; i < COUNT(levels); i++) {
            CheckersAnswer adaptive;
            CheckersAnswer rung;
            request.level = CHECKERS_ADAPTIVE;
            request.skill = (CheckersSkill){0};
            request.skill.belief[checkers_level_rung(levels[i]) - 1] = 1;
            request.skill.net_wins = levels[i] != CHECKERS_HARD; /* outweighs a slight lead */
            assert_true(checkers_choose_move(&request, &adaptive));
            request.level = levels[i];
            assert_true(checkers_choose_move(&request, &rung));
            assert_true(draughts_move_equal(&adaptive.move, &rung.move));
            assert_int_equal(adaptive.depth, rung.depth);
            assert_memory_equal(&adaptive.skill, &request.skill, sizeof request.skill);
        }
    }
}

TEST(it_follows_tiger_up_the_ladder_within_a_visit)
{
    CheckersRandom random = {1};
    Contestant person = {.level = CHECKERS_TIGER};
    Contestant adaptive = ADAPTIVE;
    Record record = {0};
    for (int game = 0; game < 6; game++)
        play_again(DRAUGHTS_RUSSIAN, &person, &adaptive, &random, &record);
    assert_true(checkers_skill_rung(&adaptive.skill) > checkers_level_rung(CHECKERS_HARD));
    assert_true(record.wins < 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_sorted_by_how_soon_it_shows),
        cmocka_unit_test(a_request_carries_the_last_move_of_any_kind),
        cmocka_unit_test(a_gift_lowers_the_estimate_and_a_sound_move_raises_it),
        cmocka_unit_test(a_ply_counts_once_in_a_game_and_again_in_the_next),
        cmocka_unit_test(a_result_counts_once_and_wins_alone_lead_above_hard),
        cmocka_unit_test(any_stored_skill_is_safe),
        cmocka_unit_test(first_games_are_close_for_the_child_and_the_keen_player),
        cmocka_unit_test(on_average_it_names_a_rung_within_one_of_the_rung_that_plays_it),
        cmocka_unit_test(it_searches_as_owl_for_a_player_like_owl_and_as_hard_for_one_like_hard),
        cmocka_unit_test(it_follows_tiger_up_the_ladder_within_a_visit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
