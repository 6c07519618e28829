/* What is offered once a game is over. It stands beside the board, in place of the buttons. */
#include "ui/screens/game/game.h"

#include "ui/state/visit.h"
#include "ui/widgets/tile.h"
#include "ui/words/opponents.h"

enum { MAX_BUTTONS = 7 };
static const float NARROWEST_BUTTON = 12, TALLEST_TILE = 34, TALLY_WIDTH = 42; /* in units */

/* The first `large` are tiles. */
typedef struct {
    int count, large;
    Button buttons[MAX_BUTTONS];
    TilePicture pictures[MAX_BUTTONS];
    Phrase opponent;
} ResultButtons;

static void add_next_opponent(ResultButtons *result, const View *view, const Play *play)
{
    CheckersOutcome outcome = draughts_game_result(play->game).outcome;
    bool won = outcome == checkers_win_for(play->pairing.near);
    int rung = checkers_level_rung(play->pairing.level);
    int like = play_rung_played_like(play);
    int next = like                               ? venue_next_rung(play->venue, like + 1, -1)
               : rung && outcome != CHECKERS_DRAW ? venue_next_rung(play->venue, rung, won ? 1 : -1)
                                                  : 0;
    if (!next)
        return;
    CheckersLevel level = checkers_rung_level(next);
    const char *why = next == like   ? tr(view, "You played like this")
                      : won && !like ? tr(view, "A step up")
                                     : tr(view, "A step down");
    result->opponent = phrase_with(tr(view, "Next: {}"), opponent_name(view->language, level));
    result->pictures[result->count] = (TilePicture){PICTURE_FACE, (int)opponent_face(level)};
    result->buttons[result->count++] = (Button){"next-opponent",
                                                result->opponent.text,
                                                ICON_NONE,
                                                {ACTION_PLAY_NEXT, (int)level},
                                                won || !like ? BUTTON_PRIMARY : BUTTON_PLAIN,
                                                why,
                                                .role = ROLE_DEFAULT};
}

static void add_rematch(ResultButtons *result, const View *view, const Play *play)
{
    bool becomes_white = pairing_side_at(play->pairing, (SeatId)view->canvas.owner) == CHECKERS_RED;
    bool first = !result->count || result->buttons[0].look != BUTTON_PRIMARY;
    const char *swap = !play_seat_has_side(play) ? tr(view, "Colours swap")
                       : becomes_white           ? tr(view, "You will be White")
                                                 : tr(view, "You will be Red");
    result->pictures[result->count] = (TilePicture){
        play_seat_has_side(play) ? PICTURE_PIECE : PICTURE_PAIR, becomes_white ? PIECE_WHITE : 0};
    result->buttons[result->count++] = (Button){"rematch",
                                                tr(view, "Rematch"),
                                                ICON_NONE,
                                                {ACTION_REMATCH, 0},
                                                first ? BUTTON_PRIMARY : BUTTON_PLAIN,
                                                swap,
                                                .role = ROLE_DEFAULT};
}

static void list_buttons(ResultButtons *result, const View *view, const Play *play)
{
    bool has_moves = draughts_game_plies(play->game) > 0;
    bool can_undo = play_can_undo(play, (SeatId)view->canvas.owner);
    if (play->pairing.computer)
        add_next_opponent(result, view, play);
    add_rematch(result, view, play);
    result->large = result->count;
    Button *next = &result->buttons[result->count];
    if (view->settings->review && has_moves)
        *next++ = (Button){"review", tr(view, "Review"), ICON_GRAPH,
                           .action = open_screen(SCREEN_REVIEW, 0)};
    *next++ = (Button){"new-game", tr(view, "New game"), ICON_HOME,
                       .action = open_screen(SCREEN_HOME, 0)};
    if (view->settings->take_home && has_moves)
        *next++ = (Button){"take-home",
                           tr(view, "Take it home"),
                           ICON_CODE,
                           {ACTION_OPEN_DIALOG, DIALOG_TAKE_HOME},
                           .look = BUTTON_QUIET};
    *next++ = (Button){"undo",
                       tr(view, "Undo"),
                       ICON_UNDO,
                       {can_undo ? ACTION_UNDO : ACTION_NONE, 0},
                       .look = BUTTON_QUIET};
    *next++ = (Button){"menu",
                       tr(view, "Menu"),
                       ICON_MENU,
                       {ACTION_OPEN_DIALOG, DIALOG_MENU},
                       .look = BUTTON_QUIET};
    result->count = (int)(next - result->buttons);
}

static void draw_row(const View *view, Rect row, const ResultButtons *result, int first, int count)
{
    for (int i = first; i < first + count; i++) {
        Rect rect = rect_column(row, i - first, count, px(view, 1.5F));
        if (i < result->large)
            draw_tile(view, rect, &result->buttons[i], result->pictures[i]);
        else
            draw_button(view, rect, &result->buttons[i]);
    }
}

void game_draw_result(const View *view, Rect room, const Play *play, bool hides_wins)
{
    ResultButtons result = {0};
    list_buttons(&result, view, play);
    view_guard(view, room, play->result_guarded_until[view->canvas.owner]);
    view->frame->dialog = "result";
    int gap = px(view, 1.5F);
    int button = view->stage->button;
    int across =
        max_int((room.width + gap) / (max_int(button, px(view, NARROWEST_BUTTON)) + gap), 1);
    int most_rows = max_int((room.height + gap) / (button + gap), 1);
    int first = result.large;
    if ((result.count - first + across - 1) / across >=
        most_rows) /* no row is left for the tiles */
        first = 0;
    int end = result.count;
    for (int rows = (end - first + across - 1) / across; rows > 0; rows--) {
        int count = (end - first + rows - 1) / rows;
        end -= count;
        draw_row(view, rect_cut_bottom(&room, button, gap), &result, end, count);
    }
    if (first == 1 && hides_wins && room.width >= px(view, 2 * TALLY_WIDTH))
        game_draw_tally(view, rect_cut_right(&room, px(view, TALLY_WIDTH), gap), play);
    if (first == 2 && room.height >= 2 * button + gap && room.height * 2 > room.width) {
        draw_row(
            view,
            rect_cut_bottom(&room, min_int(button + px(view, 2), (room.height - gap) / 2), gap),
            &result, 1, 1);
        first = 1;
    }
    draw_row(view, rect_cut_bottom(&room, min_int(room.height, px(view, TALLEST_TILE)), 0), &result,
             0, first);
}
