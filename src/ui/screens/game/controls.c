/* What the game screen's buttons do. */
#include "ui/screens/game/game.h"

#include "ui/input/limits.h"

enum { UNDO_MS = 240 };

bool play_undoes_reply(const Play *play, SeatId seat)
{
    return play_seat_has_side(play) && !draughts_game_ended_by_players(play->game) &&
           draughts_game_position(play->game)->turn == pairing_side_at(play->pairing, seat);
}

/* Undo goes back to the last move made from this seat; negative if there is none. */
static int ply_to_return_to(const Play *play, SeatId seat)
{
    return draughts_game_plies(play->game) - 1 - play_undoes_reply(play, seat);
}

static bool is_movers_seat(const Play *play, SeatId seat)
{
    return play_seat_of(play, play->board.entry.position.turn) == seat;
}

bool play_can_hint(const Play *play, SeatId seat)
{
    return play->board.access == BOARD_OPEN && !play->computer.question.id &&
           is_movers_seat(play, seat) && !draughts_entry_has_hopped(&play->board.entry);
}

bool play_can_undo(const Play *play, SeatId seat)
{
    if (draughts_entry_has_hopped(&play->board.entry))
        return is_movers_seat(play, seat);
    return draughts_game_ended_by_players(play->game) || ply_to_return_to(play, seat) >= 0;
}

static void glide_back(Play *play, const DraughtsPosition *before, const DraughtsMove *move,
                       Millis now)
{
    Glide glide = {.piece = piece_on(before, draughts_move_from(move)),
                   .route.length = move->length,
                   .start = now,
                   .hop_ms = max_int(UNDO_MS / (move->length - 1), 1)};
    for (int i = 0; i < move->length; i++)
        glide.route.path[i] = move->path[move->length - 1 - i];
    motion_return(&play->board.motion, glide);
}

/* Whoever's move is taken back keeps the time that they have spent, and their opponent does not. */
static void give_time_back(Play *play, int ply, Millis now)
{
    GameClock *clock = &play->clock;
    CheckersSide asker = draughts_game_position_at(play->game, ply)->turn;
    CheckersSide other = checkers_opponent(asker);
    game_clock_stop(clock, now);
    clock->left_ms[other] = clock->turn_start_ms[other];
    if (ply > 0)
        game_clock_remove_increment(clock, asker);
}

static void undo(Play *play, SeatId seat, Millis now)
{
    const DraughtsEntry *entry = &play->board.entry;
    play->board.motion = (Motion){0};
    play->board.cues = (Cues){0};
    if (draughts_entry_has_hopped(entry)) {
        glide_back(play, &entry->position, &entry->move, now);
    } else if (draughts_game_ended_by_players(play->game)) {
        if (draughts_game_result(play->game).reason == CHECKERS_BY_TIME)
            play->clock.left_ms[entry->position.turn] = TIME_AFTER_UNDO_MS;
        visit_undo(play->visit);
    } else {
        int target = max_int(ply_to_return_to(play, seat), 0);
        give_time_back(play, target, now);
        for (int ply = draughts_game_plies(play->game) - 1; ply >= target; ply--) {
            glide_back(play, draughts_game_position_at(play->game, ply),
                       draughts_game_move_at(play->game, ply), now);
            visit_undo(play->visit);
        }
    }
    play->remark = (Remark){0};
    play_game_changed(play, now);
}

static void ask_consent(Play *play, SeatId asker, GameDialog question, Millis now)
{
    bool in_move = play->board.shown.held && is_movers_seat(play, other_seat(asker));
    play_show_dialog(play, asker, DIALOG_WAITING, 0);
    play_show_dialog(play, other_seat(asker), (int)question,
                     now + (in_move ? GUARD_IN_MOVE_MS : GUARD_MS));
}

static void give_hint(Play *play, Millis now)
{
    play->remark = (Remark){0};
    CheckersRequest request = checkers_request(play->game, CHECKERS_MASTER, 0);
    if (!hint_take_forethought(&play->hint, play->forethought, &request.position))
        hint_press(&play->hint, play->requests, &request, NULL, now);
    play->keeps_master = true;
    visit_note_aid(play->visit);
}

/* A game for two on the clock is a contest, in which a hint is not one player's to take. */
static void hint(Play *play, SeatId seat, bool is_agreed, Millis now)
{
    bool has_begun = play->hint.step != HINT_NONE || play->hint.question.id;
    if (is_agreed || has_begun || play->pairing.computer || !play->clock.used)
        give_hint(play, now);
    else if (play->two_seats)
        ask_consent(play, seat, DIALOG_ALLOW_HINT, now);
    else
        play_show_dialog(play, seat, DIALOG_HINT, 0);
}

static void answer_request(Play *play, SeatId seat, GameDialog question, bool yes, Millis now)
{
    if (!yes) {
        play->remark = (Remark){.kind = REMARK_REQUEST_DECLINED,
                                .at = now,
                                .for_waiting_player = is_movers_seat(play, seat)};
    } else if (question == DIALOG_ALLOW_UNDO) {
        board_pick(&play->board, 0, now);
        undo(play, other_seat(seat), now);
    } else if (question == DIALOG_ALLOW_HINT) {
        give_hint(play, now);
    } else if (question == DIALOG_ACCEPT_END) {
        requests_open_screen(play->requests, SCREEN_HOME);
    } else if (visit_agree_draw(play->visit)) {
        play_game_changed(play, now);
    }
}

/* The shell makes the choices after this, so the game is set up again at the next tick. */
static void choose(Play *play, Action action, SeatId seat)
{
    if (action.kind == ACTION_SWAP_COLOURS)
        visit_swap_colours(play->visit);
    if (action.kind == ACTION_CHOOSE_MATCH)
        visit_choose_match(play->visit, action.value);
    if (action.kind == ACTION_PICK_OPENING) {
        visit_drop_game(play->visit);
        requests_open(play->requests, (ScreenOpening){SCREEN_LIBRARY, FOR_AN_OPENING, seat});
    }
    play->must_set_up |= action.kind == ACTION_SWAP_COLOURS || action.kind == ACTION_CHOOSE_MATCH ||

                         (action.kind >= ACTION_CHOOSE_CLOCK && action.kind <= ACTION_NEXT_ODDS);
}

/* False if the action is not about who plays next. */
static bool line_up(Play *play, Action action, SeatId seat)
{
    if (action.kind == ACTION_REMATCH) {
        visit_start_rematch(play->visit);
    } else if (action.kind == ACTION_PLAY_NEXT) {
        visit_choose_side(play->visit, play->pairing.near);
        visit_play_computer(play->visit, (CheckersLevel)action.value, seat);
    } else if (action.kind == ACTION_NEXT_PLAYER) {
        visit_start_with_next_player(play->visit);
    } else if (action.kind == ACTION_JOIN_QUEUE) {
        visit_join_queue(play->visit);
    } else if (action.kind == ACTION_LEAVE_QUEUE) {
        visit_leave_queue(play->visit, action.value);
    } else {
        return false;
    }
    return true;
}

static void draw(Play *play, SeatId seat, Millis now)
{
    play->remark = (Remark){0};
    bool at_once = !play->two_seats && !play->pairing.computer; /* both have read the one dialog */
    if (visit_claim_draw(play->visit) || (at_once && visit_agree_draw(play->visit)))
        play_game_changed(play, now);
    else if (play->two_seats)
        ask_consent(play, seat, DIALOG_ACCEPT_DRAW, now);
    else if (play->pairing.computer)
        play_ask_computer(play, true, now);
}

static void pause_game(Play *play, bool paused)
{
    visit_pause_clock(play->visit, paused);
    for (CheckersSide side = CHECKERS_RED; side <= CHECKERS_WHITE; side++)
        play_show_dialog(play, play_seat_of(play, side), paused ? DIALOG_PAUSED : NO_DIALOG, 0);
}

void play_act(void *state, Action action, SeatId seat, Millis now)
{
    Play *play = state;
    GameDialog was_open = (GameDialog)play_dialog(play, seat);
    if (!play->two_seats)
        board_release(&play->board, now);
    if (was_open >= DIALOG_WAITING) /* a request ends for both seats together */
        play_show_dialog(play, other_seat(seat), NO_DIALOG, 0);
    bool stays_open = was_open == DIALOG_QUEUE || was_open == DIALOG_MATCH;
    if ((action.kind >= ACTION_OWN && !stays_open) || was_open >= DIALOG_WAITING)
        play_show_dialog(play, seat, NO_DIALOG, 0);
    preview_stop(&play->hint.preview);
    bool own_hops = draughts_entry_has_hopped(&play->board.entry);
    if (action.kind == ACTION_UNDO && play->two_seats && !own_hops) {
        ask_consent(play, seat, DIALOG_ALLOW_UNDO, now);
    } else if (action.kind == ACTION_UNDO) {
        undo(play, seat, now);
    } else if (action.kind == ACTION_HINT) {
        hint(play, seat, action.value, now);
    } else if (action.kind == ACTION_ASK_TO_END) {
        ask_consent(play, seat, DIALOG_ACCEPT_END, now);
    } else if (action.kind == ACTION_CONSENT) {
        answer_request(play, seat, was_open, action.value, now);
    } else if (action.kind == ACTION_DRAW) {
        draw(play, seat, now);
    } else if (action.kind == ACTION_RESIGN) {
        visit_resign(play->visit, (CheckersSide)action.value);
        play->board.motion = (Motion){0};
        play_game_changed(play, now);
    } else if (action.kind == ACTION_PAUSE) {
        board_release(&play->board, now);
        pause_game(play, action.value);
    } else if (action.kind == ACTION_OPEN_SCREEN + SCREEN_CLUB) {
        /* Stored, so that the clock waits for the players after a power cut too. */
        visit_pause_clock(play->visit, play->clock.running);
    } else if (action.kind == ACTION_OPEN_DIALOG && action.value == DIALOG_TAKE_HOME) {
        GameRecord record = visit_game_record(play->visit);
        take_home_make(&play->take_home, &record, play->venue->settings.venue,
                       LANGUAGES[play->visit->choices.languages[seat]]);
    } else if (!line_up(play, action, seat) && play_can_set_up(play)) {
        choose(play, action, seat);
    }
    play->result_guarded_until[seat] = 0; /* the player asked for it, so no stray touch is likely */
    if (!play->requests->is_leaving)
        play_update_clock(play, now);
}
