#include "support/positions.h"
#include "support/unit.h"

static CheckersEntry entry_at(const char *fen)
{
    CheckersPosition position = position_of(fen);
    return checkers_entry_begin(&position);
}

TEST(a_jump_offers_only_its_next_hop_and_holds_its_piece)
{
    CheckersEntry entry = entry_at("B:W14,15,23:B9,K11");
    assert_int_equal(checkers_entry_capturers(&entry), checkers_only(9) | checkers_only(11));
    assert_int_equal(checkers_entry_pick(&entry, 9), CHECKERS_ALLOWED);
    assert_int_equal(checkers_entry_targets(&entry), checkers_only(18));
    assert_int_equal(checkers_entry_step(&entry, 18), CHECKERS_ALLOWED);
    assert_false(checkers_entry_is_complete(&entry));
    assert_int_equal(checkers_entry_pick(&entry, 11), CHECKERS_REFUSED_FINISH_JUMP);
    assert_int_equal(checkers_entry_step(&entry, 22), CHECKERS_REFUSED_FINISH_JUMP);
    assert_int_equal(checkers_entry_held(&entry), 18);
    assert_int_equal(checkers_entry_capturers(&entry), checkers_only(18));
    CheckersPosition board = checkers_entry_board(&entry);
    assert_string_equal(checkers_fen(&board).text, "B:W15,23:BK11,18");
    assert_int_equal(checkers_entry_step(&entry, 27), CHECKERS_ALLOWED);
    assert_true(checkers_entry_is_complete(&entry));
    assert_string_equal(checkers_move_text(&entry.move).text, "9x18x27");
}

TEST(each_refusal_names_its_rule)
{
    static const struct {
        const char *fen;
        int from, to;
        CheckersRefusal refusal;
    } cases[] = {
        {NULL, 15, 19, CHECKERS_REFUSED_NO_PIECE},
        {NULL, 21, 17, CHECKERS_REFUSED_NOT_YOUR_TURN},
        {NULL, 1, 5, CHECKERS_REFUSED_BLOCKED},
        {NULL, 9, 0, CHECKERS_REFUSED_NOT_DIAGONAL},
        {NULL, 9, 17, CHECKERS_REFUSED_NOT_DIAGONAL},
        {NULL, 9, 10, CHECKERS_REFUSED_OCCUPIED},
        {NULL, 9, 18, CHECKERS_REFUSED_MEN_GO_ONE_SQUARE},
        {"B:W30:B14", 14, 9, CHECKERS_REFUSED_MEN_GO_FORWARD},
        {"W:W14:B1,18", 14, 23, CHECKERS_REFUSED_MEN_GO_FORWARD},
        {"B:W30:BK14", 14, 27, CHECKERS_REFUSED_KINGS_GO_ONE_SQUARE},
        {"B:W23:BK9", 9, 27, CHECKERS_REFUSED_KINGS_GO_ONE_SQUARE},
        {"B:W30:B9,14", 9, 18, CHECKERS_REFUSED_JUMPS_OWN_PIECE},
        {"B:W18,30:B1,14", 1, 5, CHECKERS_REFUSED_MUST_CAPTURE},
        {"B:W18,30:B1,14", 14, 17, CHECKERS_REFUSED_MUST_CAPTURE},
        {"B:W14,23:B9", 9, 27, CHECKERS_REFUSED_ONE_HOP_AT_A_TIME},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        CheckersEntry entry = entry_at(cases[i].fen);
        CheckersRefusal refusal = checkers_entry_pick(&entry, cases[i].from);
        if (refusal == CHECKERS_ALLOWED)
            refusal = checkers_entry_step(&entry, cases[i].to);
        assert_string_equal(checkers_refusal_text(refusal),
                            checkers_refusal_text(cases[i].refusal));
        assert_false(checkers_entry_has_hopped(&entry));
    }
}

TEST(a_new_king_is_told_that_crowning_ends_the_move)
{
    CheckersEntry entry = entry_at("B:W26,27:B22");
    checkers_entry_pick(&entry, 22);
    checkers_entry_step(&entry, 31);
    assert_true(checkers_entry_is_complete(&entry));
    assert_int_equal(checkers_entry_step(&entry, 24), CHECKERS_REFUSED_CROWNING_ENDS_MOVE);
}

static int count_completions(const CheckersEntry *entry)
{
    if (checkers_entry_is_complete(entry)) {
        assert_true(checkers_move_is_legal(&entry->position, &entry->move));
        return 1;
    }
    int count = 0;
    for (int square = -1; square <= CHECKERS_SQUARES + 1; square++) {
        CheckersEntry next = *entry;
        CheckersRefusal refusal = entry->move.length ? checkers_entry_step(&next, square)
                                                     : checkers_entry_pick(&next, square);
        if (refusal == CHECKERS_ALLOWED)
            count += count_completions(&next);
        else
            assert_true(checkers_move_equal(&next.move, &entry->move));
    }
    return count;
}

TEST(exactly_the_legal_moves_can_be_entered)
{
    CheckersRandom random = {2};
    for (int i = 0; i < 5000; i++) {
        CheckersPosition position = random_position(&random, CHECKERS_MAX_PIECES);
        CheckersEntry entry = checkers_entry_begin(&position);
        CheckersMoveList legal;
        assert_int_equal(count_completions(&entry), checkers_legal_moves(&position, &legal));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_offers_only_its_next_hop_and_holds_its_piece),
        cmocka_unit_test(each_refusal_names_its_rule),
        cmocka_unit_test(a_new_king_is_told_that_crowning_ends_the_move),
        cmocka_unit_test(exactly_the_legal_moves_can_be_entered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
