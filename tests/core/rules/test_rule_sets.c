/* The legal moves of each rule set, in hard positions and against a second generator. */
#include "core/rules/movegen.h"
#include "support/naive_rules.h"
#include "support/positions.h"
#include "support/unit.h"

/* From rule books and from faults in other programs. "(K)" marks a crowning. */
static const struct {
    DraughtsVariant variant;
    int results;
    const char *fen, *paths;
} POSITIONS[] = {
    /* A capture goes on to its end, and a king may not stop short. */
    {DRAUGHTS_RUSSIAN, 1, "W:Wh6:Bg7,c5,d2", "h6xf8xb4xe1(K)"},
    {DRAUGHTS_RUSSIAN, 3, "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8",
     "h4xf6xd4xb6 f8xh6xf4xd6xb4 f8xb4"},
    {DRAUGHTS_POOL, 2, "B:W12,17,19,23,25,27,29:B1,3,4,7,8,10,11,K13,14",
     "13x31x24x15 14x21x30(K)"},
    /* Two routes between the same ends; two ways round to one result. */
    {DRAUGHTS_INTERNATIONAL, 2, "W:WK4:B13,20,32,37", "4x27x38x15 4x31x42x15"},
    {DRAUGHTS_INTERNATIONAL, 1, "W:WK2:B7,8,17,18", "2x13x22x11x2 2x11x22x13x2"},
    /* A jumped piece stays and blocks; a man passes the far row; a king counts as one piece. */
    {DRAUGHTS_INTERNATIONAL, 1, "B:W27,28,38,39,42:BK25", "25x48x31x22x33"},
    {DRAUGHTS_INTERNATIONAL, 1, "W:WK41,49:B9,10,12,19,38", "41x14x3x21x43"},
    {DRAUGHTS_INTERNATIONAL, 1, "W:W15:B9,10", "15x4x13"},
    {DRAUGHTS_INTERNATIONAL, 2, "W:W26:B12,K21,31,32", "26x17x8 26x37x28"},
    {DRAUGHTS_INTERNATIONAL, 3, "W:WK47:B9,12,33", "47x20x3x17 47x20x3x21 47x20x3x26"},
    {DRAUGHTS_INTERNATIONAL, 1, "W:WK1:B7,9,17,19,20,30,31,33,43,44",
     "1x29x42x26x3x14x32x49x35x24x15"},
    /* The steps of the precedence, and a man that may not take a king. */
    {DRAUGHTS_ITALIAN, 1, "W:WK21,31:B10,18,27", "31x22x13x6"},
    {DRAUGHTS_ITALIAN, 1, "W:WK23,31:B19,26,27", "23x30x21"},
    {DRAUGHTS_ITALIAN, 1, "W:WK23:B19,K28", "23x32"},
    {DRAUGHTS_ITALIAN, 1, "W:WK30:B10,12,18,K20,K26,27", "30x21x14x5"},
    {DRAUGHTS_ITALIAN, 2, "W:WK31:B18,20,K27,K28", "31x22x13 31x24x15"},
    {DRAUGHTS_ITALIAN, 1, "W:WK30:B10,K12,K18,20,K26,K27", "30x21x14x5"},
    {DRAUGHTS_ITALIAN, 1, "W:W30:BK26", "30-27"},
    /* The federation's examples. */
    {DRAUGHTS_TURKISH, 1,
     "W:Wa4,h4,a3,b3,c3,d3,e3,f3,g3,h3,a2,c2,d2,f2:Bc7,h7,a6,b6,c6,d6,e6,g6,h6,a5,b5,c5,e5,"
     "g5,f4",
     "f3xf5xd5xd7xb7"},
    {DRAUGHTS_TURKISH, 1,
     "W:Wa4,h4,a3,b3,c3,d3,e3,f3,g3,h3,a2,c2,d2,f2:Bc7,e7,g7,a6,b6,c6,d6,e6,g6,h6,a5,b5,c5,"
     "e5,g5,f4",
     "f3xf5xh5xh7xf7xd7xb7"},
    {DRAUGHTS_TURKISH, 1, "B:Wc5,a4,g4,a3,b3,c3,f3,h3,b2,e2,g2:BKc8,a7,d7,e7,f7,g7,e6,f6,g6,e5",
     "c8xc4xc2xf2xf4xh4xh2xf2xa2 c8xc4xc2xf2xf4xh4xh2xe2xa2 c8xc4xc2xf2xf4xh4xh2xd2xa2 "
     "c8xc4xc2xf2xf4xh4xh2xc2xa2 c8xc4xc2xf2xh2xh4xf4xf2xa2"},
    {DRAUGHTS_TURKISH, 1,
     "B:Wc5,a4,f4,g4,h4,a3,b3,c3,f3,h3,b2,e2,g2:BKc8,a7,d7,e7,f7,g7,e6,f6,g6,f5", "c8xc4xc2xf2xh2"},
    {DRAUGHTS_TURKISH, 1, "W:We4,a3,b3,e3,f3,h3,d2,e2,g2:BKc8,a7,d7,e7,f7,g7,f6,g6,e5",
     "e4xe6xe8(K)"},
    {DRAUGHTS_TURKISH, 1,
     "B:WKf8,a4,c4,a3,b3,c3,d3,e3,g3,a2,b2,d2,f2,g2:BKe8,a7,b7,c7,d7,a6,b6,c6,d6,h6,a5,c5",
     "e8xe2xc2"},
    {DRAUGHTS_TURKISH, 1,
     "W:Wf6,a4,c4,a3,b3,c3,d3,g3,a2,b2,d2,f2,g2:BKe8,a7,b7,c7,d7,f7,a6,b6,c6,d6,h6,a5,c5",
     "f6xf8xd8(K)"},
    {DRAUGHTS_TURKISH, 3,
     "W:We5,a4,c4,a3,b3,c3,d3,e3,g3,a2,b2,c2,d2,e2,f2,Kh1:Ba7,b7,c7,d7,a6,b6,c6,d6,h6,a5,"
     "c5,f5",
     "h1xh7 h1xh8 e5xg5"},
    {DRAUGHTS_TURKISH, 1,
     "W:We5,a4,c4,a3,b3,c3,d3,e3,g3,a2,b2,c2,d2,e2,f2,Kh1:Ba7,b7,c7,d7,a6,b6,c6,d6,f6,g6,"
     "h6,a5,c5,f5",
     "e5xg5xg7"},
    {DRAUGHTS_TURKISH, 1,
     "W:We5,a4,c4,a3,b3,c3,d3,e3,g3,a2,b2,c2,d2,e2,f2,Kh1:Ba7,b7,c7,d7,e7,g7,a6,b6,c6,d6,"
     "f6,h6,a5,c5,f5",
     "h1xh7xf7"},
    /* The most kings, but no duty to take with a king. */
    {DRAUGHTS_SPANISH, 1, "W:WK3,6:B10,K12", "3x16"},
    {DRAUGHTS_SPANISH, 6, "W:WK1,7:B10,11", "1x14 1x19 1x23 1x28 1x32 7x14"},
    /* Crowned in passing, or not. */
    {DRAUGHTS_RUSSIAN, 2, "W:Wb6:Bc7,f6", "b6xd8xg5(K) b6xd8xh4(K)"},
    {DRAUGHTS_BRAZILIAN, 1, "W:Wb6:Bc7,f6", "b6xd8(K)"},
};

typedef struct {
    int count;
    DraughtsMove moves[1 << 13];
} Paths;

static void add_path(void *context, const DraughtsMove *move)
{
    Paths *paths = context;
    assert_true(paths->count < COUNT(paths->moves));
    paths->moves[paths->count++] = *move;
}

static const Paths *paths_of(const DraughtsPosition *position)
{
    static Paths paths;
    paths.count = 0;
    draughts_each_path(position, add_path, &paths);
    return &paths;
}

static int count_results(const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    return draughts_legal_moves(position, &legal);
}

TEST(hard_positions_have_just_their_known_moves)
{
    for (int i = 0; i < COUNT(POSITIONS); i++) {
        DraughtsPosition position = position_in(POSITIONS[i].variant, POSITIONS[i].fen);
        const Paths *paths = paths_of(&position);
        char wanted[256];
        snprintf(wanted, sizeof wanted, " %s ", POSITIONS[i].paths);
        size_t length = 1;
        for (int n = 0; n < paths->count; n++) {
            char word[sizeof wanted];
            snprintf(word, sizeof word, " %s%s ", checkers_move_text(&paths->moves[n]).text,
                     draughts_move_crowning_hop(&position, &paths->moves[n]) ? "(K)" : "");
            assert_contains(wanted, word);
            length += strlen(word) - 1;
        }
        assert_int_equal(length, strlen(wanted));
        assert_int_equal(count_results(&position), POSITIONS[i].results);
    }
}

TEST(the_most_crowded_captures_fit)
{
    DraughtsPosition many =
        position_in(DRAUGHTS_INTERNATIONAL, "W:W23:B7,8,9,10,17,18,19,20,27,28,29,30,37,38,39,40");
    assert_int_equal(paths_of(&many)->count, 56);
    assert_int_equal(count_results(&many), 12);
    DraughtsPosition longest = position_in(
        DRAUGHTS_INTERNATIONAL, "W:WK23:B8,9,10,11,17,18,19,20,27,28,29,30,31,38,39,42,44");
    assert_int_equal(paths_of(&longest)->count, 12);
    assert_int_equal(count_results(&longest), 4);
    assert_int_equal(draughts_compulsion(&longest).pieces, 16);
    /* The most results that a search for them found. */
    DraughtsPosition most = position_in(
        DRAUGHTS_TURKISH, "W:WKa8,Kb8,Kc8,Kd8,Ke8,Kg8,Kh8,Kf6,Kd4,Kd3,Kf3,Ka1,Kb1,Kc1,Kd1"
                          ":BKd7,Ka6,Kb6,Kc6,Ke6,Kd5,Ka4,Kb4,Kc4,Ke4,Kg3,Kh3,Kd2,Kf2,Kf1");
    assert_int_equal(count_results(&most), 584);
}

static int count_different_afters(const NaiveMoves *naive)
{
    int count = 0;
    for (int i = 0; i < naive->count; i++) {
        const NaiveMove *move = &naive->moves[i];
        size_t start = strcspn(move->text, "x-") + 1;
        int same = 0;
        while (!draughts_position_equal(&naive->moves[same].after, &move->after) ||
               strncmp(naive->moves[same].text, move->text, start) != 0)
            same++;
        count += same == i;
    }
    return count;
}

/* Returns the most pieces that a legal move takes. */
static int assert_same_as_naive(const DraughtsPosition *position)
{
    static NaiveMoves naive;
    naive_moves(position, &naive);
    const Paths *paths = paths_of(position);
    if (paths->count != naive.count)
        fail_msg("%s has %d paths in %s, not %d", draughts_fen(position).text, paths->count,
                 draughts_rules(position->variant)->title, naive.count);
    assert_int_equal(draughts_can_move(position), naive.count > 0);
    assert_int_equal(draughts_perft(position, 1, false), naive.count);
    assert_int_equal(draughts_general_perft(position, 1, false), naive.count);
    assert_int_equal(count_results(position), count_different_afters(&naive));
    DraughtsSquares capturers = 0;
    int most = 0;
    for (int i = 0; i < paths->count; i++) {
        const DraughtsMove *move = &paths->moves[i];
        DraughtsMoveText text = checkers_move_text(move);
        int match = 0;
        while (match < naive.count && strcmp(naive.moves[match].text, text.text) != 0)
            match++;
        if (match == naive.count)
            fail_msg("%s has %s", draughts_fen(position).text, text.text);
        DraughtsPosition after = draughts_after(position, move);
        assert_true(draughts_position_equal(&after, &naive.moves[match].after));
        naive.moves[match].text[0] = '\0';
        capturers |= move->captured ? draughts_only(draughts_move_from(move)) : 0;
        most = draughts_count(move->captured) > most ? draughts_count(move->captured) : most;
    }
    assert_int_equal(draughts_capturers(position), capturers);
    return most;
}

TEST(each_rule_set_agrees_with_a_naive_generator)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        int long_captures = 0;
        for (int i = 0; i < 4000; i++) {
            DraughtsPosition position =
                random_position_in(variant, &random, draughts_rules(variant)->men);
            long_captures += assert_same_as_naive(&position) >= 3;
        }
        assert_true(long_captures > 50);
    }
}

TEST(each_board_is_laid_out_as_its_players_know_it)
{
    static const struct {
        DraughtsVariant variant;
        int square, row, column;
        const char *name;
    } places[] = {
        {DRAUGHTS_ENGLISH, 29, 7, 0, "29"},       {DRAUGHTS_INTERNATIONAL, 1, 0, 1, "1"},
        {DRAUGHTS_INTERNATIONAL, 46, 9, 0, "46"}, {DRAUGHTS_BRAZILIAN, 22, 5, 2, "c3"},
        {DRAUGHTS_RUSSIAN, 4, 0, 7, "h8"},        {DRAUGHTS_POOL, 1, 0, 1, "1"},
        {DRAUGHTS_ITALIAN, 1, 0, 0, "1"},         {DRAUGHTS_ITALIAN, 29, 7, 1, "29"},
        {DRAUGHTS_SPANISH, 1, 7, 7, "1"},         {DRAUGHTS_SPANISH, 5, 6, 6, "5"},
        {DRAUGHTS_TURKISH, 64, 7, 7, "h1"},
    };
    for (int i = 0; i < COUNT(places); i++) {
        DraughtsVariant variant = places[i].variant;
        assert_int_equal(draughts_row(variant, places[i].square), places[i].row);
        assert_int_equal(draughts_column(variant, places[i].square), places[i].column);
        assert_string_equal(draughts_square_name(variant, places[i].square).text, places[i].name);
    }
    FOR_EACH_VARIANT (variant) {
        int in_play = 0;
        for (int row = -1; row <= 10; row++) {
            for (int column = -1; column <= 10; column++) {
                int square = draughts_square_at(variant, row, column);
                in_play += square != 0;
                assert_true(!square || (draughts_row(variant, square) == row &&
                                        draughts_column(variant, square) == column));
            }
        }
        assert_int_equal(in_play, draughts_square_count(variant));
    }
}

static void assert_position(DraughtsPosition position, const char *fen)
{
    DraughtsPosition wanted = position_in(position.variant, fen);
    assert_string_equal(draughts_fen(&position).text, draughts_fen(&wanted).text);
}

TEST(each_starts_as_it_should_and_gives_up_its_foremost_men_at_odds)
{
    assert_position(draughts_start_position(DRAUGHTS_INTERNATIONAL), "W:W31-50:B1-20");
    assert_position(draughts_start_position(DRAUGHTS_BRAZILIAN), "W:W21-32:B1-12");
    assert_position(draughts_start_position(DRAUGHTS_RUSSIAN), "W:W21-32:B1-12");
    assert_position(draughts_start_position(DRAUGHTS_POOL), "B:W21-32:B1-12");
    assert_position(draughts_start_position(DRAUGHTS_ITALIAN), "W:W21-32:B1-12");
    assert_position(draughts_start_position(DRAUGHTS_SPANISH), "W:W1-12:B21-32");
    assert_position(draughts_start_position(DRAUGHTS_TURKISH),
                    "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3"
                    ":Ba6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7,h7");
    assert_position(draughts_odds_position(DRAUGHTS_INTERNATIONAL, 17, 20), "W:W31-50:B1-17");
    assert_position(draughts_odds_position(DRAUGHTS_SPANISH, 10, 3), "W:W1-3:B23-32");
    assert_position(draughts_odds_position(DRAUGHTS_TURKISH, 1, 2), "W:Wg2,h2:Ba7");
}

TEST(names_and_aliases_are_known_and_nothing_else)
{
    DraughtsVariant variant = DRAUGHTS_ENGLISH;
    CheckersError error;
    assert_true(draughts_variant_parse("Portuguese", &variant, NULL));
    assert_int_equal(variant, DRAUGHTS_SPANISH);
    assert_false(draughts_variant_parse(NULL, &variant, NULL));
    assert_false(draughts_variant_parse("frisian", &variant, &error));
    assert_contains(error.message, "\"frisian\"; the names are english, international,");
    assert_null(draughts_rules(DRAUGHTS_VARIANTS));
    assert_false(draughts_position_check(&(DraughtsPosition){.variant = DRAUGHTS_VARIANTS}, NULL));
    assert_false(
        draughts_position_check(&(DraughtsPosition){.pieces = {draughts_only(33)}}, &error));
    assert_contains(error.message, "off the board");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_positions_have_just_their_known_moves),
        cmocka_unit_test(the_most_crowded_captures_fit),
        cmocka_unit_test(each_rule_set_agrees_with_a_naive_generator),
        cmocka_unit_test(each_board_is_laid_out_as_its_players_know_it),
        cmocka_unit_test(each_starts_as_it_should_and_gives_up_its_foremost_men_at_odds),
        cmocka_unit_test(names_and_aliases_are_known_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
