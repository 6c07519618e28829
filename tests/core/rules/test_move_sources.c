/* A move is written without its position, so every call that gives one must name its rule set. */
#include "support/positions.h"
#include "support/unit.h"

enum { POSITIONS = 60, NODES = 300 };

static void assert_all_of(DraughtsVariant variant, const DraughtsMove *moves, int count)
{
    assert_true(count > 0);
    for (int i = 0; i < count; i++)
        assert_int_equal(moves[i].variant, variant);
}

static void check_path(void *context, const DraughtsMove *move)
{
    const DraughtsPosition *position = context;
    DraughtsMove read = move_in(position, checkers_move_text(move).text);
    DraughtsEntry stepped = draughts_entry_begin(position);
    draughts_entry_pick(&stepped, draughts_move_from(move));
    DraughtsEntry finished = stepped;
    draughts_entry_finish_on(&finished, draughts_move_to(move));
    draughts_entry_step(&stepped, move->path[1]);
    assert_all_of(position->variant, (DraughtsMove[]){*move, read, stepped.move, finished.move}, 4);
}

TEST(steps_and_captures_whether_listed_read_or_entered)
{
    CheckersRandom random = {1};
    FOR_EACH_VARIANT (variant) {
        int captures = 0;
        for (int i = 0; i < POSITIONS; i++) {
            DraughtsPosition position = random_position_in(variant, &random, 6);
            DraughtsMoveList legal;
            if (draughts_legal_moves(&position, &legal))
                assert_all_of(variant, legal.moves, legal.count);
            draughts_each_path(&position, check_path, &position);
            captures += draughts_must_capture(&position);
        }
        assert_in_range(captures, 1, POSITIONS - 1);
    }
}

TEST(a_move_built_by_hand_gets_its_rule_set_when_it_is_played)
{
    FOR_EACH_VARIANT (variant) {
        DraughtsGame *game = game_in(variant, NULL);
        CheckersRequest request = checkers_request(game, CHECKERS_EASY, 0);
        DraughtsTree tree = {0};
        DraughtsMoveList legal;
        draughts_legal_moves(&request.position, &legal);
        DraughtsMove move = {.length = 2, .path = {legal.moves[0].path[0], legal.moves[0].path[1]}};
        assert_true(draughts_tree_of_game(&tree, game) && draughts_tree_play(&tree, 0, &move));
        assert_true(draughts_game_play(game, &move));
        checkers_request_play(&request, &move);
        assert_all_of(variant,
                      (DraughtsMove[]){*draughts_game_move_at(game, 0), tree.nodes[1].move,
                                       request.last_move},
                      3);
        draughts_tree_free(&tree);
        draughts_game_free(game);
    }
}

static void check_answer(void *variant, const CheckersAnswer *answer)
{
    assert_all_of(*(DraughtsVariant *)variant, &answer->move, 1);
    assert_all_of(*(DraughtsVariant *)variant, answer->line, answer->line_length);
}

/* Each level makes a move, and Master the first, so that in English it is from the book. */
static DraughtsGame *game_of_all_levels(DraughtsVariant variant)
{
    DraughtsGame *game = game_in(variant, NULL);
    for (int ply = 0; ply <= CHECKERS_LEVELS; ply++) {
        CheckersRequest request =
            checkers_request(game, (CHECKERS_MASTER + ply) % CHECKERS_LEVELS, 1);
        request.limits.nodes = NODES;
        request.on_progress = check_answer;
        request.context = &variant;
        CheckersAnswer answer;
        assert_true(checkers_choose_move(&request, &answer) &&
                    draughts_game_play(game, &answer.move));
        check_answer(&variant, &answer);
    }
    return game;
}

TEST(every_levels_answer_and_a_game_read_from_pdn)
{
    FOR_EACH_VARIANT (variant) {
        DraughtsGame *game = game_of_all_levels(variant);
        char *text = draughts_pdn_write(game, &(DraughtsPdnOptions){.compact = true}, NULL);
        DraughtsPdnReader *reader = draughts_pdn_open(text, strlen(text), DRAUGHTS_ENGLISH, NULL);
        const DraughtsGame *read = draughts_pdn_next(reader)->game;
        DraughtsTree tree = {0};
        assert_true(draughts_pdn_tree(reader, &tree));
        for (int ply = 0; ply < draughts_game_plies(game); ply++)
            assert_all_of(
                variant,
                (DraughtsMove[]){*draughts_game_move_at(read, ply), tree.nodes[ply + 1].move}, 2);
        draughts_tree_free(&tree);
        draughts_pdn_close(reader);
        free(text);
        draughts_game_free(game);
    }
}

TEST(openings_puzzles_and_the_coachs_lines)
{
    CheckersRandom random = {1};
    FOR_EACH_VARIANT (variant) {
        DraughtsPosition opened = checkers_random_opening(variant, &random);
        DraughtsMove opening[CHECKERS_OPENING_PLIES];
        assert_true(checkers_opening_moves(&opened, opening));
        assert_all_of(variant, opening, CHECKERS_OPENING_PLIES);
        DraughtsPuzzle puzzle;
        assert_true(draughts_puzzle_at(variant, 0, &puzzle));
        const DraughtsMove *first = puzzle.solution.moves;
        assert_all_of(variant, first, puzzle.solution.length);
        CheckersRequest request = {.position = puzzle.position, .limits.nodes = NODES};
        DraughtsAdvice advice = {0};
        DraughtsMoveReview review = {0};
        DraughtsAttempt attempt = {0};
        DraughtsAnalysis analysis = {0};
        assert_true(draughts_advise(&request, &advice) &&
                    draughts_review_move(&request, first, &review) &&
                    draughts_judge_attempt(&request, first, DRAUGHTS_TO_WIN, &attempt) &&
                    draughts_analyse(&request, &analysis));
        assert_all_of(variant, advice.line.moves, advice.line.length);
        assert_all_of(variant, review.sequel.moves, review.sequel.length);
        assert_all_of(variant, attempt.reply.moves, attempt.reply.length);
        assert_all_of(variant, analysis.lines[0].moves, analysis.lines[0].length);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_and_captures_whether_listed_read_or_entered),
        cmocka_unit_test(a_move_built_by_hand_gets_its_rule_set_when_it_is_played),
        cmocka_unit_test(every_levels_answer_and_a_game_read_from_pdn),
        cmocka_unit_test(openings_puzzles_and_the_coachs_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
