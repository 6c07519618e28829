#include "support/positions.h"
#include "support/unit.h"

static DraughtsEntry entry_at(const char *fen)
{
    DraughtsPosition position = position_of(fen);
    return draughts_entry_begin(&position);
}

TEST(a_jump_offers_only_its_next_hop_and_holds_its_piece)
{
    DraughtsEntry entry = entry_at("B:W14,15,23:B9,K11");
    assert_int_equal(draughts_entry_capturers(&entry), draughts_only(9) | draughts_only(11));
    assert_int_equal(draughts_entry_pick(&entry, 9), DRAUGHTS_ALLOWED);
    assert_int_equal(draughts_entry_targets(&entry), draughts_only(18));
    assert_int_equal(draughts_entry_step(&entry, 18), DRAUGHTS_ALLOWED);
    assert_false(draughts_entry_is_complete(&entry));
    assert_int_equal(draughts_entry_pick(&entry, 11), DRAUGHTS_REFUSED_FINISH_JUMP);
    assert_int_equal(draughts_entry_step(&entry, 22), DRAUGHTS_REFUSED_FINISH_JUMP);
    assert_int_equal(draughts_entry_held(&entry), 18);
    assert_int_equal(draughts_entry_capturers(&entry), draughts_only(18));
    DraughtsPosition board = draughts_entry_board(&entry);
    assert_string_equal(draughts_fen(&board).text, "B:W15,23:BK11,18");
    assert_int_equal(draughts_entry_step(&entry, 27), DRAUGHTS_ALLOWED);
    assert_true(draughts_entry_is_complete(&entry));
    assert_string_equal(checkers_move_text(&entry.move).text, "9x18x27");
}

TEST(each_refusal_names_its_rule)
{
    static const struct {
        const char *fen;
        int from, to;
        DraughtsRefusal refusal;
    } cases[] = {
        {NULL, 15, 19, DRAUGHTS_REFUSED_NO_PIECE},
        {NULL, 21, 17, DRAUGHTS_REFUSED_NOT_YOUR_TURN},
        {NULL, 1, 5, DRAUGHTS_REFUSED_BLOCKED},
        {NULL, 9, 0, DRAUGHTS_REFUSED_NOT_DIAGONAL},
        {NULL, 9, 17, DRAUGHTS_REFUSED_NOT_DIAGONAL},
        {NULL, 9, 10, DRAUGHTS_REFUSED_OCCUPIED},
        {NULL, 9, 18, DRAUGHTS_REFUSED_MEN_GO_ONE_SQUARE},
        {"B:W30:B14", 14, 9, DRAUGHTS_REFUSED_MEN_GO_FORWARD},
        {"W:W14:B1,18", 14, 23, DRAUGHTS_REFUSED_MEN_GO_FORWARD},
        {"B:W30:BK14", 14, 27, DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE},
        {"B:W23:BK9", 9, 27, DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE},
        {"B:W30:B9,14", 9, 18, DRAUGHTS_REFUSED_JUMPS_OWN_PIECE},
        {"B:W18,30:B1,14", 1, 5, DRAUGHTS_REFUSED_MUST_CAPTURE},
        {"B:W18,30:B1,14", 14, 17, DRAUGHTS_REFUSED_MUST_CAPTURE},
        {"B:W14,23:B9", 9, 27, DRAUGHTS_REFUSED_ONE_HOP_AT_A_TIME},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        DraughtsEntry entry = entry_at(cases[i].fen);
        DraughtsRefusal refusal = draughts_entry_pick(&entry, cases[i].from);
        if (refusal == DRAUGHTS_ALLOWED)
            refusal = draughts_entry_step(&entry, cases[i].to);
        assert_string_equal(draughts_refusal_text(refusal),
                            draughts_refusal_text(cases[i].refusal));
        assert_false(draughts_entry_has_hopped(&entry));
    }
}

TEST(a_new_king_is_told_that_crowning_ends_the_move)
{
    DraughtsEntry entry = entry_at("B:W26,27:B22");
    draughts_entry_pick(&entry, 22);
    draughts_entry_step(&entry, 31);
    assert_true(draughts_entry_is_complete(&entry));
    assert_int_equal(draughts_entry_step(&entry, 24), DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE);
}

static int count_completions(const DraughtsEntry *entry)
{
    if (draughts_entry_is_complete(entry)) {
        assert_true(draughts_move_is_legal(&entry->position, &entry->move));
        return 1;
    }
    int count = 0;
    for (int square = -1; square <= draughts_square_count(DRAUGHTS_ENGLISH) + 1; square++) {
        DraughtsEntry next = *entry;
        DraughtsRefusal refusal = entry->move.length ? draughts_entry_step(&next, square)
                                                     : draughts_entry_pick(&next, square);
        if (refusal == DRAUGHTS_ALLOWED)
            count += count_completions(&next);
        else
            assert_true(draughts_move_equal(&next.move, &entry->move));
    }
    return count;
}

TEST(exactly_the_legal_moves_can_be_entered)
{
    CheckersRandom random = {2};
    for (int i = 0; i < 5000; i++) {
        DraughtsPosition position = random_position(&random, draughts_rules(DRAUGHTS_ENGLISH)->men);
        DraughtsEntry entry = draughts_entry_begin(&position);
        DraughtsMoveList legal;
        assert_int_equal(count_completions(&entry), legal_paths(&position, &legal));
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
