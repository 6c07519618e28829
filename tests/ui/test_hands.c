/* Whole games played by the model of hands. HANDS_GAMES and HANDS_SEED in the environment make
 * other runs. */
#include "support/hands.h"

#include <math.h>

enum { USUAL_GAMES = 60, LONGEST_GAME = 80, PATIENCE_MS = 1500, REPLY_MS = 2200 };

static const struct {
    const char *settings;
    int width, height;
    float inches;
} PANELS[] = {{"diagonal_inches=21.5", 1920, 1080, 21.5F},
              {"diagonal_inches=32;layout=table", 1920, 1080, 32},
              {"diagonal_inches=15", 1024, 768, 15},
              {"diagonal_inches=24;layout=table", 1080, 1920, 24},
              {"diagonal_inches=10", 1280, 800, 10}};

typedef struct {
    Hands hands;
    const char *opponent;
    long meant, missed, unintended;
} Run;

static const DraughtsGame *game_of(const Run *run)
{
    return ui_saved_game(run->hands.rig->ui).game;
}

static bool choose_move(Run *run, DraughtsPosition *position, DraughtsMove *move)
{
    DraughtsMoveList legal;
    if (!draughts_legal_moves(position, &legal))
        return false;
    *move = legal.moves[checkers_random_below(&run->hands.random, legal.count)];
    *position = draughts_after(position, move);
    return true;
}

/* Holds the game to the moves that were meant, from ply `first` on; those of the computer are
 * NULL. After a failure the game goes on from where it should have been. */
static void judge(Run *run, int first, const DraughtsMove *const *meant, int count,
                  const DraughtsPosition *goal)
{
    Rig *rig = run->hands.rig;
    for (Millis end = rig->now + PATIENCE_MS;
         draughts_game_plies(game_of(run)) < first + count && rig->now < end;)
        rig_wait(rig, 20);
    const DraughtsGame *game = game_of(run);
    int played = draughts_game_plies(game) - first;
    int right = 0;
    for (; right < min_int(played, count); right++) {
        run->meant += meant[right] != NULL;
        if (meant[right] &&
            !draughts_move_equal(meant[right], draughts_game_move_at(game, first + right)))
            break;
    }
    bool unintended = played < 0 || played > count || right < min_int(played, count);
    if (right == count && !unintended)
        return;
    run->meant += right >= played && right < count;
    run->missed += right < count;
    run->unintended += unintended;
    rig_send(rig, (Event){.kind = EVENT_FINGERS_LOST});
    rig_start(rig, run->opponent, draughts_fen(goal).text);
}

/* Nobody goes on once the game is seen to be over. */
static bool may_end_in_draw(const Run *run)
{
    return draughts_game_counts(game_of(run)).quiet_plies + 1 >=
           draughts_game_draw_after(game_of(run));
}

/* One move, or two between which the players need not wait for each other. */
static void play_between_two(Run *run)
{
    DraughtsPosition position = *draughts_game_position(game_of(run));
    DraughtsMove moves[2];
    int count = 0;
    int most = 1 + (!may_end_in_draw(run) && hands_chance(&run->hands, 50));
    for (; count < most && choose_move(run, &position, &moves[count]); count++)
        hands_make_move(&run->hands, &moves[count]);
    if (hands_chance(&run->hands, 10))
        hands_lay_palm(&run->hands);
    int first = draughts_game_plies(game_of(run));
    hands_send(&run->hands);
    judge(run, first, (const DraughtsMove *[]){moves, moves + 1}, count, &position);
}

/* The computer's reply is worked out beforehand, so that a piece can be taken up ahead of it. */
static void play_the_computer(Run *run)
{
    Rig *rig = run->hands.rig;
    DraughtsPosition position = *draughts_game_position(game_of(run));
    int first = draughts_game_plies(game_of(run));
    Question question = ui_effects(rig->ui).question;
    bool early = question.id && !may_end_in_draw(run) && hands_chance(&run->hands, 30);
    if (question.id) {
        Answer answer = question_answer(&question);
        position = draughts_after(&position, &answer.move);
        rig_send(rig, (Event){.kind = EVENT_ANSWER, .answer = answer});
    }
    DraughtsMove move;
    if (question.id && (!early || !draughts_can_move(&position)))
        rig_wait(rig, REPLY_MS);
    if (draughts_game_is_over(game_of(run)) || !choose_move(run, &position, &move))
        return;
    if (early)
        hands_make_early_move(&run->hands, &move, rig->now + REPLY_MS);
    else
        hands_make_move(&run->hands, &move);
    if (hands_chance(&run->hands, 10))
        hands_lay_palm(&run->hands);
    hands_send(&run->hands);
    int replies = question.id != 0;
    judge(run, first, &(const DraughtsMove *[]){NULL, &move}[!replies], 1 + replies, &position);
}

static void play_game(Run *run, int number)
{
    int panel = number % COUNT(PANELS);
    Rig *rig = rig_open(PANELS[panel].settings, PANELS[panel].width, PANELS[panel].height);
    rig->skips_damage_check = rig->computer_is_silent = true;
    run->hands =
        (Hands){.rig = rig,
                .random = run->hands.random,
                .pixels_per_mm = hypotf((float)PANELS[panel].width, (float)PANELS[panel].height) /
                                 (25.4F * PANELS[panel].inches)};
    run->opponent = number % 3 ? "two" : "easy";
    rig_press(rig, "aids still cancel"); /* animations would only cost time */
    rig_wait(rig, 1000);
    rig_start(rig, run->opponent, NULL);
    for (long end = run->meant + LONGEST_GAME;
         run->meant < end && !draughts_game_is_over(game_of(run));)
        (number % 3 ? play_between_two : play_the_computer)(run);
}

TEST(nearly_every_move_is_played_at_the_first_try_and_no_other_is)
{
    static Run run;
    run.hands.random.state = (uint64_t)number_from_environment("HANDS_SEED", 1);
    long games = number_from_environment("HANDS_GAMES", USUAL_GAMES);
    for (int game = 0; game < games; game++)
        play_game(&run, game);
    printf("%ld games, %ld moves meant, %.3f%% played at the first try, %ld unintended\n", games,
           run.meant, 100 - 100.0 * (double)run.missed / (double)run.meant, run.unintended);
    assert_true(run.meant > 30 * games);
    assert_true(run.missed * 1000 <= run.meant);
    assert_int_equal(run.unintended, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_every_move_is_played_at_the_first_try_and_no_other_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
