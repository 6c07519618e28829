/* The game screen's dialogs. */
#include "ui/screens/game/game.h"

#include "ui/coaching/badges.h"
#include "ui/pickers/pickers.h"
#include "ui/state/visit_badges.h"
#include "ui/state/visit_club.h"
#include "ui/words/opponents.h"

static const Action CLOSE = {ACTION_CLOSE, 0};

static Button cancel_button(const View *view)
{
    return (Button){"cancel", tr(view, "Keep playing"), ICON_NONE,
                    CLOSE,    .look = BUTTON_PRIMARY,   .role = ROLE_CANCEL};
}

static Dialog question(const View *view, const char *name, const char *title, const char *body,
                       const char *yes, Action action)
{
    Dialog dialog = dialog_question(view, name, title, body, yes, action);
    dialog.buttons[1] = cancel_button(view);
    return dialog;
}

static int list_game_entries(const View *view, const Play *play, Button *buttons)
{
    int count = 0;
    bool has_moves = draughts_game_plies(play->game) > 0;
    if (draughts_game_is_over(play->game)) {
        if (!play_is_match(play))
            buttons[count++] = game_undo_button(view, play);
        if (view->settings->take_home && has_moves)
            buttons[count++] = (Button){"take-home", tr(view, "Take it home"), ICON_CODE,
                                        .action = {ACTION_OPEN_DIALOG, DIALOG_TAKE_HOME}};
        return count;
    }

    buttons[count++] = game_home_button(view, play);
    buttons[count++] = (Button){"resign", tr(view, "Resign"), ICON_FLAG,
                                .action = {ACTION_OPEN_DIALOG, DIALOG_RESIGN}};
    buttons[count++] = !play->pairing.computer && play_can_set_up(play)
                           ? match_button(view, BUTTON_PLAIN)
                           : game_draw_button(view, play);
    return count;
}

static Dialog menu(const View *view, const Play *play)
{
    Button buttons[DIALOG_MAX_BUTTONS];
    int first = list_game_entries(view, play, buttons);
    int count = first;

    if (!play->pairing.computer && !play_is_match(play))
        buttons[count++] = (Button){"markers", tr(view, "Who is next?"), ICON_PLUS,
                                    .action = {ACTION_OPEN_DIALOG, DIALOG_QUEUE}};
    if (view->settings->club_night && visit_is_in_club_game(play->visit))
        buttons[count++] = (Button){"other-boards", tr(view, "Other boards"), ICON_BOARD,
                                    .action = open_screen(SCREEN_CLUB, CLUB_TO_ENTER)};
    if (visit_may_add_second_badge(play->visit) &&
        (!play->two_seats || view->canvas.owner != (int)play->visit->badges.seat))
        buttons[count++] = sign_in_button(view, TO_ADD_SECOND_BADGE, BUTTON_PLAIN);
    buttons[count++] = picker_button(view, PICKER_LANGUAGE);
    buttons[count++] = picker_button(view, PICKER_AIDS);
    if (view->settings->lessons)
        buttons[count++] = picker_button(view, PICKER_RULES);
    buttons[count++] = (Button){"cancel", tr(view, "Back to the game"), ICON_PLAY,
                                CLOSE,    .look = BUTTON_PRIMARY,       .role = ROLE_CANCEL};
    Dialog dialog = {.name = "menu", .title = tr(view, "Menu")};
    /* In the top row they are clear of the buttons that confirm them. */
    if (first)
        dialog_add_rows(&dialog, buttons, first, first);
    dialog_add_rows(&dialog, buttons + first, count - first, 2);
    return dialog;
}

static const char *end_question(const View *view, const Play *play)
{
    return play_is_match(play) ? tr(view, "End this match?") : tr(view, "End this game?");
}

/* At a table a game ends by a resignation, or when both agree. */
static Dialog leave(const View *view, const Play *play)
{
    Action resign = {ACTION_RESIGN,
                     (int)pairing_side_at(play->pairing, (SeatId)view->canvas.owner)};
    if (play->two_seats && play_is_match(play))
        return question(view, "leave", end_question(view, play), tr(view, "Do you both agree?"),
                        tr(view, "Ask to end it"), (Action){ACTION_ASK_TO_END, 0});
    if (play->two_seats)
        return (Dialog){
            .name = "leave",
            .title = tr(view, "End this game?"),
            .buttons = {{"ask-to-end", tr(view, "Ask to end it"), .action = {ACTION_ASK_TO_END, 0}},
                        {"resign", tr(view, "Resign"), .action = resign},
                        cancel_button(view)},
            .row_lengths = {2, 1}};
    return question(view, "leave", end_question(view, play),
                    play->pairing.computer ? tr(view, "You can then choose a new one.")
                                           : tr(view, "Do you both agree?"),
                    play->pairing.computer ? tr(view, "End the game") : tr(view, "We agree"),
                    open_screen(SCREEN_HOME, 0));
}

static void draw_queue(const View *view, const Queue *queue, const Rect *own)
{
    Layout layout;
    Box *column = dialog_begin(&layout, view, tr(view, "Who is next?"));
    add_text(column, "dialog-text",
             queue_waiting(queue)
                 ? tr(view, "The last animal is the newest. To leave, choose yours.")
                 : tr(view, "Put a marker down to play the winner."),
             (Words){.type = TYPE_BODY});
    Box *grid = add_grid(column, (BoxStyle){.across = 3});
    for (int place = 0; place < queue_waiting(queue); place++) {
        CheckersLevel marker = queue->people[PLAYERS + place].marker;
        add_button(grid, &(Button){"marker", opponent_name(view->language, marker),
                                   .action = {ACTION_LEAVE_QUEUE, place},
                                   .figure = face_figure(opponent_face(marker), MOOD_CALM)});
    }
    grid = add_grid(column, (BoxStyle){.across = 2});
    add_button(
        grid,
        &(Button){"add-marker", tr(view, "Add my marker"), ICON_PLUS,
                  .action = {queue->count < MAX_PEOPLE ? ACTION_JOIN_QUEUE : ACTION_NONE, 0}});
    add_button(grid, (Button[]){done_button(view)});
    dialog_draw(&layout, "markers", 78, own);
}

static Dialog resign(const View *view, const Play *play)
{
    const char *other_wins = play->pairing.computer
                                 ? tr(view, "The computer will win this game.")
                                 : tr(view, "The other player will win this game.");
    Action own = {ACTION_RESIGN, (int)pairing_side_at(play->pairing, (SeatId)view->canvas.owner)};
    if (play_seat_has_side(play))
        return question(view, "resign", tr(view, "Resign?"), other_wins, tr(view, "Resign"), own);
    return (Dialog){.name = "resign",
                    .title = tr(view, "Who resigns?"),
                    .body = other_wins,
                    .buttons = {{"resign-red", tr(view, "Red resigns"),
                                 .action = {ACTION_RESIGN, CHECKERS_RED}},
                                {"resign-white", tr(view, "White resigns"),
                                 .action = {ACTION_RESIGN, CHECKERS_WHITE}},
                                cancel_button(view)},
                    .row_lengths = {3}};
}

static Dialog draw(const View *view, const Play *play)
{
    Action action = {ACTION_DRAW, 0};
    DraughtsDraw claim = draughts_game_claim(play->game);
    if (claim.kind)
        return question(
            view, "draw", tr(view, "Claim a draw?"),
            claim.kind == DRAUGHTS_REPETITION
                ? tr(view, "The same position came up three times.")
                : tr(view, "There have been 40 moves each with no capture and only kings moving."),
            tr(view, "Claim a draw"), action);
    if (play_seat_has_side(play))
        return question(view, "draw", tr(view, "Offer a draw?"),
                        tr(view, "If it is accepted, nobody wins."), tr(view, "Offer a draw"),
                        action);
    return question(view, "draw", tr(view, "Agree to a draw?"),
                    tr(view, "If you both agree, nobody wins."), tr(view, "We agree"), action);
}

static Dialog consent(const View *view, const char *title, const char *body)
{
    return (Dialog){
        .name = "consent",
        .title = title,
        .body = body,
        .buttons = {{"accept", tr(view, "Yes"), ICON_TICK, .action = {ACTION_CONSENT, 1}},
                    {"decline", tr(view, "No"), ICON_CROSS, .action = {ACTION_CONSENT, 0}}},
        .row_lengths = {2}};
}

static Dialog contents(const View *view, const Play *play, GameDialog which)
{
    switch (which) {
    case DIALOG_RESIGN:
        return resign(view, play);
    case DIALOG_DRAW:
        return draw(view, play);
    case DIALOG_LEAVE:
        return leave(view, play);
    case DIALOG_HINT:
        return question(view, "hint", tr(view, "Allow a hint?"), tr(view, "Do you both agree?"),
                        tr(view, "We agree"), (Action){ACTION_HINT, 1});
    case DIALOG_PAUSED:
        return (Dialog){.name = "paused",
                        .title = tr(view, "Paused"),
                        .buttons = {{"cancel",
                                     tr(view, "Continue the game"),
                                     ICON_PLAY,
                                     {ACTION_PAUSE, 0},
                                     BUTTON_PRIMARY,
                                     .role = ROLE_CANCEL}},
                        .row_lengths = {1}};
    case DIALOG_WAITING:
        return (Dialog){
            .name = "waiting",
            .title = tr(view, "Asking your opponent…"),
            .buttons = {{"cancel", tr(view, "Cancel"), .action = CLOSE, .role = ROLE_CANCEL}},
            .row_lengths = {1}};
    case DIALOG_ALLOW_UNDO:
        return consent(view, tr(view, "Allow an undo?"),
                       play_undoes_reply(play, other_seat((SeatId)view->canvas.owner))
                           ? tr(view, "Your opponent asks to go back one move each.")
                           : tr(view, "Your opponent asks to go back one step."));
    case DIALOG_ALLOW_HINT:
        return consent(view, tr(view, "Allow a hint?"), tr(view, "Your opponent asks for one."));
    case DIALOG_ACCEPT_END:
        return consent(view, end_question(view, play),
                       tr(view, "Your opponent would like to stop. Nobody wins."));
    case DIALOG_ACCEPT_DRAW:
        return consent(view, tr(view, "Agree to a draw?"),
                       tr(view, "Your opponent offers a draw."));
    default:
        return menu(view, play);
    }
}

void game_draw_dialog(const View *view, const void *state, const Overlay *overlay, const Rect *own)
{
    const Play *play = state;
    GameDialog which = (GameDialog)overlay->which;
    if (which == DIALOG_TAKE_HOME || which == DIALOG_TAKE_PDN) {
        take_home_draw(view, &play->take_home, which == DIALOG_TAKE_PDN,
                       (Action){ACTION_OPEN_DIALOG,
                                which == DIALOG_TAKE_PDN ? DIALOG_TAKE_HOME : DIALOG_TAKE_PDN});
    } else if (which == DIALOG_CLOCK) {
        clock_dialog_draw(view, play, own);
    } else if (which == DIALOG_MATCH) {
        match_dialog_draw(view, play, own);
    } else if (which == DIALOG_ODDS) {
        odds_dialog_draw(view, own);
    } else if (which == DIALOG_QUEUE) {
        draw_queue(view, &play->visit->queue, own);
    } else {
        Dialog dialog = contents(view, play, which);
        dialog.guarded_until = overlay->guarded_until;
        draw_modal_dialog(view, &dialog, own);
    }
}
