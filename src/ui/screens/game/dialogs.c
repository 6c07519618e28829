/* The game screen's dialogs. */
#include "ui/screens/game/game.h"

#include "ui/pickers/pickers.h"

static const Action CLOSE = {ACTION_CLOSE, 0};

static Button cancel_button(const View *view)
{
    return (Button){"cancel", tr(view, "Keep playing"), ICON_NONE,
                    CLOSE,    .look = BUTTON_PRIMARY,   .role = ROLE_CANCEL};
}

static Dialog question(const View *view, const char *name, const char *title, const char *body,
                       const char *yes, Action action)
{
    return (Dialog){.name = name,
                    .title = title,
                    .body = body,
                    .buttons = {{"confirm", yes, .action = action}, cancel_button(view)},
                    .row_lengths = {2}};
}

static Dialog menu(const View *view, const Play *play, Phrase *words)
{
    bool over = draughts_game_is_over(play->game);
    bool nothing_to_lose = over || draughts_game_plies(play->game) == 0;
    Action leave =
        nothing_to_lose ? open_screen(SCREEN_HOME, 0) : (Action){ACTION_OPEN_DIALOG, DIALOG_LEAVE};
    Action resign = over ? (Action){0} : (Action){ACTION_OPEN_DIALOG, DIALOG_RESIGN};
    Button buttons[8] = {{"new-game", tr(view, "New game"), ICON_HOME, .action = leave},
                         {"resign", tr(view, "Resign"), ICON_FLAG, .action = resign},
                         picker_button(view, PICKER_LANGUAGE, words),
                         picker_button(view, PICKER_AIDS, NULL)};
    int count = 4;
    GameLayout layout = game_layout(view->stage, play->two_seats, play->pairing.near);
    if (view->stage->hints && rect_is_empty(layout.slots[SLOT_HINT]))
        buttons[count++] = game_hint_button(view, play);
    if (play->clock.used && !over) /* Pause has taken this button's place */
        buttons[count++] = game_draw_button(view, play);
    if (view->settings->lessons)
        buttons[count++] = picker_button(view, PICKER_RULES, NULL);
    buttons[count++] = (Button){"cancel", tr(view, "Back to the game"), ICON_PLAY,
                                CLOSE,    .look = BUTTON_PRIMARY,       .role = ROLE_CANCEL};
    Dialog dialog = {.name = "menu", .title = tr(view, "Menu")};
    dialog_add_rows(&dialog, buttons, count, 2);
    return dialog;
}

static Dialog resign(const View *view, const Play *play)
{
    const char *other_wins = play->pairing.computer ? tr(view, "The computer wins this game.")
                                                    : tr(view, "The other player wins this game.");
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
    if (draughts_game_can_claim_draw(play->game))
        return question(view, "draw", tr(view, "Claim a draw?"),
                        tr(view, "The same position came up three times."),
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

static Dialog contents(const View *view, const Play *play, GameDialog which, Phrase *words)
{
    switch (which) {
    case DIALOG_RESIGN:
        return resign(view, play);
    case DIALOG_DRAW:
        return draw(view, play);
    case DIALOG_LEAVE:
        return question(view, "leave", tr(view, "End this game?"),
                        tr(view, "You can then choose a new one."), tr(view, "End the game"),
                        open_screen(SCREEN_HOME, 0));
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
    case DIALOG_ACCEPT_DRAW:
        return consent(view, tr(view, "Agree to a draw?"),
                       tr(view, "Your opponent offers a draw."));
    default:
        return menu(view, play, words);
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
        return;
    }
    Phrase words;
    Dialog dialog = contents(view, play, which, &words);
    dialog.guarded_until = overlay->guarded_until;
    if (own) { /* the other seat plays on */
        draw_dialog_at_seat(view, *own, &dialog);
        return;
    }
    dim_background(view);
    Rect board = game_layout(view->stage, false, play->pairing.near).board.outer;
    draw_dialog(view, view->stage->text_scale > 1 ? seat_bounds(view->canvas.seat) : board,
                &dialog);
}
