#include "apps/cli/match/openings.h"
#include "apps/cli/match/referee.h"
#include "support/positions.h"
#include "support/unit.h"

#include <math.h>

static const char EIGHT_PIECES[] = "W:Wa1,c1,e1,g1:Bb8,d8,f8,h8";
static const char NINE_PIECES[] = "W:Wa1,c1,e1,g1,b2:Bb8,d8,f8,h8";

/* The scores are the two sides' by turns. */
static bool is_called(const char *fen, const double *scores, int count)
{
    Referee referee = {0};
    DraughtsGame *game = game_in(DRAUGHTS_RUSSIAN, fen);
    for (int i = 0; i < count; i++)
        referee_note_score(&referee, (CheckersSide)(i % 2), scores[i]);
    referee_call_dead_draw(&referee, game);
    bool drawn = draughts_game_result(game).outcome == CHECKERS_DRAW;
    draughts_game_free(game);
    return drawn;
}

TEST(a_draw_is_called_when_both_sides_keep_finding_an_ending_even)
{
    const double even[] = {0, 0.1, -0.1, 0, 0.05, 0};
    assert_true(is_called(EIGHT_PIECES, even, 6));
    assert_false(is_called(EIGHT_PIECES, even, 5));
    assert_false(is_called(NINE_PIECES, even, 6));
    assert_false(is_called(EIGHT_PIECES, (double[]){0, 0, 0, 0, 0, -0.2, 0, 0}, 8));
    assert_false(is_called(EIGHT_PIECES, (double[]){0, NAN, 0, NAN, 0, NAN}, 6));
}

TEST(random_openings_are_quiet_and_all_different)
{
    static Openings openings;
    CheckersRandom random = {1};
    for (int i = 0; i < 10; i++) {
        assert_true(openings_add_random(&openings, DRAUGHTS_RUSSIAN, 7, &random));
        const DraughtsPosition *last = &openings.positions[i];
        assert_int_equal(last->turn, CHECKERS_RED);
        assert_false(draughts_must_capture(last));
        for (int earlier = 0; earlier < i; earlier++)
            assert_false(draughts_position_equal(last, &openings.positions[earlier]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draw_is_called_when_both_sides_keep_finding_an_ending_even),
        cmocka_unit_test(random_openings_are_quiet_and_all_different),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
