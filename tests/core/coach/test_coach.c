#include "core/coach/line.h"
#include "support/positions.h"
#include "support/unit.h"

enum { NODES = 40000, MAX_PLIES = 60 };

static CheckersMaster *master;

static int set_up(void **state __attribute__((unused)))
{
    master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 8}, NULL);
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    checkers_master_free(master);
    return 0;
}

static CheckersRequest for_master(CheckersRequest request)
{
    request.master = master;
    request.limits.nodes = NODES;
    return request;
}

static void assert_advice(const char *fen, DraughtsReason reason, const char *first, int plies)
{
    CheckersRequest request = for_master((CheckersRequest){.position = position_of(fen)});
    DraughtsAdvice advice;
    assert_true(draughts_advise(&request, &advice));
    DraughtsReason shown =
        draughts_line_outcome(&request.position, draughts_pieces_just_lost(&request), &advice.line)
            .reason;
    assert_int_equal(shown || advice.reason != DRAUGHTS_SAVES_A_PIECE ? shown : advice.reason,
                     reason);
    assert_contains(first, checkers_move_text(advice.line.moves).text);
    assert_true(plies ? advice.line.length == plies : advice.line.length > 0);
}

TEST(advice_says_what_the_line_achieves)
{
    assert_advice("B:W21,22,28,31,32:B1,5,9,13,14", DRAUGHTS_TWO_FOR_ONE, "14-17", 3);
    assert_advice("B:W14,15,21,29-32:B1-5,10,12", DRAUGHTS_WINS_A_PIECE, "10x19", 1);
    assert_advice("B:W29:B21,22", DRAUGHTS_WINS_THE_GAME, "21-25", 1);
    assert_advice("B:W13,20,21,24:B1-3,26", DRAUGHTS_GETS_A_KING, "26-30 26-31", 1);
    assert_advice("B:W19,24,29-31:B4,5,8,9,15", DRAUGHTS_SAVES_A_PIECE, "15-18", 0);
    assert_advice("B:W21-32:B1-12", DRAUGHTS_IS_SOUND, "9-14 10-14 10-15 11-15 11-16", 0);
}

TEST(a_piece_given_back_much_later_does_not_hide_the_gain)
{
    DraughtsGame *game = game_in(DRAUGHTS_ENGLISH, "B:W21,22,28,31,32:B1,5,9,13,14");
    play_in(game, "14-17 21x14 9x18x25 28-24 25-30 24-19 30-25 19-16 25-22 32-27 22-26 31x22");
    DraughtsLine line = {.length = draughts_game_plies(game)};
    for (int ply = 0; ply < line.length; ply++)
        line.moves[ply] = *draughts_game_move_at(game, ply);
    LineOutcome outcome = draughts_line_outcome(draughts_game_position_at(game, 0), 0, &line);
    assert_int_equal(outcome.reason, DRAUGHTS_TWO_FOR_ONE);
    assert_int_equal(outcome.plies, 3);
    draughts_game_free(game);
}

static CheckersRequest request_after(const char *fen, const char *moves)
{
    DraughtsGame *game = game_in(DRAUGHTS_ENGLISH, fen);
    play_in(game, moves);
    CheckersRequest request = checkers_request(game, CHECKERS_MASTER, 0);
    draughts_game_free(game);
    request.master = master;
    request.limits.nodes = NODES;
    return request;
}

static DraughtsReason reason_after(const char *fen, const char *moves)
{
    CheckersRequest request = request_after(fen, moves);
    DraughtsAdvice advice;
    assert_true(draughts_advise(&request, &advice));
    return advice.reason;
}

static void assert_quick_cost(const char *fen, DraughtsCostKind kind, const char *last, int plies)
{
    DraughtsPosition position = position_of(fen);
    DraughtsCost cost = draughts_quick_cost(&position);
    assert_int_equal(cost.kind, kind);
    assert_int_equal(cost.line.length, plies);
    assert_string_equal(checkers_move_text(&cost.line.moves[plies - 1]).text, last);
}

TEST(a_quick_cost_is_shown_until_the_gain_and_prefers_the_centre)
{
    assert_quick_cost("B:W21,22,28,31,32:B1,5,9,13,14", DRAUGHTS_COSTS_A_PIECE, "9x18x25", 3);
    assert_quick_cost("B:W20:B25", DRAUGHTS_COSTS_A_KING, "25-30", 1);
    assert_quick_cost("B:W32:B9", DRAUGHTS_COSTS_NOTHING_YET, "9-14", 1);
}

TEST(a_recapture_wins_nothing)
{
    assert_int_equal(reason_after("B:W21-32:B1-12", "11-15 22-18 15x22"), DRAUGHTS_TAKES_BACK);
    assert_int_equal(reason_after("B:W11,21,24-32:B1-6,8,12,13,16", ""), DRAUGHTS_ONLY_MOVE);
}

TEST(a_review_gives_no_reason_that_the_move_played_shares)
{
    CheckersRequest request = request_after("B:W10,20,22,25-32:B1-9,19", "");
    DraughtsMove played = move_in(&request.position, "7x14");
    DraughtsMoveReview review;
    assert_true(draughts_review_move(&request, &played, &review));
    assert_string_equal(checkers_move_text(review.best.line.moves).text, "6x15");
    assert_true(review.best.reason != DRAUGHTS_WINS_A_PIECE &&
                review.best.reason != DRAUGHTS_TAKES_BACK);
    assert_int_equal(review.cost, DRAUGHTS_WINS_A_PIECE);
    assert_true(review.best.line.length >= 3 && review.sequel.length >= 3);
}

/* Master against itself; at `blunder_from`, or as soon after as it can be, a piece is given away.
 */
static DraughtsGame *play_with_blunder(uint64_t seed, int blunder_from, int *blunder_at)
{
    DraughtsGame *game = game_from("B:W21-32:B1-12", CHECKERS_DEFAULT_DRAW_AFTER);
    *blunder_at = -1;
    for (int ply = 0; ply < MAX_PLIES && !draughts_game_is_over(game); ply++) {
        CheckersRequest request =
            for_master(checkers_request(game, CHECKERS_MASTER, seed + (uint64_t)ply));
        CheckersAnswer answer;
        DraughtsMoveList legal;
        assert_true(checkers_choose_move(&request, &answer));
        for (int i = legal_paths(&request.position, &legal);
             ply >= blunder_from && *blunder_at < 0 && i-- > 0;) {
            CheckersRequest by_hard = {.position =
                                           draughts_after(&request.position, &legal.moves[i]),
                                       .level = CHECKERS_HARD};
            CheckersAnswer reply;
            if (checkers_choose_move(&by_hard, &reply) && reply.score > 90) {
                answer.move = legal.moves[i];
                *blunder_at = ply;
            }
        }
        assert_true(draughts_game_play(game, &answer.move));
    }
    return game;
}

static int moves_to_show(const DraughtsMoveReview *moves, int count, int *found)
{
    return draughts_moves_to_show(moves, count, 1U << CHECKERS_RED | 1U << CHECKERS_WHITE, found);
}

/* Without the slips that are shown for want of a mistake. */
static int mistakes_to_show(const DraughtsMoveReview *moves, int count, int *found)
{
    int shown = moves_to_show(moves, count, found);
    return shown && moves[found[0]].thrown_away ? shown : 0;
}

/* Whole and move by move, the first mistake is the same. */
static int review(const DraughtsGame *game, DraughtsMoveReview *moves, int *found)
{
    int plies = draughts_game_plies(game);
    CheckersRequest how = for_master(checkers_request_at(game, 0));
    how.limits.nodes /= 4;
    checkers_master_forget(master);
    assert_false(draughts_review_moves(&how, game, 1, plies, moves));
    assert_true(draughts_review_moves(&how, game, 0, plies, moves));
    int first = mistakes_to_show(moves, plies, found) ? found[0] : -1;
    checkers_master_forget(master);
    for (int ply = draughts_game_plies(game) - 1; ply >= 0; ply--) {
        CheckersRequest request = for_master(checkers_request_at(game, ply));
        request.limits.nodes /= 4;
        assert_true(draughts_review_move(&request, draughts_game_move_at(game, ply), &moves[ply]));
    }
    int count = mistakes_to_show(moves, plies, found);
    assert_int_equal(count ? found[0] : -1, first);
    return count;
}

TEST(review_finds_a_planted_blunder_and_none_in_sound_play)
{
    static DraughtsMoveReview moves[MAX_PLIES];
    int found[CHECKERS_TURNING_POINTS];
    for (int i = 0; i < 6; i++) {
        int at = 0;
        DraughtsGame *game =
            play_with_blunder(100 * (uint64_t)i, i < 3 ? 15 + 7 * i : MAX_PLIES, &at);
        assert_int_equal(at >= 0, i < 3);
        assert_int_equal(review(game, moves, found), at >= 0);
        if (at >= 0) {
            assert_int_equal(found[0], at);
            assert_true((at % 2 ? moves[at].lead : -moves[at].lead) > CHECKERS_FULL_LEAD / 3);
        }
        draughts_game_free(game);
    }
}

TEST(a_game_lost_by_degrees_turns_at_the_losers_largest_slips)
{
    DraughtsMoveReview moves[7] = {{.swing = -20}, {.swing = 9}, {0}, {.swing = 5}, {0},
                                   {.swing = 14},  {.lead = 80}};
    int found[CHECKERS_TURNING_POINTS];
    assert_int_equal(moves_to_show(moves, 7, found), 2);
    assert_memory_equal(found, ((int[]){1, 5}), 2 * sizeof *found);
    moves[3].thrown_away = 50;
    assert_int_equal(moves_to_show(moves, 7, found), 1);
    assert_int_equal(found[0], 3);
    moves[3].thrown_away = 0;
    moves[6].lead = 20;
    assert_int_equal(moves_to_show(moves, 7, found), 0);
}

TEST(whenever_hard_loses_to_master_the_review_shows_where)
{
    static DraughtsMoveReview moves[MAX_PLIES];
    int found[CHECKERS_TURNING_POINTS];
    int by_degrees = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        DraughtsGame *game = game_from("B:W21-32:B1-12", CHECKERS_DEFAULT_DRAW_AFTER);
        CheckersAnswer answer;
        for (int ply = 0; ply < MAX_PLIES && !draughts_game_is_over(game); ply++) {
            CheckersLevel level = ply % 2 ? CHECKERS_HARD : CHECKERS_MASTER;
            CheckersRequest request = for_master(checkers_request(game, level, seed + ply));
            request.level = level;
            assert_true(checkers_choose_move(&request, &answer));
            assert_true(draughts_game_play(game, &answer.move));
            if (level == CHECKERS_MASTER && answer.score > 3 * CHECKERS_SCORE_MAN / 2)
                draughts_game_resign(game, CHECKERS_WHITE);
        }
        int count = review(game, moves, found);
        if (draughts_game_result(game).outcome == CHECKERS_RED_WINS) {
            by_degrees += count == 0;
            count = moves_to_show(moves, draughts_game_plies(game), found);
            assert_true(count > 0 && found[count - 1] % 2 == 1);
        }
        draughts_game_free(game);
    }
    assert_true(by_degrees > 0);
}

TEST(the_three_worst_moves_are_given_in_order)
{
    DraughtsMoveReview moves[6] = {{.thrown_away = 50}, {0},
                                   {.thrown_away = 90}, {.thrown_away = 50},
                                   {.thrown_away = 45}, {.thrown_away = 70}};
    int found[CHECKERS_TURNING_POINTS];
    assert_int_equal(mistakes_to_show(moves, 6, found), 3);
    assert_memory_equal(found, ((int[]){0, 2, 5}), sizeof found);
}

static void assert_wins_a_piece_or_the_game(const DraughtsPuzzle *puzzle)
{
    DraughtsGame *game = draughts_game_new(&puzzle->position, CHECKERS_DEFAULT_DRAW_AFTER);
    for (int ply = 0; ply < puzzle->solution.length; ply++)
        assert_true(draughts_game_play(game, &puzzle->solution.moves[ply]));
    assert_true(puzzle->solution.length % 2);
    assert_true(draughts_game_result(game).outcome == checkers_win_for(puzzle->position.turn) ||
                (draughts_line_gain(&puzzle->solution, puzzle->solution.length) > 0 &&
                 !draughts_must_capture(draughts_game_position(game))));
    draughts_game_free(game);
}

TEST(every_puzzle_runs_until_a_piece_or_the_game_is_won)
{
    FOR_EACH_VARIANT (variant) {
        DraughtsPuzzle puzzle;
        int count = draughts_puzzle_count(variant);
        int graded = count - draughts_puzzle_count_of_grade(variant, CHECKERS_GRADE_CAPTURE);
        assert_true(graded >= (variant == DRAUGHTS_ENGLISH ? 3000 : 600) && graded % 3 == 0);
        assert_false(draughts_puzzle_at(variant, count, &puzzle) ||
                     draughts_puzzle_at(variant, -1, &puzzle));
        for (int i = 0; i < count; i++) {
            assert_true(draughts_puzzle_at(variant, i, &puzzle));
            assert_int_equal(puzzle.grade, i < graded ? i % 3 + 1 : CHECKERS_GRADE_CAPTURE);
            assert_wins_a_piece_or_the_game(&puzzle);
        }
    }
}

TEST(nothing_is_owed_after_an_even_trade)
{
    assert_int_equal(reason_after("B:W21,22,28,29,31,32:B1,5,9,13,14,18", "18x25 29x22"),
                     DRAUGHTS_TWO_FOR_ONE);
}

static DraughtsMoveReview review_of_last(DraughtsVariant variant, const char *fen,
                                         const char *moves)
{
    DraughtsGame *game = game_in(variant, fen);
    play_in(game, moves);
    int last = draughts_game_plies(game) - 1;
    CheckersRequest request = for_master(checkers_request_at(game, last));
    DraughtsMoveReview review;
    checkers_master_forget(master);
    assert_true(draughts_review_move(&request, draughts_game_move_at(game, last), &review));
    draughts_game_free(game);
    return review;
}

TEST(the_wrong_recapture_loses_a_man_in_international_draughts)
{
    DraughtsMoveReview review =
        review_of_last(DRAUGHTS_INTERNATIONAL, NULL, "33-29 17-22 31-26 11-17 29-24 19x30 35x24");
    assert_true(review.thrown_away > 0);
    assert_string_equal(checkers_move_text(review.best.line.moves).text, "34x25");
    assert_int_equal(review.cost, DRAUGHTS_WINS_A_PIECE);
    assert_int_equal(review.loss.pieces, 1);
}

/* After 22-18, Red can take one piece with 12x19, or two and crown with 15x22x31. */
static const char TWO_CAPTURES[] = "W:W16,21,22,26,28,29:B1,2,4,5,12,15";

TEST(a_hint_counts_the_pieces_and_the_king_that_it_wins)
{
    CheckersRequest request = request_after(TWO_CAPTURES, "22-18");
    DraughtsAdvice advice;
    assert_true(draughts_advise(&request, &advice));
    assert_int_equal(advice.reason, DRAUGHTS_WINS_A_PIECE);
    assert_int_equal(advice.gain.pieces, 2);
    assert_true(advice.gain.king);
}

TEST(winning_more_pieces_sets_the_better_move_apart)
{
    DraughtsMoveReview review = review_of_last(DRAUGHTS_ENGLISH, TWO_CAPTURES, "22-18 12x19");
    assert_string_equal(checkers_move_text(review.best.line.moves).text, "15x22x31");
    assert_int_equal(review.best.reason, DRAUGHTS_WINS_A_PIECE);
}

static DraughtsWorth worth_of(const char *fen, const char *before, const char *move)
{
    CheckersRequest request = request_after(fen, before);
    DraughtsMove played = move_in(&request.position, move);
    return draughts_move_worth(&request, &played);
}

TEST(a_capture_pays_only_if_it_is_no_bait_and_no_recapture)
{
    static const char shot[] = "B:W21,22,28,31,32:B1,5,9,13,14";
    assert_int_equal(worth_of(shot, "14-17", "21x14"), DRAUGHTS_BACKFIRES);
    assert_int_equal(worth_of(shot, "14-17 21x14", "9x18x25"), DRAUGHTS_PAYS);
    assert_int_equal(worth_of("B:W21-32:B1-12", "11-15 22-18", "15x22"), DRAUGHTS_IS_LEVEL);
    assert_int_equal(worth_of("B:W21-32:B1-12", "11-15 22-18 15x22", "25x18"), DRAUGHTS_IS_LEVEL);
}

/* Both moves may take back by force, which must not make the better one's gain look larger. */
TEST(a_gain_is_counted_after_what_is_owed_whatever_the_move_played)
{
    CheckersRequest request = for_master((CheckersRequest){
        position_in(DRAUGHTS_TURKISH,
                    "W:WKa8,d4,a3,c3,d3,f3,g3,h3,b2,c2,d2,e2,f2,g2:Bc7,f7,h7,c6,f5"),
        .plies = 1, .lost_in_exchange = 1});
    request.limits.nodes = 3000;
    DraughtsMoveList legal;
    for (int i = legal_paths(&request.position, &legal); i-- > 0;) {
        DraughtsMoveReview review;
        assert_true(draughts_review_move(&request, &legal.moves[i], &review));
        const DraughtsAdvice *best = &review.best;
        assert_true(!best->gain.pieces ||
                    best->gain.pieces < draughts_line_gain(&best->line, best->line.length));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advice_says_what_the_line_achieves),
        cmocka_unit_test(a_piece_given_back_much_later_does_not_hide_the_gain),
        cmocka_unit_test(a_quick_cost_is_shown_until_the_gain_and_prefers_the_centre),
        cmocka_unit_test(a_recapture_wins_nothing),
        cmocka_unit_test(a_review_gives_no_reason_that_the_move_played_shares),
        cmocka_unit_test(review_finds_a_planted_blunder_and_none_in_sound_play),
        cmocka_unit_test(a_game_lost_by_degrees_turns_at_the_losers_largest_slips),
        cmocka_unit_test(whenever_hard_loses_to_master_the_review_shows_where),
        cmocka_unit_test(the_three_worst_moves_are_given_in_order),
        cmocka_unit_test(every_puzzle_runs_until_a_piece_or_the_game_is_won),
        cmocka_unit_test(nothing_is_owed_after_an_even_trade),
        cmocka_unit_test(the_wrong_recapture_loses_a_man_in_international_draughts),
        cmocka_unit_test(a_hint_counts_the_pieces_and_the_king_that_it_wins),
        cmocka_unit_test(winning_more_pieces_sets_the_better_move_apart),
        cmocka_unit_test(a_capture_pays_only_if_it_is_no_bait_and_no_recapture),
        cmocka_unit_test(a_gain_is_counted_after_what_is_owed_whatever_the_move_played),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
