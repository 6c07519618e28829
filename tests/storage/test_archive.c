/* The latest finished games, and a game as it is taken away. */
#include "storage/archive.h"
#include "records/import/envelope.h"
#include "records/model/mail_link.h"
#include "support/positions.h"
#include "support/unit.h"

enum { DAY = 20822 }; /* 4 January 2027 */
static const Pairing AGAINST_FOX = {true, CHECKERS_FOX, .near = CHECKERS_WHITE};

/* As version 1 wrote it. */
static const char STORED[] = "checkers-kiosk-played 1\nday 20822\nopponent fox\nside 1\n"
                             "rules english\ndraw-after 50\nstart B:W18,32:B1,14\n"
                             "moves 14x23\nending white-resigned\nchecksum 14b1f62b\n";

static Archive archive, again;
static const char *problem;

static DraughtsGame *random_game(DraughtsVariant variant, uint64_t seed, int most_plies)
{
    CheckersRandom random = {seed};
    DraughtsGame *game = game_in(variant, NULL);
    while (!draughts_game_is_over(game) && draughts_game_plies(game) < most_plies) {
        DraughtsMoveList legal;
        draughts_legal_moves(draughts_game_position(game), &legal);
        draughts_game_play(game, &legal.moves[checkers_random_below(&random, legal.count)]);
    }
    draughts_game_agree_draw(game);
    return game;
}

static void fill(int count, int most_plies)
{
    archive_clear(&archive);
    for (int i = 0; i < count; i++) {
        DraughtsGame *game = random_game(i % DRAUGHTS_VARIANTS, (uint64_t)i, most_plies);
        assert_true(archive_add(&archive, &(GameRecord){game, AGAINST_FOX, DAY + i}));
        draughts_game_free(game);
    }
}

TEST(version_1_opens_and_is_exported)
{
    assert_true(archive_parse(STORED, &archive, &problem));
    assert_int_equal(archive.games[0].outcome, CHECKERS_RED_WINS);
    char text[512] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(archive_write_pdn(&archive, "The \"Bell\"", out));
    fclose(out);
    assert_string_equal(text, "[Site \"The \\\"Bell\\\"\"]\n[Date \"2027.01.04\"]\n"
                              "[Black \"Computer (fox)\"]\n[White \"Visitor\"]\n[Result \"1-0\"]\n"
                              "[GameType \"21\"]\n[SetUp \"1\"]\n[FEN \"B:W18,32:B1,14\"]\n\n"
                              "1. 14x23 *\n\n");
}

TEST(the_last_200_games_of_any_rule_set_are_kept_whole)
{
    enum { PLAYED = ARCHIVE_MOST + 9 };
    fill(PLAYED, 300);
    char *text = archive_format(&archive);
    assert_true(archive_parse(text, &again, &problem));
    assert_int_equal(again.count, ARCHIVE_MOST);
    for (int i = 0; i < again.count; i++) {
        int number = PLAYED - 1 - i;
        DraughtsGame *played = random_game(number % DRAUGHTS_VARIANTS, (uint64_t)number, 300);
        DraughtsGame *read = archive_game(&again.games[i]);
        assert_int_equal(again.games[i].day, DAY + number);
        assert_int_equal(draughts_game_plies(read), draughts_game_plies(played));
        assert_int_equal(draughts_game_result(read).reason, draughts_game_result(played).reason);
        assert_true(
            draughts_position_equal(draughts_game_position(read), draughts_game_position(played)));
        draughts_game_free(played);
        draughts_game_free(read);
    }
    free(text);
}

TEST(an_unfinished_game_a_repeat_and_an_endless_one_are_not_kept)
{
    archive_clear(&archive);
    DraughtsPosition kings = position_in(DRAUGHTS_ENGLISH, "B:WK32:BK10");
    GameRecord record = {.day = DAY};
    DraughtsGame *game = draughts_game_new(&kings, 0);
    record.game = game;
    for (int plies = 1000; plies <= 2000; plies += 1000) {
        while (draughts_game_plies(game) < plies)
            play_in(game, "10-14 32-28 14-10 28-32");
        assert_false(archive_add(&archive, &record));
        draughts_game_agree_draw(game);
        assert_int_equal(archive_add(&archive, &record), plies == 1000);
        assert_false(archive_add(&archive, &record));
        draughts_game_undo(game);
    }
    assert_int_equal(archive.count, 1);
    draughts_game_free(game);
}

static void assert_holds_only_true_games(int least)
{
    assert_in_range(again.count, least, archive.count);
    for (int i = 0, original = 0; i < again.count; i++, original++)
        while (strcmp(again.games[i].text, archive.games[original].text) != 0)
            assert_true(++original < archive.count);
}

TEST(a_cut_or_a_wrong_byte_anywhere_loses_only_the_game_that_it_touches)
{
    fill(3, 6);
    char *text = archive_format(&archive);
    size_t end_of_game = 0;
    int whole = 0;
    for (size_t at = 0; text[at]; at++) {
        if (at == end_of_game + strlen(archive.games[whole].text)) {
            end_of_game = at;
            whole++;
        }
        char kept = text[at];
        text[at] = '\0';
        assert_int_equal(archive_parse(text, &again, &problem), whole || !at);
        assert_int_equal(again.count, whole);
        assert_holds_only_true_games(whole);
        text[at] = (char)(kept ^ 1);
        assert_true(archive_parse(text, &again, &problem) && again.damaged);
        assert_holds_only_true_games(archive.count - 1);
        text[at] = kept;
    }
    free(text);
}

TEST(a_later_version_is_left_alone)
{
    Envelope envelope;
    envelope_begin(&envelope, "played", 2);
    char *later = envelope_finish(&envelope);
    char text[512];
    snprintf(text, sizeof text, "%s%s", STORED, later);
    assert_false(archive_parse(text, &archive, &problem));
    assert_ptr_equal(problem, ENVELOPE_TOO_NEW);
    assert_int_equal(archive.count, 0);
    free(later);
}

TEST(a_game_from_an_opening_is_written_with_its_moves)
{
    DraughtsGame *opening = game_in(DRAUGHTS_ENGLISH, NULL);
    play_in(opening, "10-14 22-18 9-13");
    DraughtsGame *game = draughts_game_new(draughts_game_position(opening), 50);
    play_in(game, "18x9");
    char *text = game_record_pdn(&(GameRecord){.game = game}, "");
    assert_string_equal(text,
                        "[Date \"????.??.??\"]\n[Black \"Visitor\"]\n[White \"Visitor\"]\n"
                        "[Result \"*\"]\n[GameType \"21\"]\n\n1. 9-13 22-18 2. 10-14 18x9 *\n");
    free(text);
    draughts_game_free(game);
    draughts_game_free(opening);
    FOR_EACH_VARIANT (variant) {
        DraughtsPosition start = draughts_start_position(variant);
        DraughtsPosition wanted = draughts_random_opening(variant, &(CheckersRandom){variant});
        DraughtsMove moves[DRAUGHTS_OPENING_PLIES];
        assert_false(draughts_opening_moves(&start, moves));
        assert_true(draughts_opening_moves(&wanted, moves));
        for (int ply = 0; ply < DRAUGHTS_OPENING_PLIES; ply++)
            start = draughts_after(&start, &moves[ply]);
        assert_true(draughts_position_equal(&start, &wanted));
    }
}

TEST(a_russian_capture_is_taken_away_with_a_cross)
{
    DraughtsGame *game = game_in(DRAUGHTS_RUSSIAN, "W:Wd4:Be5,h8");
    play_in(game, "d4xf6");
    char *text = game_record_pdn(&(GameRecord){.game = game}, "");
    assert_contains(text, "[FEN \"W:Wd4:Bh8,e5\"]\n\n1. d4xf6 *");
    free(text);
    draughts_game_free(game);
}

TEST(text_in_a_mail_link_stays_text)
{
    char *link = mail_link("é & to=", "a+b?", "1. 9-13 #%\n");
    assert_string_equal(link, "mailto:?subject=%C3%A9%20%26%20to%3D&body=a%2Bb%3F%0D%0A%0D%0A"
                              "1.%209-13%20%23%25%0D%0A");
    free(link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_and_is_exported),
        cmocka_unit_test(the_last_200_games_of_any_rule_set_are_kept_whole),
        cmocka_unit_test(an_unfinished_game_a_repeat_and_an_endless_one_are_not_kept),
        cmocka_unit_test(a_cut_or_a_wrong_byte_anywhere_loses_only_the_game_that_it_touches),
        cmocka_unit_test(a_later_version_is_left_alone),
        cmocka_unit_test(a_game_from_an_opening_is_written_with_its_moves),
        cmocka_unit_test(a_russian_capture_is_taken_away_with_a_cross),
        cmocka_unit_test(text_in_a_mail_link_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
