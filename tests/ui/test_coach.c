#include "draughts/english.h"
#include "support/rig.h"

static const char SHOT[] = "B:W21,22,28,31,32:B1,5,9,13,14";

static void play(Rig *rig, const DraughtsMove *move)
{
    rig_moves(rig, move_text(move).text);
}

static void see_it_out(Rig *rig)
{
    for (int i = 0; i < 100 && rig_board(rig)->busy; i++)
        rig_skip(rig, 600);
    assert_false(rig_board(rig)->busy);
}

TEST(a_hint_is_explained_and_played_out_and_changes_nothing)
{
    Rig *rig = rig_play("easy", SHOT);
    rig_press(rig, "hint");
    assert_notice(rig, "two for one");
    rig_press(rig, "hint");
    rig_wait(rig, 3800);
    assert_fen(rig, "W:W28,31,32:B1,5,13,25");
    see_it_out(rig);
    assert_fen(rig, SHOT);
    rig_press(rig, "hint");
    rig_wait(rig, 1500);
    rig_tap(rig, 14);
    assert_fen(rig, SHOT);
    assert_int_equal(rig_board(rig)->picked, 0);
    rig_moves(rig, "14-17");
    assert_string_equal(rig_text(rig, "hint"), "Hint");
}

TEST(a_hint_at_a_capture_is_one_sentence)
{
    Rig *rig = rig_play("two", "B:W18,32:B1,15");
    assert_notice(rig, "must capture");
    rig_press(rig, "hint");
    assert_notice(rig, "The marked move");
    assert_null(strstr(rig_text(rig, "notice"), "must capture"));
}

TEST(a_hint_that_comes_after_the_move_is_dropped)
{
    Rig *rig = rig_play("two", SHOT);
    rig->computer_is_silent = true;
    rig_press(rig, "hint");
    Question asked = ui_effects(rig->ui).question;
    assert_true(ui_effects(rig->ui).needs_master);
    rig_drag(rig, 1, 6);
    asked.request.limits = (CheckersLimits){.depth = 5};
    rig_send(rig, (Event){.kind = EVENT_ANSWER, .answer = question_answer(&asked)});
    assert_null(strstr(rig_text(rig, "notice"), "marked move"));
    assert_true(ui_effects(rig->ui).needs_master); /* the next hint need not wait for it */
    rig_press(rig, "menu resign resign-red");
    assert_false(ui_effects(rig->ui).needs_master);
}

static CheckersPuzzle puzzle_shown(const Rig *rig)
{
    CheckersPuzzle puzzle;
    CheckersPosition shown = checkers_from_position(&rig_board(rig)->position);
    for (int i = 0; checkers_puzzle_at(i, &puzzle); i++)
        if (checkers_position_equal(&puzzle.position, &shown))
            return puzzle;
    fail_msg("no puzzle is shown");
    return puzzle;
}

static void solve(Rig *rig)
{
    CheckersPuzzle puzzle = puzzle_shown(rig);
    for (int ply = 0; ply < puzzle.solution.length; ply += 2) {
        DraughtsMove move = draughts_from_move(&puzzle.solution.moves[ply]);
        play(rig, &move);
        see_it_out(rig);
    }
    assert_notice(rig, "Solved");
}

TEST(solving_adds_to_the_streak_and_a_wrong_move_is_refuted_and_ends_it)
{
    Rig *rig = rig_open("", 1280, 720);
    for (int grade = 1; grade <= 3; grade++) {
        rig_press(rig, "puzzles");
        rig_press(rig, (char[]){'p', 'u', 'z', 'z', 'l', 'e', 's', '-', (char)('0' + grade), 0});
        assert_int_equal(puzzle_shown(rig).grade, grade);
        solve(rig);
        rig_press(rig, grade < 3 ? "home" : "next");
    }
    assert_contains(rig_text(rig, "subtitle"), ": 3");
    CheckersPuzzle puzzle = puzzle_shown(rig);
    DraughtsMoveList legal;
    draughts_legal_moves(&rig_board(rig)->position, &legal);
    DraughtsMove right = draughts_from_move(puzzle.solution.moves);
    DraughtsMove wrong = legal.moves[draughts_move_equal(legal.moves, &right)];
    rig_drag(rig, draughts_move_from(&wrong), draughts_move_to(&wrong));
    assert_notice(rig, "does not win");
    see_it_out(rig);
    solve(rig);
    assert_contains(rig_text(rig, "subtitle"), ": 0");
    assert_int_equal(counts_on(ui_counts(rig->ui), RIG_FIRST_DAY, KIND_PUZZLE), 4);
}

TEST(the_puzzle_of_the_day_is_one_for_all_until_midnight)
{
    Rig *rig = rig_open("", 1280, 720);
    DraughtsPosition seen[3];
    for (int visit = 0; visit < 3; visit++) {
        rig->wall_clock_ahead = visit == 2 ? 86400 : 0;
        rig_press(rig, "puzzles puzzle-day");
        seen[visit] = rig_board(rig)->position;
        rig_press(rig, "home");
    }
    assert_true(draughts_position_equal(&seen[0], &seen[1]));
    assert_false(draughts_position_equal(&seen[0], &seen[2]));
}

static void count_fault(void *count, const char *message)
{
    assert_contains(message, "line 5");
    ++*(int *)count;
}

TEST(the_owners_file_gives_problems_and_demonstrations_and_another_win_is_accepted)
{
    Club club = {0};
    int faults = 0;
    club_read(&club,
              "[FEN \"B:W22,29:B6,10,15,1,2\"]\n1. 15-18 22x15 2. 10x19 29-25 3. 1-5 *\n"
              "[Event \"Ours\"]\n1. 12-16 21-17 *\n[Event \"Bad\"] 1. 9-18 *\n",
              count_fault, &faults);
    assert_int_equal(faults, 1);
    Rig *rig = rig_open("", 1280, 720);
    ui_set_club(rig->ui, &club, rig->now);
    rig_wait(rig, 13000);
    assert_fen(rig, "B:W17,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,16");
    rig_press(rig, "puzzles puzzles-club");
    rig_moves(rig, "15-18");
    see_it_out(rig);
    rig_moves(rig, "10x19");
    see_it_out(rig);
    rig_moves(rig, "2-7");
    assert_notice(rig, "wins too");
}

TEST(a_review_shows_the_blunder_and_the_game_goes_on_from_there)
{
    Rig *rig = rig_play("two", NULL);
    rig_moves(rig, "11-15 23-19 9-14 22-17 15-18 17-13");
    rig_moves(rig, "18-22");
    rig_moves(rig, "25x18x9");
    rig_press(rig, "menu resign resign-red review");
    assert_screen(rig, "review");
    assert_notice(rig, "Red went wrong here.\nThe marked move was better.");
    assert_string_equal(rig_text(rig, "subtitle"), "Move 6 of 8");
    DraughtsFen before = draughts_fen(&rig_board(rig)->position);
    rig_press(rig, "next next");
    assert_notice(rig, "White is ahead");
    rig_tap_at(rig, (Point){rig_item(rig, "graph")->rect.x + 1,
                            rect_centre(rig_item(rig, "graph")->rect).y});
    assert_string_equal(rig_text(rig, "subtitle"), "Move 0 of 8");
    rig_press(rig, "turning-point show");
    see_it_out(rig);
    assert_fen(rig, before.text);
    rig_press(rig, "cancel");
    assert_string_equal(rig_frame(rig)->dialog, "result");
    rig_press(rig, "review try-again");
    assert_screen(rig, "game");
    assert_fen(rig, before.text);
    assert_int_equal(rig_board(rig)->outcome, CHECKERS_IN_PLAY);
}

TEST(a_game_too_long_for_a_code_says_so)
{
    for (int plies = 8; plies <= 400; plies += 392) {
        Rig *rig = rig_open("draw_after=1000", 1920, 1080);
        DraughtsPosition kings = position_in(DRAUGHTS_ENGLISH, "B:WK32:BK1");
        SavedGame saved = {.game = draughts_game_new(&kings, 1000)};
        for (int i = 0; i < plies; i += 4)
            play_in(saved.game, "1-5 32-28 5-1 28-32");
        draughts_game_agree_draw(saved.game);
        ui_resume_game(rig->ui, &saved, rig->now);
        rig_skip(rig, 1000);
        rig_press(rig, "take-home");
        assert_int_equal(rig_item(rig, "qr-code") != NULL, plies == 8);
        assert_contains(rig_text(rig, "dialog-text"), plies == 8 ? "Scan" : "too long");
    }
}

TEST(the_owner_can_switch_each_part_off)
{
    Rig *rig = rig_open("lessons=no;hints=no;review=no;take_home=no", 1280, 720);
    assert_null(rig_item(rig, "coach"));
    rig_press(rig, "puzzles");
    assert_non_null(rig_item(rig, "puzzle-day"));
    rig_press(rig, "cancel play-two");
    rig_moves(rig, "11-15");
    assert_null(rig_item(rig, "hint"));
    rig_press(rig, "menu");
    assert_null(rig_item(rig, "rules"));
    rig_press(rig, "resign resign-red");
    assert_true(rig_item(rig, "rematch") && !rig_item(rig, "review") &&
                !rig_item(rig, "take-home"));
    assert_null(rig_item(rig_open("puzzles=no", 1280, 720), "puzzles"));
}

TEST(a_visitor_who_walks_away_leaves_no_study_and_no_streak)
{
    Rig *rig = rig_open("", 1280, 720);
    rig_press(rig, "puzzles puzzle-day");
    solve(rig);
    rig_skip(rig, 301000);
    rig_skip(rig, 60000);
    assert_screen(rig, "home");
    assert_false(ui_effects(rig->ui).needs_master);
    rig_press(rig, "puzzles puzzle-day");
    assert_contains(rig_text(rig, "subtitle"), ": 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_is_explained_and_played_out_and_changes_nothing),
        cmocka_unit_test(a_hint_at_a_capture_is_one_sentence),
        cmocka_unit_test(a_hint_that_comes_after_the_move_is_dropped),
        cmocka_unit_test(solving_adds_to_the_streak_and_a_wrong_move_is_refuted_and_ends_it),
        cmocka_unit_test(the_puzzle_of_the_day_is_one_for_all_until_midnight),
        cmocka_unit_test(
            the_owners_file_gives_problems_and_demonstrations_and_another_win_is_accepted),
        cmocka_unit_test(a_review_shows_the_blunder_and_the_game_goes_on_from_there),
        cmocka_unit_test(a_game_too_long_for_a_code_says_so),
        cmocka_unit_test(the_owner_can_switch_each_part_off),
        cmocka_unit_test(a_visitor_who_walks_away_leaves_no_study_and_no_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
