#include "ui/screens/game/card.h"

#include "ui/board/draw.h"
#include "ui/screens/game/words.h"
#include "ui/widgets/button.h"

#include <stdio.h>

static bool has_the_move(const Play *play, CheckersSide side, Millis now)
{
    if (computer_is_moving(play, now))
        return play_is_computer(play, side);
    return !checkers_game_is_over(play->game) && play->board.entry.position.turn == side;
}

static const char *name_of(const View *view, const Play *play, CheckersSide side)
{
    if (!play->pairing.computer)
        return words_side(view->language, side);
    return play_is_computer(play, side) ? tr(view, "Computer") : tr(view, "You");
}

static const char *status_of(const View *view, const Play *play, CheckersSide side)
{
    if (play_is_computer(play, side))
        return words_level(view->language, play->pairing.level);
    if (has_the_move(play, side, view->now))
        return tr(view, "Your move");
    if (play->two_seats && !checkers_game_is_over(play->game))
        return side == CHECKERS_RED ? tr(view, "White to move") : tr(view, "Red to move");
    return play->pairing.computer ? words_side(view->language, side) : NULL;
}

static void draw_clock(const View *view, Rect rect, const Play *play, CheckersSide side,
                       Colour colour)
{
    int left = game_clock_left(&play->clock, side, view->now);
    int seconds = (left + 999) / 1000;
    if (play->clock.running && play->clock.side == side)
        view_changes_at(view, later_of(view->now, play->clock.since) + left -
                                  (Millis)(seconds - 1) * 1000);
    char time[32];
    snprintf(time, sizeof time, "%d:%02d", seconds / 60, seconds % 60);
    draw_label(view, side == CHECKERS_RED ? "clock-red" : "clock-white", rect,
               text_style(view, 4.6F, WEIGHT_BOLD, colour, ALIGN_LEFT), time);
}

static void draw_heading(const View *view, Rect rect, const Play *play, CheckersSide side)
{
    const Palette *palette = view->palette;
    bool red = side == CHECKERS_RED;
    int token = min_int(rect.height, rect.width / 4);
    draw_token(view, rect_centre(rect_cut_left(&rect, token, px(view, 1.4F))), token,
               red ? 0 : PIECE_WHITE);
    const char *status = status_of(view, play, side);
    Colour colour = has_the_move(play, side, view->now) ? palette->accent : palette->quiet_text;
    if (play->clock.used && !play_is_computer(play, side)) {
        draw_clock(view, rect_cut_bottom(&rect, rect.height * 11 / 20, 0), play, side, colour);
    } else if (status) {
        draw_label(view, red ? "status-red" : "status-white",
                   rect_cut_bottom(&rect, rect.height * 9 / 20, 0),
                   text_style(view, 3.1F, WEIGHT_REGULAR, colour, ALIGN_LEFT), status);
    }
    draw_label(view, red ? "name-red" : "name-white", rect,
               text_style(view, 4.2F, WEIGHT_BOLD, palette->text, ALIGN_LEFT),
               name_of(view, play, side));
}

static Point draw_tray(const View *view, Rect tray, const Play *play, CheckersSide side)
{
    canvas_box(&view->canvas, tray, tray.height / 2, colour_faded(COLOUR_BLACK, 0.3F));
    int count = play_captures(play, side) - board_captures_under_way(&play->board, side, view->now);
    Rect rest = rect_inset(tray, px(view, 0.4F), px(view, 0.4F));
    const char *id = side == CHECKERS_RED ? "captures-red" : "captures-white";
    if (count <= 0 && tray.width >= px(view, 25))
        draw_label(
            view, id, rect_inset(rest, px(view, 1), 0),
            text_style(view, 2.7F, WEIGHT_REGULAR, view->palette->disabled_text, ALIGN_CENTRE),
            tr(view, "No captures yet"));
    else
        draw_label(view, id, rect_cut_right(&rest, rest.height, 0),
                   text_style(view, 3, WEIGHT_BOLD, view->palette->quiet_text, ALIGN_CENTRE),
                   phrase_with_number("{}", count).text);
    int size = rest.height;
    int step = min_int((rest.width - size) / max_int(count - 1, 1), size * 2 / 3);
    Point centre = {rest.x + size / 2, rect_centre(rest).y};
    for (int i = 0; i < count; i++) {
        draw_token(view, centre, size, side == CHECKERS_RED ? PIECE_WHITE : 0);
        centre.x = min_int(centre.x + step, rect_right(rest) - size / 2);
    }
    return centre;
}

Point game_draw_card(const View *view, Rect rect, const Play *play, CheckersSide side)
{
    int radius = px(view, CORNER_RADIUS);
    canvas_box(&view->canvas, rect, radius, view->palette->panel);
    if (has_the_move(play, side, view->now))
        canvas_outline(&view->canvas, rect, radius, px(view, 0.45F), view->palette->accent);
    Rect rest = rect_inset(rect, px(view, 1.7F), px(view, 1.7F));
    int tray_height = px(view, 6.2F);
    Rect tray;
    if (rect.height < px(view, 19)) {
        tray =
            rect_cut_right(&rest, rest.width >= px(view, 60) ? rest.width / 2 : px(view, 11.5F), 0);
        tray = rect_around(rect_centre(tray), tray.width, tray_height);
    } else {
        tray = rect_cut_bottom(&rest, tray_height, px(view, 1.4F));
    }
    draw_heading(view, rest, play, side);
    return seat_point_to_window(view->canvas.seat, draw_tray(view, tray, play, side));
}
