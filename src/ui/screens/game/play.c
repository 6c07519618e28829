/* The course of a game: people's moves, the computer's, and the clock. */
#include "ui/screens/game/game.h"

#include "checkers/engine.h"
#include "ui/input/limits.h"

enum {
    COMPUTER_PAUSE_MS = 500,
    READING_PAUSE_MS = 1500, /* more, while the notice has something new to be read */
    COMPUTER_STEP_MS = 420,
    COMPUTER_JUMP_MS = 480,
    RESULT_PAUSE_MS = 350,
    HESITATION_MS = 7000,
};

static CheckersSide turn(const Play *play)
{
    return draughts_game_position(play->game)->turn;
}

bool play_is_computer(const Play *play, CheckersSide side)
{
    return play->pairing.computer && side != play->pairing.near;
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
        .question = requests_question(play->requests, offers_draw ? QUESTION_DRAW : QUESTION_MOVE,
                                      checkers_request(play->game, play->pairing.level, 0)),
        .not_before = later_of(now, motion_glides_end(&play->board.motion)) + pause};
    play->computer.question.request.skill = play->visit->progress.skill;
    play->computer.question.side = checkers_opponent(play->pairing.near);
}

void play_show_dialog(Play *play, SeatId seat, int dialog, Millis guarded_until)
{
    visit_close_overlays(play->visit, seat);
    if (dialog != NO_DIALOG)
        visit_push_overlay(play->visit, seat,
                           (Overlay){.which = dialog, .guarded_until = guarded_until});
}

int play_dialog(const Play *play, SeatId seat)
{
    return overlays_dialog(&play->visit->overlays[seat]);
}

static void stop_clock(Play *play, Millis now)
{
    game_clock_stop(&play->clock, now);
    visit_set_clocks(play->visit, play->clock.left_ms);
}

void play_update_clock(Play *play, Millis now)
{
    stop_clock(play, now);
    bool is_asked =
        play->two_seats && play_dialog(play, play_seat_of(play, turn(play))) > DIALOG_WAITING;
    /* A person cannot think about the computer's move before it has been shown. */
    Millis shown = play->pairing.computer ? motion_glides_end(&play->board.motion) : now;
    if (play->board.access == BOARD_OPEN && draughts_game_plies(play->game) > 0 && !is_asked &&
        !play->visit->game.clock_paused)
        game_clock_run(&play->clock, turn(play), later_of(now, shown));
}

bool play_is_won_by_person(const Play *play)
{
    CheckersOutcome outcome = draughts_game_result(play->game).outcome;
    return outcome == checkers_win_for(play->pairing.near) ||
           (!play->pairing.computer &&
            outcome == checkers_win_for(checkers_opponent(play->pairing.near)));
}

bool play_seat_has_won(const Play *play, SeatId seat)
{
    return play_seat_has_side(play) ? draughts_game_result(play->game).outcome ==
                                          checkers_win_for(pairing_side_at(play->pairing, seat))
                                    : play_is_won_by_person(play);
}

bool play_has_newcomer(const Play *play)
{
    int rung = play->pairing.computer ? checkers_level_rung(play->pairing.level) : 0;
    return play->visit->progress.moves < EXPERIENCED_MOVES && play->has_usual_start &&
           draughts_game_plies(play->game) < 2 * EXPERIENCED_MOVES && !play->clock.used &&
           !play_is_match(play) && !play->visit->choices.random_opening &&
           rung <= checkers_level_rung(CHECKERS_EASY);
}

/* The hand shows how a move is made, not which is best: one from the middle of the board. */
static void plan_hand(Play *play, Millis now)
{
    DraughtsMoveList legal;
    play->hand_at = NEVER;
    if (play->board.access != BOARD_OPEN || !play_has_newcomer(play) ||
        !draughts_legal_moves(draughts_game_position(play->game), &legal))
        return;
    play->shown_move = legal.moves[legal.count / 2];
    play->hand_at = later_of(now, motion_end(&play->board.motion)) + HESITATION_MS;
}

int play_rung_played_like(const Play *play)
{
    CheckersSkill skill = visit_skill(play->visit);
    bool judged = play->pairing.computer && play->pairing.level == CHECKERS_ADAPTIVE &&
                  draughts_game_is_over(play->game) &&
                  draughts_game_result(play->game).outcome !=
                      checkers_win_for(checkers_opponent(play->pairing.near));
    /* The rungs above Hard are told apart well enough to play by, but not to name. */
    return judged ? min_int(checkers_skill_rung(&skill), checkers_level_rung(CHECKERS_HARD)) : 0;
}

bool play_can_set_up(const Play *play)
{
    const SavedGame *saved = &play->visit->game;
    bool has_terms = play_is_match(play) && series_played(saved->series);
    return play->has_usual_start && !saved->counted && !has_terms &&
           !draughts_game_is_over(play->game);
}

static bool is_set_up_dialog(int dialog)
{
    return dialog == DIALOG_CLOCK || dialog == DIALOG_ODDS || dialog == DIALOG_MATCH;
}

static bool keeps_master(const Play *play)
{
    return play->keeps_master ||
           (play->pairing.computer && checkers_level_needs_master(play->pairing.level));
}

static void think_ahead(Play *play, Millis now)
{
    const Settings *settings = &play->venue->settings;
    bool is_persons_turn = play->board.access == BOARD_OPEN;
    ForethoughtAims aims = {.hint = is_persons_turn && settings->hints && !play_is_match(play),
                            .review = settings->review,
                            .reply = is_persons_turn && play->pairing.computer &&
                                     play->pairing.level == CHECKERS_MASTER};
    forethought_begin(play->forethought, play->game, aims, keeps_master(play), now);
}

/* Also drops any question to the computer about the old position. */
static void sync_with_game(Play *play, Millis now)
{
    bool over = draughts_game_is_over(play->game);
    bool computer_to_move = !over && play_is_computer(play, turn(play));
    bool in_move = play->board.shown.held && !draughts_entry_is_complete(&play->board.entry);
    board_set_position(&play->board, draughts_game_position(play->game),
                       over               ? BOARD_LOCKED
                       : computer_to_move ? BOARD_WAITING
                                          : BOARD_OPEN,
                       now);
    play->computer = (Computer){0};
    play->hint = (Hint){0};
    play->comment = comment_on_game(play);
    if (computer_to_move)
        play_ask_computer(play, false, now);
    plan_hand(play, now);
    play->keeps_master &= !over;
    think_ahead(play, now);
    if (over)
        visit_pause_clock(play->visit, false);
    play->celebrated_at = NEVER;
    Millis settled = motion_end(&play->board.motion);
    play->result_at = over && settled > now ? settled + RESULT_PAUSE_MS : now;
    for (CheckersSide side = CHECKERS_RED; side <= CHECKERS_WHITE; side++) {
        SeatId seat = play_seat_of(play, side);
        if (play->visit->game.clock_paused)
            play_show_dialog(play, seat, DIALOG_PAUSED, 0);
        else if (over || play_dialog(play, seat) >= DIALOG_PAUSED ||
                 (is_set_up_dialog(play_dialog(play, seat)) && !play_can_set_up(play)))
            play_show_dialog(play, seat, NO_DIALOG, 0);
        play->result_guarded_until[seat] =
            play->result_at + (in_move ? GUARD_IN_MOVE_MS : GUARD_MS);
    }
    play_update_clock(play, now);
    play->clock.turn_start_ms[turn(play)] = play->clock.left_ms[turn(play)];
}

void play_game_changed(Play *play, Millis now)
{
    sync_with_game(play, now);
    bool won = play_is_won_by_person(play);
    play->celebrated_at = won ? play->result_at : NEVER;
    if (draughts_game_is_over(play->game))
        cues_add(&play->board.cues, won ? SOUND_WIN : SOUND_RESULT, play->result_at);
}

static void take_up_game(Play *play, const Venue *venue, Visit *visit, Requests *requests,
                         Millis now)
{
    const SavedGame *saved = &visit->game;
    bool at_table = venue->settings.layout == LAYOUT_TABLE;
    if (!at_table)
        visit_seat_game(visit, SEAT_NEAR);
    *play = (Play){.venue = venue,
                   .visit = visit,
                   .requests = requests,
                   .forethought = play->forethought,
                   .pairing = saved->pairing,
                   .game = visit_game(visit),
                   .variant = draughts_game_position(visit_game(visit))->variant,
                   .two_seats = at_table && !saved->pairing.computer,
                   .clock = {.used = visit->choices.clock_minutes > 0,
                             .left_ms = {saved->clock_ms[0], saved->clock_ms[1]},
                             .turn_start_ms = {saved->clock_ms[0], saved->clock_ms[1]},
                             .increment_ms = 1000 * visit->choices.clock_increment}};
    DraughtsPosition usual = game_start_position(&visit->choices);
    play->has_usual_start =
        visit->choices.random_opening ||
        draughts_position_equal(&usual, draughts_game_position_at(play->game, 0));
    play->has_opening =
        checkers_opening_moves(draughts_game_position_at(play->game, 0), play->opening);
    sync_with_game(play, now);
    play->result_guarded_until[SEAT_NEAR] = play->result_guarded_until[SEAT_FAR] = 0;
}

bool play_open(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    ((Play *)state)->forethought = &context->forethought;
    take_up_game(state, &context->venue, &context->visit, &context->requests, now);
    return true;
}

void play_close(void *state, Millis now)
{
    Play *play = state;
    forethought_rest(play->forethought);
    if (play->game == visit_game(play->visit)) /* else the next has taken its place */
        stop_clock(play, now);
}

/* Whether it is a jump that the rules cut short on the far row. */
static bool is_ended_by_crowning(const DraughtsPosition *before, const DraughtsMove *move)
{
    DraughtsEntry entry = {*before, *move};
    return move->captured && draughts_entry_pick(&entry, draughts_move_to(move)) ==
                                 DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE;
}

static void make_move(Play *play, DraughtsMove move, Millis now)
{
    bool crowned_in_jump = is_ended_by_crowning(draughts_game_position(play->game), &move);
    if (!visit_play_move(play->visit, &move))
        play->board.motion = (Motion){0};
    play->remark = (Remark){.kind = crowned_in_jump ? REMARK_CROWNED : REMARK_NONE, .at = now};
    play_game_changed(play, now);
}

static void remark_on_refusal(Play *play, DraughtsRefusal refusal, Millis now)
{
    bool out_of_turn = refusal == DRAUGHTS_REFUSED_NOT_YOUR_TURN;
    /* Someone who tries to jump on with a new king needs that rule, not whose turn it is. */
    bool jumping_on = out_of_turn && play->remark.kind == REMARK_CROWNED;
    play->remark = (Remark){jumping_on ? REMARK_CROWNED : REMARK_REFUSAL, refusal, now,
                            out_of_turn && play->two_seats};
}

/* A drop is known only DROPOUT_MS after the finger lifts, so a dragged piece gets that long. */
static Millis time_loss_due_at(const Play *play)
{
    Millis expires_at = game_clock_expires_at(&play->clock);
    return expires_at != NEVER && play->board.carrier.contact ? expires_at + DROPOUT_MS
                                                              : expires_at;
}

static void lose_on_time(Play *play, Millis now)
{
    visit_lose_on_time(play->visit, play->clock.side);
    play->board.motion = (Motion){0};
    play_game_changed(play, now);
}

InputResult play_touch(Play *play, const BoardPlace *place, const Gesture *gesture)
{
    if (gesture->made_at >= game_clock_expires_at(&play->clock))
        lose_on_time(play, gesture->time);
    if (play->visit->game.clock_paused)
        return INPUT_IGNORED;
    if (preview_intercepts(&play->hint.preview, gesture))
        return INPUT_IGNORED;
    Touch touch = board_touch(&play->board, place, gesture);
    if (touch.kind == TOUCH_MOVED) {
        visit_note_move(play->visit);
        game_clock_press(&play->clock, gesture->made_at);
        make_move(play, play->board.entry.move, gesture->time);
    } else if (touch.kind == TOUCH_REFUSED) {
        remark_on_refusal(play, touch.refusal, gesture->time);
    } else if (touch.kind != TOUCH_NOTHING) {
        play->remark = (Remark){0};
    }
    return touch.result;
}

void play_hear(void *state, const Answer *answer, Millis now)
{
    Play *play = state;
    hint_hear(&play->hint, answer);
    forethought_hear(play->forethought, answer, now);
    if (answer->id == play->computer.question.id) {
        play->computer.answered = true;
        play->computer.answer = *answer;
    }
}

static void act_on_answer(Play *play, Millis now)
{
    const Computer *computer = &play->computer;
    const DraughtsPosition *position = draughts_game_position(play->game);
    DraughtsMove move = computer->answer.move;
    if (computer->question.kind == QUESTION_DRAW && computer->answer.accepts_draw) {
        visit_agree_draw(play->visit);
        play_game_changed(play, now);
    } else if (computer->question.kind == QUESTION_DRAW) {
        play->remark = (Remark){.kind = REMARK_DRAW_DECLINED, .at = now};
        play->computer = (Computer){0};
        if (play_is_computer(play, turn(play)))
            play_ask_computer(play, false, now);
    } else if (!draughts_move_is_legal(position, &move)) {
        play_ask_computer(play, false, now);
    } else {
        motion_play_move(&play->board.motion, position, &move,
                         move.captured ? COMPUTER_JUMP_MS : COMPUTER_STEP_MS, now);
        cues_follow(&play->board.cues, &play->board.motion);
        visit_set_skill(play->visit, computer->answer.skill);
        Board waiting = play->board;
        make_move(play, move, now);
        DraughtsRefusal refusal = board_keep_early_piece(&play->board, &waiting, now);
        if (refusal != DRAUGHTS_ALLOWED)
            remark_on_refusal(play, refusal, motion_glides_end(&play->board.motion));
    }
}

void play_tick(void *state, Millis now)
{
    Play *play = state;
    if (play->must_set_up) {
        visit_set_up_again(play->visit);
        take_up_game(play, play->venue, play->visit, play->requests, now);
    }
    if (now >= time_loss_due_at(play))
        lose_on_time(play, now);
    preview_tick(&play->hint.preview, &play->board.cues, now);
    if (play->computer.answered && now >= play->computer.not_before)
        act_on_answer(play, now);
}

void play_status(const void *state, ScreenStatus *status)
{
    const Play *play = state;
    const Computer *computer = &play->computer;
    const Overlays *overlays = play->visit->overlays;
    /* With two seats, one may be thinking while the other has a menu open. */
    bool in_menu = !play->two_seats && !play->visit->game.clock_paused &&
                   (overlays[SEAT_NEAR].count || overlays[SEAT_FAR].count);
    *status = (ScreenStatus){
        .activity = draughts_game_is_over(play->game) || in_menu ? ACTIVITY_MENU : ACTIVITY_GAME,
        .seat = play_seat_of(play, turn(play)),
        .question = computer->question.id && !computer->answered ? &computer->question
                                                                 : &play->hint.question,
        .needs_master = keeps_master(play),
        .wake_at = earlier_of(time_loss_due_at(play), replay_due_at(&play->hint.preview.replay))};
    status->wake_at = earlier_of(status->wake_at, cues_next_at(&play->board.cues));
    if (computer->answered)
        status->wake_at = earlier_of(status->wake_at, computer->not_before);
}

int play_captures(const Play *play, CheckersSide side)
{
    CheckersSide opponent = checkers_opponent(side);
    return draughts_count(draughts_game_position_at(play->game, 0)->pieces[opponent]) -
           draughts_count(draughts_entry_board(&play->board.entry).pieces[opponent]);
}
