/* What a screen that knows no rule is told, in the rule sets other than English. */
#include "support/positions.h"
#include "support/unit.h"

static int square_of(DraughtsVariant variant, const char *name)
{
    int square = 0;
    assert_true(draughts_square_parse(variant, name, &square, NULL));
    return square;
}

/* Picks the first of the squares and steps on the rest. Only the last may be refused. */
static DraughtsRefusal touch(DraughtsEntry *entry, const char *squares)
{
    DraughtsRefusal refusal = DRAUGHTS_ALLOWED;
    char name[4];
    for (int used = 0; sscanf(squares, "%3s%n", name, &used) == 1; squares += used) {
        assert_int_equal(refusal, DRAUGHTS_ALLOWED);
        int square = square_of(entry->position.variant, name);
        refusal = entry->move.length ? draughts_entry_step(entry, square)
                                     : draughts_entry_pick(entry, square);
    }
    return refusal;
}

static DraughtsEntry entry_after(DraughtsVariant variant, const char *fen, const char *squares)
{
    DraughtsPosition position = position_in(variant, fen);
    DraughtsEntry entry = draughts_entry_begin(&position);
    assert_int_equal(touch(&entry, squares), DRAUGHTS_ALLOWED);
    return entry;
}

static void assert_squares(const DraughtsEntry *entry, DraughtsSquares set, const char *names)
{
    char text[256] = "";
    DRAUGHTS_FOR_EACH_SQUARE (square, set)
        sprintf(text + strlen(text), "%s%s", *text ? " " : "",
                draughts_square_name(entry->position.variant, square).text);
    assert_string_equal(text, names);
}

TEST(a_refusal_names_the_rule_sets_own_rule)
{
    static const struct {
        DraughtsVariant variant;
        DraughtsRefusal refusal;
        const char *fen, *squares;
    } cases[] = {
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_MEN_GO_BACK_ONLY_TO_CAPTURE, "W:W28:B1", "28 32"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_MUST_CAPTURE, "W:W28:B32", "28 22"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_MEN_GO_ONE_SQUARE, "W:W28:B1", "28 17"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_NOT_DIAGONAL, "W:WK28:B1", "28 18"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_JUMPS_OWN_PIECE, "W:WK46,28:B1", "46 14"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_JUMPS_TWO_PIECES, "W:WK46:B28,23", "46 14"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_MOST_PIECES, "W:W26,45:B21,12,40", "45"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_MOST_PIECES, "W:W26:B21,12,31", "26 37"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_FINISH_JUMP, "W:W15:B9,10", "15 4 9"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_ONE_HOP_AT_A_TIME, "W:W15:B9,10", "15 13"},
        {DRAUGHTS_INTERNATIONAL, DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS, "W:WK47:B9,12,33",
         "47 20 38"},
        {DRAUGHTS_BRAZILIAN, DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE, "W:Wb6:Bc7,f6", "b6 d8 g5"},
        {DRAUGHTS_RUSSIAN, DRAUGHTS_REFUSED_MOVE_IS_OVER, "W:Wb6:Bc7,a7", "b6 d8 g5"},
        {DRAUGHTS_RUSSIAN, DRAUGHTS_REFUSED_LAND_TO_GO_ON, "W:WKa1:Bc3,f4", "a1 d4"},
        {DRAUGHTS_POOL, DRAUGHTS_REFUSED_LAND_TO_GO_ON, "W:WK29:B22,19", "29 4"},
        {DRAUGHTS_ITALIAN, DRAUGHTS_REFUSED_MEN_SPARE_KINGS, "W:W30:BK26", "30 21"},
        {DRAUGHTS_ITALIAN, DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE, "W:WK30:B1", "30 21"},
        {DRAUGHTS_ITALIAN, DRAUGHTS_REFUSED_WITH_A_KING, "W:WK23,31:B19,26,27", "31"},
        {DRAUGHTS_ITALIAN, DRAUGHTS_REFUSED_MOST_KINGS, "W:WK23:B19,K28", "23 14"},
        {DRAUGHTS_ITALIAN, DRAUGHTS_REFUSED_KINGS_FIRST, "W:WK30:B10,12,18,K20,K26,27", "30 23"},
        {DRAUGHTS_SPANISH, DRAUGHTS_REFUSED_MOST_KINGS, "W:WK3,6:B10,K12", "6"},
        {DRAUGHTS_SPANISH, DRAUGHTS_REFUSED_MEN_GO_FORWARD, "W:W14:B32", "14 10"},
        {DRAUGHTS_TURKISH, DRAUGHTS_REFUSED_NOT_STRAIGHT, "W:Wc3:Bh7", "c3 d4"},
        {DRAUGHTS_TURKISH, DRAUGHTS_REFUSED_MEN_GO_FORWARD_OR_SIDEWAYS, "W:Wc3:Bh7", "c3 c2"},
        {DRAUGHTS_TURKISH, DRAUGHTS_REFUSED_TURNS_BACK, "W:WKd4:Bd6,d2,f7", "d4 d7 d1"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        DraughtsEntry entry = entry_after(cases[i].variant, cases[i].fen, "");
        DraughtsRefusal refusal = touch(&entry, cases[i].squares);
        if (refusal != cases[i].refusal)
            fail_msg("%s, %s: %s", cases[i].fen, cases[i].squares, draughts_refusal_text(refusal));
    }
}

/* Whether a refusal states a rule that this rule set has. */
static bool holds(const DraughtsRules *rules, DraughtsRefusal refusal)
{
    bool straight = rules->board == DRAUGHTS_BOARD_64;
    const bool only_if[DRAUGHTS_REFUSALS][2] = {
        [DRAUGHTS_REFUSED_NOT_DIAGONAL] = {true, !straight},
        [DRAUGHTS_REFUSED_NOT_STRAIGHT] = {true, straight},
        [DRAUGHTS_REFUSED_MEN_GO_FORWARD] = {true, !straight && !rules->men_capture_backward},
        [DRAUGHTS_REFUSED_MEN_GO_FORWARD_OR_SIDEWAYS] = {true, straight},
        [DRAUGHTS_REFUSED_MEN_GO_BACK_ONLY_TO_CAPTURE] = {true, rules->men_capture_backward},
        [DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE] = {true, !rules->kings_fly},
        [DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE] = {true, !rules->crowns_in_passing},
        [DRAUGHTS_REFUSED_MEN_SPARE_KINGS] = {true, rules->men_spare_kings},
        [DRAUGHTS_REFUSED_JUMPS_TWO_PIECES] = {true, rules->kings_fly},
        [DRAUGHTS_REFUSED_LAND_TO_GO_ON] = {true, rules->kings_fly},
        [DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS] = {true, !rules->lifts_at_once},
        [DRAUGHTS_REFUSED_TURNS_BACK] = {true, rules->kings_fly && rules->lifts_at_once},
        [DRAUGHTS_REFUSED_MOST_PIECES] = {true, rules->precedence & DRAUGHTS_MOST_PIECES},
        [DRAUGHTS_REFUSED_WITH_A_KING] = {true, rules->precedence & DRAUGHTS_WITH_A_KING},
        [DRAUGHTS_REFUSED_MOST_KINGS] = {true, rules->precedence & DRAUGHTS_MOST_KINGS},
        [DRAUGHTS_REFUSED_KINGS_FIRST] = {true, rules->precedence & DRAUGHTS_KINGS_FIRST},
    };
    return !only_if[refusal][0] || only_if[refusal][1];
}

/* Touches every square at every stage, and returns the number of whole moves found that way. */
static uint64_t try_every_square(const DraughtsEntry *entry)
{
    const DraughtsPosition *position = &entry->position;
    uint64_t moves = draughts_entry_is_complete(entry);
    assert_int_equal(draughts_move_is_legal(position, &entry->move), moves);
    for (int square = 0; square <= draughts_square_count(position->variant) + 1; square++) {
        DraughtsEntry next = *entry;
        DraughtsRefusal refusal = entry->move.length ? draughts_entry_step(&next, square)
                                                     : draughts_entry_pick(&next, square);
        assert_true(holds(draughts_rules(position->variant), refusal));
        if (refusal == DRAUGHTS_ALLOWED)
            moves += try_every_square(&next);
        else
            assert_true(draughts_move_equal(&next.move, &entry->move));
    }
    return moves;
}

TEST(hands_can_enter_every_path_and_are_never_told_another_sets_rule)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        for (int i = 0; i < 100; i++) {
            DraughtsPosition position = random_position_in(variant, &random, 9);
            DraughtsEntry entry = draughts_entry_begin(&position);
            assert_int_equal(try_every_square(&entry), draughts_perft(&position, 1, false));
        }
    }
}

static void assert_board(const DraughtsEntry *entry, const char *fen, const char *jumped)
{
    DraughtsPosition board = draughts_entry_board(entry);
    assert_string_equal(draughts_fen(&board).text, fen);
    assert_squares(entry, draughts_entry_jumped(entry), jumped);
}

TEST(jumped_pieces_stay_and_men_are_crowned_when_the_rules_say)
{
    DraughtsEntry entry = entry_after(DRAUGHTS_INTERNATIONAL, "W:W15:B9,K10", "15 4");
    assert_board(&entry, "W:W4:B9,K10", "10");
    touch(&entry, "13");
    assert_board(&entry, "W:W13:B", "");
    entry = entry_after(DRAUGHTS_RUSSIAN, "W:Wb6:Bc7,f6", "b6 d8");
    assert_board(&entry, "W:WKd8:Bc7,f6", "c7");
    touch(&entry, "h4");
    assert_int_equal(draughts_move_crowning_hop(&entry.position, &entry.move), 1);
    entry = entry_after(DRAUGHTS_TURKISH, "W:Wf6:Bf7,Ke8", "f6 f8");
    assert_board(&entry, "W:Wf8:BKe8", "");
    touch(&entry, "d8");
    assert_board(&entry, "W:WKd8:B", "");
    assert_int_equal(draughts_move_crowning_hop(&entry.position, &entry.move), 2);
}

TEST(a_hop_over_a_lifted_piece_names_its_own_victim)
{
    DraughtsEntry entry = entry_after(DRAUGHTS_TURKISH, "W:WKd1:Bd3,e5,f4,b3", "d1 d5 f5 f3 a3");
    const char *const victims[] = {"d3", "e5", "f4", "b3"};
    for (int hop = 1; hop <= COUNT(victims); hop++)
        assert_int_equal(draughts_move_jumped(DRAUGHTS_TURKISH, &entry.move, hop),
                         square_of(DRAUGHTS_TURKISH, victims[hop - 1]));
}

TEST(landing_squares_with_the_same_results_are_equivalent)
{
    DraughtsEntry entry = entry_after(DRAUGHTS_RUSSIAN, "W:WKa1:Bb2,f6", "a1");
    int c3 = square_of(DRAUGHTS_RUSSIAN, "c3");
    int g7 = square_of(DRAUGHTS_RUSSIAN, "g7");
    assert_squares(&entry, draughts_entry_equivalents(&entry, c3), "e5 d4 c3");
    assert_squares(&entry, draughts_entry_equivalents(&entry, g7), "");
    touch(&entry, "d4");
    assert_squares(&entry, draughts_entry_equivalents(&entry, g7), "g7");

    entry = entry_after(DRAUGHTS_RUSSIAN, "W:WKa1:Bb2,f6,f4", "a1");
    assert_squares(&entry, draughts_entry_targets(&entry), "e5 d4 c3");
    assert_squares(&entry, draughts_entry_equivalents(&entry, c3), "d4 c3");
}

TEST(the_last_square_finishes_a_jump_unless_results_differ)
{
    DraughtsEntry entry = entry_after(DRAUGHTS_INTERNATIONAL, "W:WK2:B7,8,17,18", "2");
    assert_false(draughts_entry_finish_on(&entry, 13));
    assert_true(draughts_entry_finish_on(&entry, 2));
    assert_true(draughts_entry_is_complete(&entry));
    entry = entry_after(DRAUGHTS_INTERNATIONAL, "W:WK4:B13,20,32,37", "4");
    assert_false(draughts_entry_finish_on(&entry, 15));
    touch(&entry, "31");
    assert_true(draughts_entry_finish_on(&entry, 15));
    assert_string_equal(checkers_move_text(&entry.move).text, "4x31x42x15");
}

TEST(the_compulsion_is_the_last_rule_that_narrows_the_choice)
{
    static const struct {
        DraughtsVariant variant;
        DraughtsCompulsion due;
        const char *fen, *capturers;
    } cases[] = {
        {DRAUGHTS_INTERNATIONAL, {0, 0, 0}, NULL, ""},
        {DRAUGHTS_INTERNATIONAL, {2, 0, 0}, "W:W26:B12,K21,31,32", "26"},
        {DRAUGHTS_INTERNATIONAL, {2, 0, DRAUGHTS_MOST_PIECES}, "W:W26,45:B21,12,40", "26"},
        {DRAUGHTS_RUSSIAN, {1, 0, 0}, "W:Wa3,h2:Bb4,d6,g3", "a3 h2"},
        {DRAUGHTS_ITALIAN, {2, 0, DRAUGHTS_WITH_A_KING}, "W:WK23,31:B19,26,27", "23"},
        {DRAUGHTS_ITALIAN, {3, 1, DRAUGHTS_KINGS_FIRST}, "W:WK30:B10,12,18,K20,K26,27", "30"},
        {DRAUGHTS_SPANISH, {1, 1, DRAUGHTS_MOST_KINGS}, "W:WK3,6:B10,K12", "3"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        DraughtsEntry entry = entry_after(cases[i].variant, cases[i].fen, "");
        DraughtsCompulsion due = draughts_compulsion(&entry.position);
        assert_memory_equal(&due, &cases[i].due, sizeof due);
        assert_squares(&entry, draughts_entry_capturers(&entry), cases[i].capturers);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_names_the_rule_sets_own_rule),
        cmocka_unit_test(hands_can_enter_every_path_and_are_never_told_another_sets_rule),
        cmocka_unit_test(jumped_pieces_stay_and_men_are_crowned_when_the_rules_say),
        cmocka_unit_test(a_hop_over_a_lifted_piece_names_its_own_victim),
        cmocka_unit_test(landing_squares_with_the_same_results_are_equivalent),
        cmocka_unit_test(the_last_square_finishes_a_jump_unless_results_differ),
        cmocka_unit_test(the_compulsion_is_the_last_rule_that_narrows_the_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
