#include "base/binary_format.h"
#include "base/embedded_data.h"
#include "core/search/master.h"
#include "support/positions.h"
#include "support/unit.h"

static Network network;

static CheckersMaster *new_master(CheckersMasterOptions options)
{
    options.hash_mib = 2;
    options.no_book = true;
    CheckersMaster *master = checkers_master_new(&options, NULL);
    assert_non_null(master);
    return master;
}

static CheckersAnswer answer_to(CheckersRequest request)
{
    CheckersAnswer answer;
    request.level = CHECKERS_MASTER;
    assert_true(checkers_choose_move(&request, &answer));
    DraughtsPosition position = request.position;
    assert_true(answer.line_length > 0 && draughts_move_equal(&answer.move, &answer.line[0]));
    for (int i = 0; i < answer.line_length; i++) {
        assert_true(draughts_move_is_legal(&position, &answer.line[i]));
        position = draughts_after(&position, &answer.line[i]);
    }
    return answer;
}

static CheckersAnswer answer_for(const char *fen, int depth)
{
    return answer_to((CheckersRequest){.position = position_of(fen), .limits.depth = depth});
}

/* The same on every processor. A change to the search or the weights changes it. */
TEST(the_tuned_and_the_plain_search_have_the_pinned_signature)
{
    for (int plain = 0; plain < 2; plain++) {
        CheckersRequest request = {.position = checkers_start_position(),
                                   .draw_after = CHECKERS_DEFAULT_DRAW_AFTER,
                                   .master =
                                       new_master((CheckersMasterOptions){.no_tuning = plain}),
                                   .limits.depth = 9};
        uint64_t nodes = 0;
        for (int ply = 0; ply < 70 && draughts_can_move(&request.position); ply++) {
            CheckersAnswer answer = answer_to(request);
            nodes += answer.nodes;
            checkers_request_play(&request, &answer.move);
        }
        assert_int_equal(nodes, 327985);
        checkers_master_free(request.master);
    }
}

TEST(a_weight_file_is_written_as_read_and_refused_when_changed)
{
    uint8_t *bytes = malloc(CHECKERS_WEIGHTS_SIZE);
    CheckersError error;
    CheckersMasterOptions options = {.weights = bytes, .weights_size = CHECKERS_WEIGHTS_SIZE};
    assert_true(checkers_network_read(&network, CHECKERS_WEIGHTS, CHECKERS_WEIGHTS_SIZE, NULL));
    checkers_network_write(&network, bytes);
    assert_memory_equal(bytes, CHECKERS_WEIGHTS, CHECKERS_WEIGHTS_SIZE);
    bytes[5000] ^= 1;
    assert_null(checkers_master_new(&options, &error));
    assert_contains(error.message, "checksum");
    network.rows[3][3] = 1301;
    checkers_network_write(&network, bytes);
    assert_null(checkers_master_new(&options, &error));
    assert_contains(error.message, "out of range");
    free(bytes);
}

TEST(it_takes_the_quickest_win_and_knows_the_draw_rule)
{
    CheckersRequest request = {.position = position_of("B:WK29:BK14,K15"), .limits.depth = 20};
    int distance = CHECKERS_SCORE_WIN - answer_to(request).score;
    CheckersAnswer by_hard;
    request.level = CHECKERS_HARD;
    assert_true(checkers_choose_move(&request, &by_hard));
    assert_int_equal(distance, CHECKERS_SCORE_WIN - by_hard.score);
    request.draw_after = 50;
    request.counts.quiet_plies = 50 - distance;
    assert_int_equal(answer_to(request).score, CHECKERS_SCORE_WIN - distance);
    request.counts.quiet_plies += 3;
    assert_int_equal(answer_to(request).score, 0);
}

TEST(when_behind_it_goes_back_to_a_position_that_has_stood)
{
    DraughtsGame *game = game_from("W:WK32:BK1,K2,K3", 0);
    play_in(game, "32-27 1-5 27-32 5-1");
    CheckersRequest request = checkers_request(game, CHECKERS_MASTER, 1);
    request.limits.depth = 8;
    CheckersAnswer answer = answer_to(request);
    assert_string_equal(checkers_move_text(&answer.move).text, "32-27");
    assert_int_equal(answer.score, 0);
    assert_true(answer_for("W:WK32:BK1,K2,K3", 8).score < -CHECKERS_SCORE_MAN);
    draughts_game_free(game);
}

static void stop_at_depth_five(void *stop, const CheckersAnswer *so_far)
{
    *(atomic_bool *)stop = so_far->depth == 5;
}

TEST(it_keeps_to_its_limits_on_any_number_of_threads)
{
    for (int threads = 1; threads <= 3; threads += 2) {
        atomic_bool stop = false;
        CheckersRequest request = {.position = checkers_start_position(),
                                   .master =
                                       new_master((CheckersMasterOptions){.threads = threads}),
                                   .limits.nodes = 20000};
        uint64_t nodes = answer_to(request).nodes;
        assert_true(nodes >= 20000 && (threads > 1 || nodes < 20500));
        request.limits = (CheckersLimits){.depth = 7};
        assert_int_equal(answer_to(request).depth, 7);
        request.limits.depth = 60;
        request.stop = request.context = &stop;
        request.on_progress = stop_at_depth_five;
        CheckersAnswer stopped = answer_to(request);
        assert_true(stopped.stopped && stopped.depth == 5);
        assert_true(answer_to(request).stopped);
        checkers_master_free(request.master);
    }
}

TEST(a_forced_move_is_played_at_once)
{
    CheckersRequest request = {.position = position_of("B:W14,21-26,29-32:B1-9"),
                               .limits = {.milliseconds = 3600000, .nodes = 1000000}};
    assert_true(answer_to(request).nodes < 20000);
}

TEST(it_takes_a_fair_draw_and_declines_a_bad_one)
{
    CheckersRequest request = {
        .position = checkers_start_position(), .level = CHECKERS_MASTER, .limits.depth = 12};
    assert_true(checkers_accepts_draw(&request, CHECKERS_RED));
    assert_true(checkers_accepts_draw(&request, CHECKERS_WHITE));
    request.position = draughts_odds_position(DRAUGHTS_ENGLISH, 12, 11);
    assert_false(checkers_accepts_draw(&request, CHECKERS_RED));
    assert_true(checkers_accepts_draw(&request, CHECKERS_WHITE));
}

TEST(every_book_move_is_legal_and_the_openings_vary)
{
    int positions = 0;
    for (const char *line = strchr((const char *)CHECKERS_BOOK, '\n'); line[1];
         line = strchr(line + 1, '\n')) {
        char fen[DRAUGHTS_FEN_SIZE];
        snprintf(fen, sizeof fen, "%.*s", (int)strcspn(line + 1, " "), line + 1);
        int listed = 0;
        for (const char *at = line + 1; *at != '\n'; at++)
            listed += *at == ' ';
        DraughtsPosition position = position_of(fen);
        DraughtsMove moves[ENGLISH_MAX_MOVES];
        assert_int_equal(checkers_book_moves(&position, moves), listed);
        positions++;
    }
    assert_true(positions >= 300);
    DraughtsSquares reached = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        CheckersAnswer answer =
            answer_to((CheckersRequest){.position = checkers_start_position(), .seed = seed});
        assert_int_equal(answer.nodes, 0);
        reached |= draughts_only(draughts_move_from(&answer.move) + draughts_move_to(&answer.move));
    }
    assert_true(draughts_count(reached) >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tuned_and_the_plain_search_have_the_pinned_signature),
        cmocka_unit_test(a_weight_file_is_written_as_read_and_refused_when_changed),
        cmocka_unit_test(it_takes_the_quickest_win_and_knows_the_draw_rule),
        cmocka_unit_test(when_behind_it_goes_back_to_a_position_that_has_stood),
        cmocka_unit_test(it_keeps_to_its_limits_on_any_number_of_threads),
        cmocka_unit_test(a_forced_move_is_played_at_once),
        cmocka_unit_test(it_takes_a_fair_draw_and_declines_a_bad_one),
        cmocka_unit_test(every_book_move_is_legal_and_the_openings_vary),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
