/* The course of a game: people's moves, the computer's, and the clock. */
#include "ui/screens/game/play.h"

#include "ui/input/limits.h"

enum {
    COMPUTER_PAUSE_MS = 500,
    READING_PAUSE_MS = 1500, /* more, while the notice has something new to be read */
    COMPUTER_STEP_MS = 420,
    COMPUTER_JUMP_MS = 480,
    RESULT_PAUSE_MS = 350,
};

static CheckersSide turn(const Play *play)
{
    return checkers_game_position(play->game)->turn;
}

bool play_is_computer(const Play *play, CheckersSide side)
{
    return play->pairing.computer && side != play->pairing.near;
}

CheckersSide play_side_at(const Play *play, SeatId seat)
{
    return seat == play->pairing.seat ? play->pairing.near : checkers_opponent(play->pairing.near);
}

SeatId play_seat_of(const Play *play, CheckersSide side)
{
    bool opposite = play->two_seats && side != play->pairing.near;
    return opposite ? other_seat(play->pairing.seat) : play->pairing.seat;
}

void play_ask_computer(Play *play, bool offers_draw, Millis now)
{
    Millis pause = COMPUTER_PAUSE_MS + (play->remark.kind != REMARK_NONE ? READING_PAUSE_MS : 0);
    play->hint = (Hint){0};
    play->computer = (Computer){
        .question = dealer_question(play->dealer, offers_draw ? QUESTION_DRAW : QUESTION_MOVE,
                                    checkers_request(play->game, play->pairing.level, 0)),
        .not_before = later_of(now, motion_glides_end(&play->board.motion)) + pause};
    play->computer.question.side = checkers_opponent(play->pairing.near);
}

/* Brings all else into line with the game. A question about the old position lapses. */
static void follow(Play *play, Millis now)
{
    bool over = checkers_game_is_over(play->game);
    bool computer_to_move = !over && play_is_computer(play, turn(play));
    bool in_move = play->board.shown.held && !checkers_entry_is_complete(&play->board.entry);
    board_set_position(&play->board, checkers_game_position(play->game),
                       over               ? BOARD_LOCKED
                       : computer_to_move ? BOARD_WAITING
                                          : BOARD_OPEN,
                       now);
    play->computer = (Computer){0};
    play->hint = (Hint){0};
    if (computer_to_move)
        play_ask_computer(play, false, now);
    game_clock_stop(&play->clock, now);
    /* A person cannot think about the computer's move before it has been shown. */
    Millis shown = play->pairing.computer ? motion_glides_end(&play->board.motion) : now;
    if (play->board.access == BOARD_OPEN && checkers_game_plies(play->game) > 0)
        game_clock_run(&play->clock, turn(play), later_of(now, shown));
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (play->dialogs[seat] >= DIALOG_RESULT)
            play->dialogs[seat] = DIALOG_NONE;
    if (over) {
        Millis settled = motion_end(&play->board.motion);
        play->result_at = settled > now ? settled + RESULT_PAUSE_MS : now;
        play->guarded_until[SEAT_NEAR] = play->guarded_until[SEAT_FAR] =
            play->result_at + (in_move ? GUARD_IN_MOVE_MS : GUARD_MS);
        play->dialogs[play_seat_of(play, CHECKERS_RED)] = DIALOG_RESULT;
        play->dialogs[play_seat_of(play, CHECKERS_WHITE)] = DIALOG_RESULT;
    }
}

void play_follow_game(Play *play, Millis now)
{
    follow(play, now);
    play->dealer->changes++;
    if (checkers_game_is_over(play->game))
        cues_add(&play->cues, SOUND_RESULT, play->result_at);
}

void play_end(Play *play)
{
    if (play->game)
        play->dealer->changes++;
    checkers_game_free(play->game);
    *play = (Play){0};
}

void play_load(Play *play, const SavedGame *saved, Dealer *dealer)
{
    play_end(play);
    *play = (Play){.pairing = saved->pairing,
                   .game = saved->game,
                   .series = saved->series,
                   .counts = saved->counted,
                   .clock = {.used = saved->choices.clock_minutes > 0,
                             .left_ms = {saved->clock_ms[0], saved->clock_ms[1]}},
                   .dealer = dealer};
}

SavedGame play_saved(const Play *play, const Choices *choices)
{
    return (SavedGame){.game = play->game,
                       .pairing = play->pairing,
                       .choices = *choices,
                       .series = play->series,
                       .clock_ms = {play->clock.left_ms[0], play->clock.left_ms[1]},
                       .counted = play->counts};
}

SavedGame play_hand_over(Play *play, const Choices *choices, Millis now)
{
    game_clock_stop(&play->clock, now);
    SavedGame saved = play_saved(play, choices);
    *play = (Play){0};
    return saved;
}

static void interrupt(Play *play, Millis now)
{
    game_clock_stop(&play->clock, now);
    play->board = (Board){0};
    play->cues = (Cues){0};
    play->remark = (Remark){0};
    play->dialogs[SEAT_NEAR] = play->dialogs[SEAT_FAR] = DIALOG_NONE;
}

void play_resume(Play *play, bool at_table, Millis now)
{
    interrupt(play, now);
    play->two_seats = at_table && !play->pairing.computer;
    if (!at_table)
        play->pairing.seat = SEAT_NEAR;
    follow(play, now);
}

static void make_move(Play *play, CheckersMove move, Millis now)
{
    bool crowned_in_jump =
        move.captured && checkers_move_crowns(checkers_game_position(play->game), &move);
    if (!checkers_game_play(play->game, &move))
        play->board.motion = (Motion){0};
    play->remark = (Remark){.kind = crowned_in_jump ? REMARK_CROWNED : REMARK_NONE, .at = now};
    play_follow_game(play, now);
}

static void remark_on_refusal(Play *play, CheckersRefusal refusal, Millis now)
{
    bool out_of_turn = refusal == CHECKERS_REFUSED_NOT_YOUR_TURN;
    /* Someone who tries to jump on with a new king needs that rule, not whose turn it is. */
    bool jumping_on = out_of_turn && play->remark.kind == REMARK_CROWNED;
    play->remark = (Remark){jumping_on ? REMARK_CROWNED : REMARK_REFUSAL, refusal, now,
                            out_of_turn && play->two_seats};
}

/* A piece may have been dropped in time, which is known only once its contact has not returned. */
static Millis time_is_called_at(const Play *play)
{
    Millis falls_at = game_clock_falls_at(&play->clock);
    return falls_at != NEVER && play->board.carrier.contact ? falls_at + DROPOUT_MS : falls_at;
}

static void lose_on_time(Play *play, Millis now)
{
    checkers_game_lose_on_time(play->game, play->clock.side);
    play->board.motion = (Motion){0};
    play_follow_game(play, now);
}

/* A tap on a finished board brings the result back. */
static Reply touch_finished_board(Play *play, const BoardPlace *place, const Gesture *gesture)
{
    SeatId seat = play->pairing.seat;
    if (play->two_seats && gesture->at.y < rect_centre(place->outer).y)
        seat = other_seat(seat);
    if (gesture->kind != GESTURE_TAP || !rect_contains(place->outer, gesture->at) ||
        play->dialogs[seat] != DIALOG_NONE)
        return REPLY_IGNORED;
    play->dialogs[seat] = DIALOG_RESULT;
    return REPLY_ACTED;
}

Reply play_touch(Play *play, const BoardPlace *place, const Gesture *gesture)
{
    if (gesture->made_at >= game_clock_falls_at(&play->clock))
        lose_on_time(play, gesture->time);
    if (checkers_game_is_over(play->game))
        return touch_finished_board(play, place, gesture);
    if (play->hint.replay.running) { /* a touch brings the game back */
        play->hint.replay.running = gesture->kind != GESTURE_TAP && gesture->kind != GESTURE_DRAG;
        return REPLY_IGNORED;
    }
    Touch touch = board_touch(&play->board, place, gesture);
    if (touch.kind == TOUCH_HOPPED || touch.kind == TOUCH_MOVED)
        cues_follow(&play->cues, &play->board.motion);
    if (touch.kind == TOUCH_MOVED) {
        play->counts = true;
        game_clock_stop(&play->clock, gesture->made_at);
        make_move(play, play->board.entry.move, gesture->time);
    } else if (touch.kind == TOUCH_REFUSED) {
        remark_on_refusal(play, touch.refusal, gesture->time);
    } else if (touch.kind != TOUCH_NOTHING) {
        play->remark = (Remark){0};
    }
    return touch.reply;
}

void play_hear(Play *play, const Answer *answer)
{
    hint_hear(&play->hint, answer);
    if (answer->id && answer->id == play->computer.question.id) {
        play->computer.answered = true;
        play->computer.answer = *answer;
    }
}

static void act_on_answer(Play *play, Millis now)
{
    const Computer *computer = &play->computer;
    const CheckersPosition *position = checkers_game_position(play->game);
    CheckersMove move = computer->answer.move;
    if (computer->question.kind == QUESTION_DRAW && computer->answer.accepts_draw) {
        checkers_game_agree_draw(play->game);
        play_follow_game(play, now);
    } else if (computer->question.kind == QUESTION_DRAW) {
        play->remark = (Remark){.kind = REMARK_DRAW_DECLINED, .at = now};
        play->computer = (Computer){0};
        if (play_is_computer(play, turn(play)))
            play_ask_computer(play, false, now);
    } else if (!checkers_move_is_legal(position, &move)) {
        play_ask_computer(play, false, now);
    } else {
        motion_play(
            &play->board.motion, position, &move,
            (Glide){.start = now, .hop_ms = move.captured ? COMPUTER_JUMP_MS : COMPUTER_STEP_MS});
        cues_follow(&play->cues, &play->board.motion);
        Board waiting = play->board;
        make_move(play, move, now);
        CheckersRefusal refusal = board_keep_early_piece(&play->board, &waiting, now);
        if (refusal != CHECKERS_ALLOWED)
            remark_on_refusal(play, refusal, motion_glides_end(&play->board.motion));
    }
}

void play_tick(Play *play, Millis now)
{
    if (now >= time_is_called_at(play))
        lose_on_time(play, now);
    replay_tick(&play->hint.replay, &play->hint.board, now);
    if (play->computer.answered && now >= play->computer.not_before)
        act_on_answer(play, now);
}

Effects play_effects(const Play *play)
{
    const Computer *computer = &play->computer;
    Effects effects = {
        .question = play->hint.question,
        .needs_master = play->hint.question.id ||
                        (play->pairing.computer && play->pairing.level == CHECKERS_MASTER),
        .wake_at = earlier_of(time_is_called_at(play), replay_due_at(&play->hint.replay))};
    effects.wake_at = earlier_of(effects.wake_at, cues_next_at(&play->cues));
    if (computer->answered)
        effects.wake_at = earlier_of(effects.wake_at, computer->not_before);
    else if (computer->question.id)
        effects.question = computer->question;
    return effects;
}

int play_captures(const Play *play, CheckersSide side)
{
    CheckersSide prey = checkers_opponent(side);
    return checkers_count(checkers_game_position_at(play->game, 0)->pieces[prey]) -
           checkers_count(checkers_entry_board(&play->board.entry).pieces[prey]);
}

Series play_series(const Play *play)
{
    CheckersOutcome outcome = checkers_game_result(play->game).outcome;
    Series series = play->series;
    series.wins[CHECKERS_RED] += outcome == CHECKERS_RED_WINS;
    series.wins[CHECKERS_WHITE] += outcome == CHECKERS_WHITE_WINS;
    series.draws += outcome == CHECKERS_DRAW;
    return series;
}
