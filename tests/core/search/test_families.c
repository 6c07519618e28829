/* Master in every rule set: its kernels against the general rules, its networks, and its play. */
#include "base/binary_format.h"
#include "core/rules/draws.h"
#include "core/rules/movegen.h"
#include "core/search/master.h"
#include "support/positions.h"
#include "support/unit.h"
#include "training/learning/model.h"

#include <math.h>

static bool is_listed(const KernelMove *move, const KernelMove *moves, int count)
{
    for (int i = 0; i < count; i++)
        if (kernel_move_equal(move, &moves[i]))
            return true;
    return false;
}

static void compare_moves(const SearchFamily *family, const DraughtsPosition *position)
{
    static DraughtsMoveList legal;
    KernelMove moves[KERNEL_MAX_MOVES];
    int count = family->list_moves(position, moves);
    draughts_legal_moves(position, &legal);
    if (position->variant != DRAUGHTS_ENGLISH && count != legal.count)
        fail_msg("%d moves for %d in %s %s", count, legal.count,
                 draughts_rules(position->variant)->name, draughts_fen(position).text);
    for (int i = 0; i < legal.count; i++) {
        KernelMove move = family->move_of(position, &legal.moves[i]);
        assert_true(is_listed(&move, moves, count));
        DraughtsPosition expected = draughts_after(position, &legal.moves[i]);
        DraughtsPosition reached = family->after(position, &move);
        assert_true(draughts_position_equal(&reached, &expected));
    }
    if (count) {
        DraughtsMove path = draughts_move_with_path(position, &moves[count - 1]);
        assert_true(draughts_move_is_legal(position, &path));
    }
}

TEST(every_kernel_has_the_moves_of_the_general_rules)
{
    CheckersRandom random = {1};
    FOR_EACH_VARIANT (variant)
        for (int i = 0; i < 8000; i++) {
            DraughtsPosition position =
                random_position_in(variant, &random, 1 + i % draughts_rules(variant)->men);
            compare_moves(draughts_family(variant, i % 2), &position);
        }
}

TEST(every_kernel_counts_the_lines_that_the_general_rules_do)
{
    CheckersRandom random = {2};
    FOR_EACH_VARIANT (variant) {
        for (int i = 0; i < 3000; i++) {
            DraughtsPosition position =
                random_position_in(variant, &random, 1 + i % draughts_rules(variant)->men);
            if (i % 4) /* most of the quick ways are for men */
                position.kings &= i % 4 == 1 ? position.pieces[CHECKERS_RED] : 0;
            int depth = i % 50 ? 1 : 3;
            assert_int_equal(
                draughts_family(variant, i % 3 == 0)->count_lines(&position, depth, true),
                draughts_general_perft(&position, depth, true));
        }
    }
}

static int compare_keys(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uint64_t));
}

/* Pieces on the last row of the Turkish board have the top bits. */
TEST(no_two_small_endings_share_a_key)
{
    enum { FIRST = 24, SQUARES = 64 - FIRST };
    uint64_t *keys = calloc((size_t)SQUARES * SQUARES * SQUARES * SQUARES / 2, sizeof *keys);
    size_t count = 0;
    for (int n = 0; n < SQUARES * SQUARES * SQUARES * SQUARES; n++) {
        uint64_t bits[4];
        for (int i = 0, rest = n; i < 4; i++, rest /= SQUARES)
            bits[i] = UINT64_C(1) << (FIRST + rest % SQUARES);
        DraughtsPosition position = {{bits[0] | bits[1], bits[2] | bits[3]}, .kings = bits[3]};
        if (bits[0] < bits[1] && draughts_count(position.pieces[0] | position.pieces[1]) == 4)
            keys[count++] = kernel_position_key(&position);
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    int shared = 0;
    for (size_t i = 1; i < count; i++)
        shared += keys[i] == keys[i - 1];
    assert_int_equal(shared, 0);
    free(keys);
}

TEST(the_quick_test_misses_no_ending)
{
    CheckersRandom random = {2};
    int endings = 0;
    FOR_EACH_VARIANT (variant)
        for (int i = 0; i < 8000; i++) {
            DraughtsPosition at = random_position_in(variant, &random, 1 + i % 8);
            if (!draughts_nearest_ending(&(DraughtsCounts){0}, &at).kind)
                continue;
            endings++;
            assert_true(draughts_may_be_ending(draughts_count(at.pieces[0]),
                                               draughts_count(at.pieces[1]),
                                               at.pieces[0] & at.kings && at.pieces[1] & at.kings));
        }
    assert_true(endings > 4000);
}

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
    assert_true(answer.line_length > 0 && draughts_move_equal(&answer.move, &answer.line[0]));
    for (int i = 0; i < answer.line_length; i++) {
        assert_true(draughts_move_is_legal(&request.position, &answer.line[i]));
        request.position = draughts_after(&request.position, &answer.line[i]);
    }
    return answer;
}

/* The same position with the colours changed, on the board turned round. */
static DraughtsPosition exchanged(const DraughtsPosition *position)
{
    DraughtsPosition twin = {.turn = checkers_opponent(position->turn),
                             .variant = position->variant};
    for (int side = 0; side < 2; side++)
        DRAUGHTS_FOR_EACH_SQUARE (square, position->pieces[side]) {
            DraughtsSquares opposite =
                draughts_only(draughts_square_count(position->variant) + 1 - square);
            twin.pieces[1 - side] |= opposite;
            twin.kings |= draughts_contains(position->kings, square) ? opposite : 0;
        }
    return twin;
}

TEST(the_evaluation_depends_on_neither_history_colour_nor_processor_and_follows_the_model)
{
    static Model model;
    static Evaluator running;
    static Evaluator fresh;
    CheckersMaster *master = new_master((CheckersMasterOptions){0});
    CheckersRandom random = {2};
    FOR_EACH_VARIANT (variant) {
        assert_true(draughts_master_set_variant(master, variant));
        const Network *network = master->networks[variant];
        assert_int_equal(network->shape.variant, variant);
        model_from_network(&model, network);
        evaluator_start(&running, network);
        double squares = 0;
        for (int i = 0; i < 2000; i++) {
            DraughtsPosition position =
                random_position_in(variant, &random, 1 + i % draughts_rules(variant)->men);
            int score = draughts_family(variant, false)->evaluate(&running, &position);
            DraughtsPosition twin = exchanged(&position);
            evaluator_start(&fresh, network);
            assert_int_equal(draughts_family(variant, true)->evaluate(&fresh, &twin), score);
            Sample sample = sample_of(&position, tanhf((float)score / NETWORK_SCORE_ONE));
            squares += model_fit_plain(&model, &sample, 1, NULL);
        }
        assert_true(squares / 2000 < 0.002);
    }
    checkers_master_free(master);
}

static uint64_t nodes_of_a_game(CheckersMaster *master, DraughtsVariant variant)
{
    CheckersRequest request = {
        .position = draughts_start_position(variant), .master = master, .limits.depth = 6};
    uint64_t nodes = 0;
    for (int ply = 0; ply < 120 && draughts_can_move(&request.position); ply++) {
        CheckersAnswer answer = answer_to(request);
        nodes += answer.nodes;
        checkers_request_play(&request, &answer.move);
    }
    return nodes;
}

/* The same on every processor. A change to the search or the weights changes them. */
TEST(each_rule_set_has_its_pinned_signature_whatever_was_played_before)
{
    const uint64_t pinned[DRAUGHTS_VARIANTS] = {117466, 140982, 50511,  44293,
                                                40705,  69403,  154987, 112997};
    CheckersMaster *tuned = new_master((CheckersMasterOptions){0});
    FOR_EACH_VARIANT (variant) {
        CheckersMaster *plain = new_master((CheckersMasterOptions){.no_tuning = true});
        assert_int_equal(nodes_of_a_game(plain, variant), pinned[variant]);
        assert_int_equal(nodes_of_a_game(tuned, variant), pinned[variant]);
        FOR_EACH_VARIANT (other)
            assert_int_equal(plain->networks[other] != NULL, other == variant);
        checkers_master_free(plain);
    }
    checkers_master_free(tuned);
}

/* With a weight file that only counts material. `bytes` has the size of a Network. */
static CheckersMasterOptions counting_material(DraughtsVariant variant, uint8_t *bytes)
{
    static Network material;
    material.shape = checkers_network_shape(variant);
    checkers_network_write(&material, bytes);
    return (CheckersMasterOptions){.weights = bytes,
                                   .weights_size = checkers_network_file_size(variant)};
}

TEST(a_weight_file_names_its_rule_set_and_counts_only_there)
{
    static uint8_t bytes[sizeof(Network)];
    CheckersMasterOptions options = counting_material(DRAUGHTS_TURKISH, bytes);
    CheckersMaster *master = new_master(options);
    CheckersError error;
    assert_true(checkers_master_check_weights(master, DRAUGHTS_TURKISH, NULL));
    assert_false(checkers_master_check_weights(master, DRAUGHTS_POOL, &error));
    assert_contains(error.message, "for Turkish draughts, not pool checkers");
    CheckersRequest request = {.position = position_in(DRAUGHTS_TURKISH, "W:Wa2,b2,c2:Bg7,h7"),
                               .master = master,
                               .limits.depth = 1};
    assert_int_equal(answer_to(request).score, NETWORK_MAN * CHECKERS_SCORE_MAN / MASTER_MAN);
    checkers_master_free(master);

    const char *causes[] = {"another shape", "unknown rule set"};
    for (int unknown = 0; unknown < 2; unknown++) {
        bytes[BINARY_HEADER_SIZE] = unknown ? DRAUGHTS_VARIANTS : DRAUGHTS_POOL;
        checkers_binary_write_header(&(BinaryFormat){"CKWEIGHT", 2, ""}, bytes,
                                     options.weights_size);
        assert_null(checkers_master_new(&options, &error));
        assert_contains(error.message, causes[unknown]);
    }
}

TEST(the_search_ends_each_ending_when_the_rules_do)
{
    const struct {
        DraughtsVariant variant;
        int ending; /* its place in the rule set's row, or -1 for the lack of progress */
        const char *fen;
    } cases[] = {{DRAUGHTS_INTERNATIONAL, 0, "W:WK1,K2,K3:BK46"},
                 {DRAUGHTS_INTERNATIONAL, -1, "W:WK1,K2,K3,K4,K6:BK46"},
                 {DRAUGHTS_RUSSIAN, 0, "W:WKc1,Ke1,Kg1,Kh2:BKh8"},
                 {DRAUGHTS_INTERNATIONAL, 2, "W:WK50,44,45:BK5"},
                 {DRAUGHTS_BRAZILIAN, 0, "W:WKc1,Ke1:BKb8,h8"},
                 {DRAUGHTS_BRAZILIAN, 1, "W:WKc1,Ke1,g3:BKh8"},
                 {DRAUGHTS_BRAZILIAN, -1, "W:WKc1,Ke1,Kg1,Kh2:BKh8"},
                 {DRAUGHTS_POOL, 0, "W:WK30,K31,K32:BK4"},
                 {DRAUGHTS_ITALIAN, -1, "W:WK30,K31,K32:BK4"},
                 {DRAUGHTS_SPANISH, 0, "W:WK2,K3,K4:BK32"},
                 {DRAUGHTS_TURKISH, -1, "W:WKa2,Kb1,Kc1:BKh8"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        static uint8_t bytes[sizeof(Network)];
        const DraughtsRules *rules = draughts_rules(cases[i].variant);
        CheckersRequest request = {.position = position_in(cases[i].variant, cases[i].fen),
                                   .master = new_master(counting_material(cases[i].variant, bytes)),
                                   .limits = {.depth = 1, .nodes = 1000}};
        int ending = cases[i].ending;
        for (int left = 2; left >= 1; left--) {
            if (ending < 0)
                request.counts.quiet_plies = rules->quiet_plies - left;
            else
                request.counts.endings[ending] = (uint8_t)(rules->endings[ending].plies - left);
            int score = answer_to(request).score;
            assert_true(left == 1 ? score == 0 : score > 0);
        }
        request.draw_after = DRAUGHTS_PLAY_ON;
        assert_true(answer_to(request).score > 0);
        checkers_master_free(request.master);
    }
}

TEST(one_piece_each_is_a_draw_in_turkish_even_at_the_horizon)
{
    CheckersRequest request = {.position = position_in(DRAUGHTS_TURKISH, "B:WKa1,e4:Be5,a6"),
                               .limits.depth = 1};
    assert_int_equal(answer_to(request).score, 0);
    request.draw_after = DRAUGHTS_PLAY_ON;
    assert_int_not_equal(answer_to(request).score, 0);
}

TEST(when_behind_it_goes_back_to_a_position_that_has_stood)
{
    DraughtsGame *game = game_in(DRAUGHTS_ITALIAN, "W:WK29:BK1,K2,K3");
    play_in(game, "29-25 1-5 25-29 5-1");
    CheckersRequest request = checkers_request(game, CHECKERS_MASTER, 1);
    request.limits.depth = 6;
    assert_int_equal(answer_to(request).score, 0);
    request.earlier_count = 0;
    assert_true(answer_to(request).score < -CHECKERS_SCORE_MAN / 2);
    draughts_game_free(game);
}

TEST(a_board_full_of_kings_keeps_to_the_limit_on_nodes)
{
    CheckersRandom random = {3};
    FOR_EACH_VARIANT (variant)
        for (int i = 0; i < 20; i++) {
            CheckersRequest request = {
                .position = random_position_in(variant, &random, draughts_rules(variant)->men),
                .limits.nodes = 1000};
            request.position.kings = request.position.pieces[0] | request.position.pieces[1];
            if (draughts_can_move(&request.position))
                assert_true(answer_to(request).nodes < 21000);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_has_the_moves_of_the_general_rules),
        cmocka_unit_test(every_kernel_counts_the_lines_that_the_general_rules_do),
        cmocka_unit_test(no_two_small_endings_share_a_key),
        cmocka_unit_test(the_quick_test_misses_no_ending),
        cmocka_unit_test(
            the_evaluation_depends_on_neither_history_colour_nor_processor_and_follows_the_model),
        cmocka_unit_test(each_rule_set_has_its_pinned_signature_whatever_was_played_before),
        cmocka_unit_test(a_weight_file_names_its_rule_set_and_counts_only_there),
        cmocka_unit_test(the_search_ends_each_ending_when_the_rules_do),
        cmocka_unit_test(one_piece_each_is_a_draw_in_turkish_even_at_the_horizon),
        cmocka_unit_test(when_behind_it_goes_back_to_a_position_that_has_stood),
        cmocka_unit_test(a_board_full_of_kings_keeps_to_the_limit_on_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
