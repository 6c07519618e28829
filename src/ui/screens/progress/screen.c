/* A badge's own page: how far its holder has come, and the ways on and out. */
#include "ui/state/screen.h"
#include "ui/coaching/badges.h"
#include "ui/coaching/path.h"
#include "ui/state/visit_badges.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/dialog.h"
#include "ui/words/variants.h"

#include <math.h>

enum { ACTION_CONTINUE = ACTION_OWN, ACTION_FORGET };
enum { DIALOG_FORGET = NO_DIALOG + 1 };
static const float BADGE_HEIGHT = 22, FIGURE_HEIGHT = 9, WIDEST = 150; /* in units */

typedef struct {
    Context *context;
    SeatId seat;
    uint32_t request;
    bool has_failed;
} ProgressPage;

static bool open_progress(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)now;
    *(ProgressPage *)state = (ProgressPage){context, .seat = opening.seat};
    return visit_has_badge(&context->visit);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    ProgressPage *page = state;
    Context *context = page->context;
    if (action.kind == ACTION_CONTINUE) {
        visit_continue_left_game(&context->visit, now);
    } else if (action.kind == ACTION_FORGET) {
        visit_pop_overlay(&context->visit, seat);
        page->request = requests_start_job(
            &context->requests, (JobRequest){.kind = JOB_FORGET_BADGE,
                                             .numbers = {context->visit.badges.first.id,
                                                         venue_trusted_day(&context->venue)}});
    }
}

static void on_job_reply(void *state, JobReply *reply, Millis now)
{
    (void)now;
    ProgressPage *page = state;
    if (reply->id != page->request)
        return;
    page->request = 0;
    page->has_failed = reply->result != RESULT_DONE;
    if (!page->has_failed)
        visit_sign_out(&page->context->visit);
}

static void tick(void *state, Millis now)
{
    (void)now;
    Context *context = ((ProgressPage *)state)->context;
    if (!visit_has_badge(&context->visit))
        requests_open_screen(&context->requests, SCREEN_HOME);
}

static void add_number(Box *grid, const View *view, const char *id, Icon icon, const char *name,
                       Phrase number)
{
    Box *cell =
        add_column(grid, (BoxStyle){.padding = 1, .gap = 0.3F, .fill = view->palette->panel});
    add_figure(cell, icon_figure(icon), view->palette->success,
               (BoxStyle){.least = 4, .best = FIGURE_HEIGHT, .is_optional = true});
    add_text(cell, NULL, name, (Words){TYPE_SMALL, .colour = view->palette->quiet_text});
    add_text(cell, id, number.text, (Words){TYPE_TITLE, WEIGHT_BOLD, .lines = 1});
}

static void add_numbers(Box *column, const View *view, const Context *context, int across)
{
    const Progress *progress = &context->visit.progress;
    const VariantProgress *in = &progress->in[view->choices->variant];
    bool runs = progress->daily_day >= context->venue.today - 1;
    const struct {
        const char *id;
        const char *name;
        Icon icon;
        int number;
    } cells[] = {
        {"stars", tr(view, "Stars"), ICON_STAR, __builtin_popcount((unsigned)progress->beaten)},
        {"lessons-done", tr(view, "Lessons"), ICON_BOOK, __builtin_popcountll(in->lessons_done)},
        {"puzzles-solved", tr(view, "Puzzles"), ICON_PUZZLE, in->puzzles_solved},
        {"rating", tr(view, "Rating"), ICON_GRAPH,
         in->games_rated ? (int)lround(in->rating.value) : -1},
        {"days", tr(view, "Days in a row"), ICON_CALENDAR,
         runs && progress->daily_streak ? progress->daily_streak : -1}};
    Box *row = NULL;
    for (int i = 0, shown = 0; i < (int)(sizeof cells / sizeof *cells); i++) {
        if (cells[i].number < 0)
            continue;
        row = shown++ % across ? row : add_row(column, (BoxStyle){.gap = 1});
        add_number(row, view, cells[i].id, cells[i].icon, cells[i].name,
                   phrase_with_number("{}", cells[i].number));
    }
}

static void add_heading(Box *column, const View *view, const ProgressPage *page)
{
    const Context *context = page->context;
    SavingState saving = context->venue.records.saving;
    bool is_kept = !page->has_failed && (saving == SAVING_WORKS || saving == SAVING_NO_SNAPSHOT);
    add_figure(column, badge_figure(badge_look(context->visit.badges.first.key), MOOD_HAPPY), 0,
               (BoxStyle){.least = 8, .best = BADGE_HEIGHT, .is_optional = true});
    Box *titles = add_column(column, (BoxStyle){.gap = -1});
    add_text(titles, "title",
             is_kept ? tr(view, "Your badge keeps your stars")
                     : tr(view, "The table’s own disk is full or faulty."),
             (Words){.type = TYPE_TITLE, .weight = WEIGHT_BOLD});
    add_text(titles, "rule-set", variant_name(view->language, view->choices->variant),
             (Words){TYPE_SMALL, .colour = view->palette->quiet_text})
        ->style.is_optional = true;
}

static void add_choices(Box *column, const View *view, const Context *context, bool is_wide)
{
    Box *grid = add_grid(column, (BoxStyle){.across = is_wide ? 3 : 2});
    add_button(grid, &(Button){"home", tr(view, "Home"), ICON_HOME,
                               .action = open_screen(SCREEN_HOME, 0), .role = ROLE_CANCEL});
    Button carry_on = carry_on_button(view);
    carry_on.look = visit_has_left_game(&context->visit) ? BUTTON_PLAIN : BUTTON_PRIMARY;
    add_button(grid, &carry_on);
    if (visit_has_left_game(&context->visit))
        add_button(grid, &(Button){"continue", tr(view, "Continue the game"), ICON_PLAY,
                                   .action = {ACTION_CONTINUE, 0}, .look = BUTTON_PRIMARY,
                                   .role = ROLE_DEFAULT});
    grid = add_grid(column, (BoxStyle){.across = 3});
    if (view->settings->study && view->settings->keep_games)
        add_button(grid,
                   &(Button){"own-games", tr(view, "My games"), ICON_MENU,
                             open_screen(SCREEN_LIBRARY, FOR_OWN_GAMES), .look = BUTTON_QUIET});
    add_button(grid, &(Button){"sign-out",
                               tr(view, "Sign out"),
                               ICON_LOCK,
                               {ACTION_HAND_OVER, 0},
                               .look = BUTTON_QUIET});
    add_button(grid, &(Button){"forget",
                               tr(view, "Forget me"),
                               ICON_CROSS,
                               {ACTION_OPEN_DIALOG, DIALOG_FORGET},
                               .look = BUTTON_QUIET});
}

static void draw(const View *any_view, const void *state)
{
    const ProgressPage *page = state;
    View view = view_from_seat(any_view, page->seat);
    Rect room = screen_within(&view, 3, WIDEST);
    Layout layout;
    Box *column = layout_begin(&layout, &view, (BoxStyle){0});
    add_heading(column, &view, page);
    add_numbers(column, &view, page->context, room.width > room.height ? 5 : 3);
    add_choices(column, &view, page->context, room.width > room.height);
    layout_draw(&layout, room);
    view.frame->screen = "progress";
}

static void draw_question(const View *view, const void *state, const Overlay *dialog,
                          const Rect *own)
{
    (void)state;
    (void)dialog;
    Dialog question = dialog_question(view, "forget", tr(view, "Delete your badge?"),
                                      tr(view, "Nothing can bring it back."), tr(view, "Forget me"),
                                      (Action){ACTION_FORGET, 0});
    draw_modal_dialog(view, &question, own);
}

static bool has_shared_seats(const void *state, const Stage *stage, Rect *own)
{
    (void)state;
    (void)stage;
    (void)own;
    return false;
}

const Screen PROGRESS_SCREEN = {.state_size = sizeof(ProgressPage),
                                .open = open_progress,
                                .act = act,
                                .on_job_reply = on_job_reply,
                                .tick = tick,
                                .draw = draw,
                                .draw_dialog = draw_question,
                                .seat_part = has_shared_seats};
