/* FEN, moves and PDN in the rule sets other than English. */
#include "support/positions.h"
#include "support/unit.h"

TEST(every_fen_and_move_reads_back)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        for (int i = 0; i < 300; i++) {
            DraughtsPosition position =
                random_position_in(variant, &random, draughts_rules(variant)->men);
            DraughtsPosition read = position_in(variant, draughts_fen(&position).text);
            assert_true(draughts_position_equal(&position, &read));
            DraughtsMoveList legal;
            for (int n = draughts_legal_moves(&position, &legal); n--;) {
                DraughtsMove move = move_in(&position, checkers_move_text(&legal.moves[n]).text);
                assert_true(draughts_move_equal(&move, &legal.moves[n]));
            }
        }
    }
    DraughtsPosition longest = position_in(DRAUGHTS_INTERNATIONAL, "W:WK11-30:BK31-50");
    assert_contains(draughts_fen(&longest).text, "K49,K50");
}

/* What each gives: the tidy FEN, or part of the error. */
TEST(a_fen_is_read_by_its_rule_sets_board)
{
    static const struct {
        DraughtsVariant variant;
        const char *fen, *gives;
    } cases[] = {
        {DRAUGHTS_RUSSIAN, "w:bF6, c7:WkH2,b6.", "W:Wb6,Kh2:Bc7,f6"},
        {DRAUGHTS_RUSSIAN, "W:W9,K28:B6,11.", "W:Wb6,Kh2:Bc7,f6"},
        {DRAUGHTS_POOL, "W:Wb6,Kh2:Bc7,f6", "W:W9,K28:B6,11"},
        {DRAUGHTS_INTERNATIONAL, "B:W50:B", "B:W50:B"},
        {DRAUGHTS_INTERNATIONAL, "B:W50:B:H12:F40", "B:W50:B"},
        {DRAUGHTS_TURKISH, "W:Wf1:Bh8:F3:h0.", "W:Wf1:Bh8"},
        {DRAUGHTS_INTERNATIONAL, "W:W4:B49", "Black has an uncrowned man on the crown row"},
        {DRAUGHTS_INTERNATIONAL, "W:W51:B1", "no square 51: squares are 1 to 50"},
        {DRAUGHTS_INTERNATIONAL, "W:W30-50:B1", "21 pieces, and the most is 20"},
        {DRAUGHTS_SPANISH, "W:W30:B5", "White has an uncrowned man on the crown row, on square 30"},
        {DRAUGHTS_BRAZILIAN, "W:Wa2:Bb8", "no square a2: squares are the dark ones"},
        {DRAUGHTS_BRAZILIAN, "W:Wa1:Ba1", "square a1 is given twice"},
        {DRAUGHTS_TURKISH, "W:Wi1:Bb8", "no square i1: squares are a1 to h8"},
        {DRAUGHTS_TURKISH, "W:Wa9:Bb8", "no square a9"},
        {DRAUGHTS_TURKISH, "W:W41:B9", "expected a square like c3"},
        {DRAUGHTS_ITALIAN, "W:Wb1:Ba8", "at \"b1:Ba8\""},
        {DRAUGHTS_VARIANTS, "W:W30:B1", "no rule set number"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        DraughtsPosition position;
        CheckersError error;
        if (draughts_fen_parse(cases[i].variant, cases[i].fen, &position, &error))
            assert_string_equal(draughts_fen(&position).text, cases[i].gives);
        else
            assert_contains(error.message, cases[i].gives);
    }
}

TEST(ends_name_a_capture_if_they_leave_one_result)
{
    DraughtsPosition position = position_in(DRAUGHTS_INTERNATIONAL, "W:WK2:B7,8,17,18");
    assert_int_equal(move_in(&position, "2x2").length, 5);
    position = position_in(DRAUGHTS_RUSSIAN, "W:Wh6:Bg7,c5,d2");
    assert_int_equal(move_in(&position, "H6:e1").length, 4);
    position = position_in(DRAUGHTS_INTERNATIONAL, "W:WK4:B13,20,32,37");
    DraughtsMove move;
    CheckersError error;
    assert_false(draughts_move_parse(&position, "4x15", &move, &error));
    assert_contains(error.message, "4x27x38x15 or 4x31x42x15");
}

static void assert_writes(DraughtsVariant variant, const char *fen, const char *moves,
                          CheckersOutcome outcome, const char *expected)
{
    DraughtsGame *game = game_in(variant, fen);
    play_in(game, moves);
    char *text = draughts_pdn_write(game, &(DraughtsPdnOptions){.outcome = outcome}, NULL);
    assert_contains(text, expected);
    free(text);
    draughts_game_free(game);
}

TEST(each_is_written_as_the_standard_says)
{
    assert_writes(
        DRAUGHTS_INTERNATIONAL, NULL, "32-28 19-23 28x19", CHECKERS_WHITE_WINS,
        "[Result \"2-0\"]\n[GameType \"20,W,10,10,N2,0\"]\n\n1. 32-28 19-23 2. 28x19 *\n");
    assert_writes(DRAUGHTS_INTERNATIONAL, NULL, "", CHECKERS_DRAW, "[Result \"1-1\"]");
    assert_writes(DRAUGHTS_INTERNATIONAL, NULL, "", CHECKERS_RED_WINS, "[Result \"0-2\"]");
    assert_writes(DRAUGHTS_BRAZILIAN, NULL, "c3-d4 f6-e5 d4xf6", CHECKERS_RED_WINS,
                  "\"0-1\"]\n[GameType \"26,W,8,8,A0,0\"]\n\n1. c3-d4 f6-e5 2. d4xf6 *");
    assert_writes(DRAUGHTS_RUSSIAN, NULL, "c3-d4 f6-e5 d4xf6", CHECKERS_DRAW,
                  "\"1/2-1/2\"]\n[GameType \"25,W,8,8,A0,0\"]\n\n1. c3-d4 f6-e5 2. d4:f6 *");
    assert_writes(DRAUGHTS_POOL, NULL, "11-15", CHECKERS_RED_WINS,
                  "\"1-0\"]\n[GameType \"23,B,8,8,N1,0\"]\n\n1. 11-15 *");
    assert_writes(DRAUGHTS_ITALIAN, NULL, "21-17", CHECKERS_WHITE_WINS,
                  "\"1-0\"]\n[GameType \"22,W,8,8,N2,1\"]\n\n1. 21-17 *");
    assert_writes(DRAUGHTS_SPANISH, "B:W1:B32", "32-28 1-5", CHECKERS_IN_PLAY,
                  "\"24,W,8,8,N1,1\"]\n[SetUp \"1\"]\n[FEN \"B:W1:B32\"]\n\n1... 32-28 2. 1-5 *");
    assert_writes(DRAUGHTS_TURKISH, NULL, "e3-e4", CHECKERS_IN_PLAY,
                  "[GameType \"30,W,8,8,A0,0\"]\n\n1. e3-e4 *");
}

TEST(a_capture_has_its_path_only_if_it_needs_it_and_then_stops_just_behind_each_piece)
{
    assert_writes(DRAUGHTS_INTERNATIONAL, "W:WK2:B7,8,17,18", "2x13x22x11x2", 0, "1. 2x2 *");
    assert_writes(DRAUGHTS_INTERNATIONAL, "W:WK47:B14,19,29,31,42", "47x33x24x13x36", 0,
                  "1. 47x38x24x13x36 *");
}

typedef struct {
    char text[512];
} Summary;

/* The first game's rule set, result, plies and last position, or its error. */
static Summary summarise(DraughtsVariant variant, const char *text)
{
    static const char *const outcomes[] = {"open", "dark", "white", "draw"};
    Summary summary;
    DraughtsPdnReader *reader = draughts_pdn_open(text, strlen(text), variant, NULL);
    const DraughtsPdnRecord *record = draughts_pdn_next(reader);
    assert_non_null(record);
    if (record->game)
        snprintf(summary.text, sizeof summary.text, "%s %s %d %s%s",
                 draughts_rules(record->variant)->name, outcomes[record->outcome],
                 draughts_game_plies(record->game),
                 draughts_fen(draughts_game_position(record->game)).text,
                 record->warning ? " ?" : "");
    else
        snprintf(summary.text, sizeof summary.text, "%s", record->error);
    draughts_pdn_close(reader);
    return summary;
}

TEST(games_are_read_as_their_players_save_them)
{
    static const struct {
        DraughtsVariant variant;
        const char *text, *gives;
    } cases[] = {
        {DRAUGHTS_ENGLISH, "[FEN \"W:W50:B1\"][GameType \"20,W,10,10,N1,0\"] 50-45 01-06 2-0",
         "international white 2 W:W45:B6"},
        {DRAUGHTS_ITALIAN, "[GameType \"21\"][FEN \"B:W32:B1\"] 1-6 1-0",
         "english dark 1 W:W32:B6"},
        {DRAUGHTS_ENGLISH, "[GameType \"28\"][FEN \"W:W1:B32\"] 1-5 0-1",
         "spanish dark 1 B:W5:B32"},
        {DRAUGHTS_ENGLISH, "[GameType \"Russian\"][FEN \"W:W22:B11.\"] 1. c3-d4 F6 - E5 2. d4:f6",
         "russian white 3 B:Wf6:B"},
        {DRAUGHTS_BRAZILIAN, "[FEN \"W:Wc3:Bf6\"] 1 c3d4 f6g5 1-1", "brazilian draw 2 W:Wd4:Bg5"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:Wc3:Bf6\"] 22-18 0-2", "russian dark 1 B:Wd4:Bf6"},
        {DRAUGHTS_ITALIAN, "[Risultato \"1-0\"][FEN \"W:W21:B1\"] 1. 21-17*  1-5",
         "italian white 2 W:W17:B5"},
        {DRAUGHTS_ENGLISH, "[GameType \"23,W,8,8,A0,0\"] c3-d4 1-0",
         "pool white 1 B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"},
        {DRAUGHTS_POOL, "1. c3-d4 0-1",
         "pool dark 1 B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"},
        {DRAUGHTS_TURKISH, "[FEN \"W:Wf3:Bf4,e5,a7\"] f3xf4xe5", "turkish open 1 B:Wd5:Ba7"},
        {DRAUGHTS_TURKISH, "[FEN \"W:WKh1:Bh5,a7\"] h1xh5 a7-a6 h8-g8",
         "turkish open 3 B:WKg8:Ba6"},
        {DRAUGHTS_INTERNATIONAL, "[FEN \"W:WK4:B13,20,32,37\"] 4x15 32-38",
         "international open 2 W:WK15:B38"},
        {DRAUGHTS_INTERNATIONAL, "[FEN \"W:WK4:B13,20,32,37\"] 4x15",
         "international open 1 B:WK15:B37 ?"},
        {DRAUGHTS_INTERNATIONAL, "[FEN \"W:W26:B21,12,31\"]\n26x37",
         "line 2: cannot play \"26x37\": the most pieces must be taken"},
        {DRAUGHTS_RUSSIAN, "1. c3-c4",
         "line 1: cannot play \"c3-c4\": there is no square c4: squares are the dark ones from a1 "
         "to h8"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:Wc3,e3:Bf6,g7,h8\"] 1.cd4 fe5 2.d:f6 g:e5",
         "russian open 4 W:We3:Bh8,e5"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:Wc3:Bf6\"] 1. сd4 f6-е5 2. d4хf6", "russian white 3 B:Wf6:B"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:Wh6:Bg7,c5,d2\"] h:f8:b4:e1", "russian white 1 B:WKe1:B"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:WKc1,Kc5:Bh8\"] ce3 hg7 cb2", "russian open 3 B:WKe3,Kb2:Bg7"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:WKc1,Kc5:Bh8\"] ce3", "russian open 1 B:WKe3,Kc1:Bh8 ?"},
        {DRAUGHTS_RUSSIAN, "1. ad4",
         "line 1: cannot play \"ad4\": no piece on that file can make this move"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:Wh6:Bg7,c5,d2:H0:F9\"] h6:f8 f8:b4 b4:e1",
         "russian white 1 B:WKe1:B"},
        {DRAUGHTS_ENGLISH, "[Variant \"International\"][FEN \"W:Wi1:Bb10\"] i1-j2 b10-a9",
         "international open 2 W:W45:B6"},
        {DRAUGHTS_ENGLISH, "[Variant \"Portuguese\"][FEN \"W:W1:B32\"] h1-g2",
         "spanish open 1 B:W5:B32"},
        {DRAUGHTS_ENGLISH, "[Variant \"Pool\"][GameType \"22\"][FEN \"W:W29:B1\"] b1-a2",
         "italian open 1 B:W25:B1"},
        {DRAUGHTS_RUSSIAN, "[FEN \"W:W72:B1\"]\n[GameType \"27\"]",
         "line 2: this is Canadian draughts (GameType 27), not a rule set that is played here"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(summarise(cases[i].variant, cases[i].text).text, cases[i].gives);
    assert_null(draughts_pdn_open("", 0, DRAUGHTS_VARIANTS, NULL));
}

static void assert_reads_back(const DraughtsGame *game, bool compact)
{
    char *text = draughts_pdn_write(game, &(DraughtsPdnOptions){.compact = compact}, NULL);
    DraughtsPdnReader *reader = draughts_pdn_open(text, strlen(text), DRAUGHTS_ENGLISH, NULL);
    const DraughtsPdnRecord *record = draughts_pdn_next(reader);
    if (!record->game || record->warning)
        fail_msg("%s\n%s", text, record->game ? record->warning : record->error);
    assert_int_equal(record->outcome, draughts_game_result(game).outcome);
    for (int ply = 0; ply <= draughts_game_plies(game); ply++)
        assert_true(draughts_position_equal(draughts_game_position_at(record->game, ply),
                                            draughts_game_position_at(game, ply)));
    draughts_pdn_close(reader);
    free(text);
}

TEST(random_games_read_back)
{
    FOR_EACH_VARIANT (variant) {
        CheckersRandom random = {variant};
        for (int i = 0; i < 100; i++) {
            DraughtsPosition start =
                i % 4 ? random_position_in(variant, &random, 12) : draughts_start_position(variant);
            DraughtsGame *game = draughts_game_new(&start, CHECKERS_DEFAULT_DRAW_AFTER);
            while (!draughts_game_is_over(game)) {
                DraughtsMoveList legal;
                draughts_legal_moves(draughts_game_position(game), &legal);
                draughts_game_play(game, &legal.moves[checkers_random_below(&random, legal.count)]);
            }
            assert_reads_back(game, i % 3 == 0);
            draughts_game_free(game);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fen_and_move_reads_back),
        cmocka_unit_test(a_fen_is_read_by_its_rule_sets_board),
        cmocka_unit_test(ends_name_a_capture_if_they_leave_one_result),
        cmocka_unit_test(each_is_written_as_the_standard_says),
        cmocka_unit_test(
            a_capture_has_its_path_only_if_it_needs_it_and_then_stops_just_behind_each_piece),
        cmocka_unit_test(games_are_read_as_their_players_save_them),
        cmocka_unit_test(random_games_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
