#include "ui/screens/home/panel.h"

#include "ui/pickers/pickers.h"
#include "ui/screens/home/home.h"
#include "ui/words/words.h"

static int count_levels(const HomePanel *panel)
{
    return __builtin_popcount((unsigned)panel->settings->levels & ((1U << SHOWN_LEVELS) - 1));
}

static int titles_height(const HomePanel *panel)
{
    return panel->venue + panel->title + panel->subtitle + (panel->title ? panel->gap : 0);
}

int home_panel_height(const HomePanel *panel)
{
    int rows = 1 + (panel->levels > 0) + (panel->sides > 0);
    return titles_height(panel) + panel->two + panel->heading + panel->levels + panel->sides +
           panel->footer + rows * panel->gap;
}

/* `roomy` runs from 0 for the tightest to 1. */
static void set_heights(const View *view, HomePanel *panel, float roomy)
{
    int button = view->stage->button;
    bool computer = count_levels(panel) > 0;
    panel->gap = px(view, 1.4F + 0.8F * roomy);
    panel->venue = panel->settings->venue[0] ? px(view, 4.5F + 1.5F * roomy) : 0;
    panel->title = px(view, 9 + 4 * roomy);
    panel->subtitle = px(view, 5.4F + roomy);
    panel->two = button + px(view, 4 * roomy);
    panel->heading = computer ? px(view, 4.4F + 1.4F * roomy) : 0;
    panel->levels = computer ? button + px(view, 1 + 4 * roomy) : 0;
    panel->sides = computer ? button : 0;
    panel->footer = button;
}

HomePanel home_panel_for(const View *view, const Settings *settings, bool can_continue, int height)
{
    HomePanel panel = {.settings = settings, .can_continue = can_continue};
    for (int quarters = 4; quarters >= 0; quarters--) {
        set_heights(view, &panel, (float)quarters / 4);
        if (home_panel_height(&panel) <= height)
            return panel;
    }
    panel.compact = true;
    panel.two = max_int(panel.two, panel.levels);
    panel.heading = panel.levels = 0;
    /* The title goes last, because the way to the owner's screen is through it. */
    if (home_panel_height(&panel) > height)
        panel.venue = 0;
    if (home_panel_height(&panel) > height) {
        panel.subtitle = 0;
        panel.title = px(view, 6);
    }
    return panel;
}

void home_draw_titles(const View *view, const HomePanel *panel, Rect *rest, Align align)
{
    const Palette *palette = view->palette;
    Rect room = rect_cut_top(rest, titles_height(panel), 0);
    if (panel->venue)
        draw_label(view, "venue", rect_cut_top(&room, panel->venue, 0),
                   text_style(view, 3.4F, WEIGHT_BOLD, palette->accent, align),
                   panel->settings->venue);
    TextStyle title = text_style(view, 10.4F, WEIGHT_BOLD, palette->text, align);
    title.size = panel->title * 4 / 5;
    title.least = title.size / 2;
    Rect door = rect_cut_top(&room, panel->title, 0);
    text_draw(&view->canvas, door, title, tr(view, "Checkers"));
    canvas_item(&view->canvas, door, tr(view, "Checkers"),
                (Item){.id = "title", .role = ROLE_DOOR});
    if (panel->subtitle)
        draw_label(view, "subtitle", rect_cut_top(&room, panel->subtitle, 0),
                   text_style(view, 3.4F, WEIGHT_REGULAR, palette->quiet_text, align),
                   tr(view, "English draughts. Touch to play."));
}

static void draw_two_players(const View *view, Rect rect)
{
    Button button = {"play-two",           tr(view, "Two players"), ICON_NONE,
                     {ACTION_PLAY_TWO, 0}, .look = BUTTON_PRIMARY,  .role = ROLE_DEFAULT};
    if (rect.width < px(view, 50)) {
        draw_button(view, rect, &button);
        return;
    }
    Colour ink = draw_button_face(view, rect, &button);
    int token = rect.height * 2 / 3;
    Rect rest = rect_inset(rect, px(view, 3), px(view, 1));
    Point centre = rect_centre(rect_cut_left(&rest, token * 5 / 3, px(view, 3)));
    draw_token(view, (Point){centre.x - token / 3, centre.y}, token, 0);
    draw_token(view, (Point){centre.x + token / 3, centre.y}, token, PIECE_WHITE);
    text_draw(&view->canvas, rest, text_style(view, 5.2F, WEIGHT_BOLD, ink, ALIGN_LEFT),
              button.text);
}

static void draw_level(const View *view, Rect rect, CheckersLevel level)
{
    static const char *const ids[SHOWN_LEVELS] = {"play-easy", "play-medium", "play-hard",
                                                  "play-master"};
    Button button = {ids[level], words_level(view->language, level),
                     .action = {ACTION_PLAY_COMPUTER, (int)level}};
    Colour ink = draw_button_face(view, rect, &button);
    Rect rest = rect_inset(rect, px(view, 0.8F), rect.height / 9);
    Point centre = rect_centre(rect_cut_top(&rest, rest.height * 2 / 5, 0));
    int dot = min_int(px(view, 2.2F), rect.width / (2 * SHOWN_LEVELS - 1));
    for (int i = 0; i < SHOWN_LEVELS; i++) {
        Point at = {centre.x + (2 * i + 1 - SHOWN_LEVELS) * dot * 2 / 3, centre.y};
        Sprite disc = {.shape = SPRITE_DISC, .stroke = i <= (int)level ? 0 : max_int(dot / 8, 1)};
        canvas_sprite(&view->canvas, rect_around(at, dot, dot), disc, view->palette->accent);
    }
    /* One size for all the levels, whatever the length of their names. */
    float size = rect.width < px(view, 20) ? 3.3F : 4;
    text_draw(&view->canvas, rest, text_style(view, size, WEIGHT_BOLD, ink, ALIGN_CENTRE),
              button.text);
}

static void draw_levels(const View *view, const HomePanel *panel, Rect row)
{
    int column = 0;
    for (CheckersLevel level = 0; (int)level < SHOWN_LEVELS; level++)
        if (panel->settings->levels & 1 << level)
            draw_level(view, rect_column(row, column++, count_levels(panel), panel->gap), level);
}

static void draw_side(const View *view, Rect rect, CheckersSide side)
{
    bool red = side == CHECKERS_RED;
    bool chosen = side == view->choices->side;
    Button button = {red ? "side-red" : "side-white",
                     red ? tr(view, "You are Red") : tr(view, "You are White"),
                     ICON_NONE,
                     {ACTION_CHOOSE_SIDE, (int)side},
                     .look = chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
    Colour ink = draw_button_face(view, rect, &button);
    Rect rest = rect_inset(rect, px(view, 1.6F), px(view, 1));
    int token = px(view, 7);
    Point centre = rect_centre(rect_cut_left(&rest, token, px(view, 1.2F)));
    draw_token(view, centre, token, red ? 0 : PIECE_WHITE);
    if (chosen)
        draw_icon(view, centre, token * 3 / 5, ICON_TICK, view->palette->on_accent);
    text_draw(&view->canvas, rest, text_style(view, 3.3F, WEIGHT_BOLD, ink, ALIGN_LEFT),
              button.text);
}

static void draw_first_row(const View *view, const HomePanel *panel, Rect row)
{
    if (panel->compact && count_levels(panel)) {
        int columns = count_levels(panel) + 1 + panel->can_continue;
        int width = max_int(row.width * count_levels(panel) / columns - px(view, 3),
                            count_levels(panel) * (view->stage->button + panel->gap) - panel->gap);
        draw_levels(view, panel, rect_cut_right(&row, width, panel->gap));
    }
    if (panel->can_continue)
        draw_button(view, rect_cut_left(&row, (row.width - panel->gap) / 2, panel->gap),
                    &(Button){"continue",
                              tr(view, "Continue the game"),
                              panel->compact ? ICON_NONE : ICON_PLAY,
                              {ACTION_CONTINUE, 0},
                              .look = BUTTON_CHOSEN,
                              .role = ROLE_DEFAULT});
    draw_two_players(view, row);
}

void home_draw_choices(const View *view, const HomePanel *panel, Rect *rest)
{
    int gap = panel->gap;
    draw_first_row(view, panel, rect_cut_top(rest, panel->two, gap));
    if (panel->levels) {
        draw_label(view, "computer-heading", rect_cut_top(rest, panel->heading, 0),
                   text_style(view, 3.2F, WEIGHT_REGULAR, view->palette->quiet_text, ALIGN_LEFT),
                   tr(view, "Play the computer"));
        draw_levels(view, panel, rect_cut_top(rest, panel->levels, gap));
    }
    if (panel->sides) {
        Rect sides = rect_cut_top(rest, panel->sides, gap);
        draw_side(view, rect_column(sides, 0, 2, gap), CHECKERS_RED);
        draw_side(view, rect_column(sides, 1, 2, gap), CHECKERS_WHITE);
    }
    Rect footer = rect_cut_top(rest, panel->footer, 0);
    int count = 3 + (panel->settings->lessons || panel->settings->puzzles);
    Phrase words;
    Button buttons[] = {
        picker_button(view, PICKER_LANGUAGE, &words),
        picker_button(view, PICKER_AIDS, NULL),
        picker_button(view, PICKER_OPTIONS, NULL),
        {"coach", tr(view, "Learn"), ICON_BOOK, .action = {ACTION_OPEN_DIALOG, DIALOG_LEARN}}};
    for (int i = 0; i < count; i++) {
        buttons[i].look = buttons[i].look == BUTTON_PLAIN && i < 3 ? BUTTON_QUIET : buttons[i].look;
        draw_button(view, rect_column(footer, i, count, gap), &buttons[i]);
    }
}
