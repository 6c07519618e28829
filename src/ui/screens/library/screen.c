/* Choosing a stored game, one of the club's or an opening, a page at a time. */
#include "ui/screens/library/shelves.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/excerpt.h"

enum {
    ACTION_SHELF = ACTION_OWN, /* a ShelfId */
    ACTION_TURN,               /* by so many entries; the same each time, for quick taps */
    ACTION_CHOOSE,             /* an entry */
    ACTION_TAKE_BACK,          /* the opening's last move */
};

enum { LEAP = 10 /* pages */, MOST_ROWS = 10 };
static const float NARROWEST_ENTRY = 45, WIDEST_TURNER = 16; /* in units */

typedef struct {
    int across, size; /* entries in a row, and on a page */
    int shown, count; /* pages */
} Pages;

static void open_shelf(Games *games, ShelfId shelf)
{
    *games =
        (Games){games->context, games->seat, shelf, .page.total = -1, .variant = games->variant};
    shelf_turn_to(games, 0);
}

static ShelfId first_offered(const Context *context)
{
    ShelfId shelf = SHELF_PLAYED;
    while (!GAME_SHELVES[shelf].is_offered(context))
        shelf++;
    return shelf;
}

static bool open_games(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)now;
    Games *games = state;
    if (opening.value != FROM_NOTEBOOK) {
        *games = (Games){.context = context, .variant = context->visit.choices.variant};
        open_shelf(games,
                   opening.value == FOR_AN_OPENING ? SHELF_OPENINGS : first_offered(context));
        games->may_move_on = true;
    } else if (games->variant != context->visit.choices.variant &&
               offers_variant(&context->venue.settings, games->variant)) {
        /* A game of another rule set has had the board meanwhile. */
        visit_choose_variant(&context->visit, games->variant);
    }
    games->seat = opening.seat;
    shelf_turn_to(games, games->first); /* a game may have been added meanwhile */
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)now;
    Games *games = state;
    const Shelf *shelf = &GAME_SHELVES[games->shelf];
    if (action.kind == ACTION_SHELF) {
        games->seat = seat;
        open_shelf(games, (ShelfId)action.value);
    } else if (action.kind == ACTION_TURN) {
        shelf_turn_to(games,
                      max_int(min_int(games->wanted + action.value, shelf->count(games) - 1), 0));
    } else if (action.kind == ACTION_TAKE_BACK) {
        games->plies = max_int(games->plies - 1, 0);
    } else if (action.kind == ACTION_CHOOSE && action.value < shelf->count(games) &&
               shelf_has(games, action.value) && shelf->choose(games, action.value)) {
        requests_open(&games->context->requests,
                      (ScreenOpening){SCREEN_STUDY, FROM_NOTEBOOK, seat});
    }
}

static void take_page(Games *games, const GamePage *page)
{
    games->page = *page;
    games->first = games->wanted;
    if (page->total && games->first >= page->total) /* the list has shrunk */
        shelf_turn_to(games, page->total - 1);
    else if (!page->total && games->may_move_on && games->shelf == SHELF_PLAYED &&
             GAME_SHELVES[SHELF_CLUB].is_offered(games->context))
        open_shelf(games, SHELF_CLUB);
}

static void on_job_reply(void *state, JobReply *reply, Millis now)
{
    (void)now;
    Games *games = state;
    Context *context = games->context;
    if (reply->id != games->request)
        return;
    games->has_failed = reply->result != RESULT_DONE;
    if (games->has_failed)
        return;
    if (reply->kind == JOB_READ_PAGE)
        take_page(games, reply->data);
    else if (notebook_open_listed(&context->visit.notebook, &games->chosen, reply->data))
        requests_open(&context->requests,
                      (ScreenOpening){SCREEN_STUDY, FROM_NOTEBOOK, games->seat});
}

/* The owner's files may be read anew at any time. */
static void notify(void *state, Notification notification, Millis now)
{
    (void)now;
    Games *games = state;
    if (notification == NOTIFY_CLUB_CHANGED)
        shelf_turn_to(games, games->first);
}

static void tick(void *state, Millis now)
{
    (void)now;
    Games *games = state;
    DraughtsVariant variant = games->context->visit.choices.variant;
    if (!GAME_SHELVES[games->shelf].is_offered(games->context))
        open_shelf(games, SHELF_OPENINGS);
    if (games->variant != variant)
        games->plies = 0;
    games->variant = variant;
}

static void draw_shelves(const View *view, Rect strip, const Games *games)
{
    int count = 0;
    for (ShelfId id = 0; id < SHELVES; id++)
        count += GAME_SHELVES[id].is_offered(games->context);
    int column = 0;
    for (ShelfId id = 0; id < SHELVES; id++) {
        const Shelf *shelf = &GAME_SHELVES[id];
        if (shelf->is_offered(games->context))
            draw_button(view, rect_column(strip, column++, count, px(view, GAP)),
                        &(Button){shelf->id,
                                  tr(view, shelf->name),
                                  ICON_NONE,
                                  {ACTION_SHELF, (int)id},
                                  .look = id == games->shelf ? BUTTON_PRIMARY : BUTTON_PLAIN});
    }
}

static void draw_entry(const View *view, Rect rect, const Games *games, int index)
{
    const Shelf *shelf = &GAME_SHELVES[games->shelf];
    ShelfEntry entry = shelf->entry(view, games, index);
    Button button = {shelf->entry_id, entry.title.text, .action = {ACTION_CHOOSE, index},
                     .detail = *entry.detail.text ? entry.detail.text : NULL};
    Colour ink = draw_button_face(view, rect, &button);
    Rect room = rect_around(rect_centre(rect), rect.width - px(view, 3), px(view, 9));
    if (entry.picture.kind != PICTURE_ICON)
        draw_tile_picture(view, rect_cut_left(&room, room.height, px(view, 1.2F)), entry.picture);
    if (button.detail)
        draw_shortened(
            view, rect_cut_bottom(&room, px(view, 4.2F), 0),
            text_style(view, 2.7F, WEIGHT_REGULAR, view->palette->quiet_text, ALIGN_LEFT),
            entry.detail.text);
    draw_shortened(view, room,
                   text_style(view, button.detail ? 3.2F : 4, WEIGHT_BOLD, ink, ALIGN_LEFT),
                   entry.title.text);
}

static void draw_turner(const View *view, Rect rect, Pages pages, int step)
{
    static const struct {
        const char *id;
        Icon icon;
    } TURNERS[] = {{"leap-back", ICON_FIRST},
                   {"previous", ICON_PREVIOUS},
                   {"next", ICON_NEXT},
                   {"leap-on", ICON_LAST}};
    int which = step == -LEAP ? 0 : step < 0 ? 1 : step < LEAP ? 2 : 3;
    int page = max_int(min_int(pages.shown + step, pages.count - 1), 0);
    Phrase words = phrase_with_number(tr(view, "Page {}"), page + 1);
    Colour ink = draw_button_face(
        view, rect,
        &(Button){TURNERS[which].id, words.text,
                  .action = {page == pages.shown ? ACTION_NONE : ACTION_TURN, step * pages.size}});
    draw_icon(view, rect_centre(rect), px(view, 5), TURNERS[which].icon, ink);
}

static void draw_turners(const View *view, Rect footer, Pages pages)
{
    int gap = px(view, 1);
    int label = px(view, 10);
    bool leaps = pages.count > LEAP && footer.width >= 4 * (view->stage->button + gap) + label;
    int count = leaps ? 4 : 2;
    int width = max_int(min_int((footer.width - label) / count - gap, px(view, WIDEST_TURNER)),
                        view->stage->button);
    footer = rect_cut_right(&footer, min_int(footer.width, count * (width + gap) + 2 * label), 0);
    for (int step = leaps ? LEAP : 1; step; step /= LEAP) {
        draw_turner(view, rect_cut_left(&footer, width, gap), pages, -step);
        draw_turner(view, rect_cut_right(&footer, width, gap), pages, step);
    }
    draw_label(
        view, "page", footer,
        text_style(view, 3.2F, WEIGHT_BOLD, view->palette->quiet_text, ALIGN_CENTRE),
        phrase_with_number(phrase_with_number("{} / {}", pages.shown + 1).text, pages.count).text);
}

static void draw_page(const View *view, const Chooser *chooser, const Games *games, int count)
{
    int gap = px(view, GAP * 0.75F);
    int height = view->stage->button;
    Rect room = chooser->room;
    Pages pages = {.across = max_int((room.width + gap) / (px(view, NARROWEST_ENTRY) + gap), 1)};
    int rows = max_int(min_int((room.height + gap) / (height + gap), MOST_ROWS), 1);
    pages.across = min_int(pages.across, PAGE_MOST_GAMES / 2 / MOST_ROWS);
    pages.size = pages.across * rows;
    pages.count = (count + pages.size - 1) / pages.size;
    pages.shown = min_int(games->first / pages.size, pages.count - 1);
    height = min_int((room.height + gap) / rows - gap, height * 5 / 4);
    for (int i = 0; i < pages.size && pages.shown * pages.size + i < count; i++) {
        Rect row = {room.x, room.y + i / pages.across * (height + gap), room.width, height};
        if (shelf_has(games, pages.shown * pages.size + i))
            draw_entry(view, rect_column(row, i % pages.across, pages.across, gap), games,
                       pages.shown * pages.size + i);
    }
    if (pages.count > 1)
        draw_turners(view, chooser->footer, pages);
}

static void draw(const View *any_view, const void *state)
{
    const Games *games = state;
    View view = view_from_seat(any_view, games->seat);
    Chooser chooser = draw_chooser(
        &view,
        games->shelf == SHELF_OPENINGS
            ? phrase_with_number(tr(&view, "Choose move {} of 3"), games->plies + 1).text
            : tr(&view, "Choose a game"),
        games->plies ? (Action){ACTION_TAKE_BACK, 0} : open_screen(SCREEN_HOME, 0));
    draw_shelves(&view, rect_cut_top(&chooser.room, view.stage->button, px(&view, 1.5F * GAP)),
                 games);
    int count = GAME_SHELVES[games->shelf].count(games);
    if (count > 0 && !games->has_failed)
        draw_page(&view, &chooser, games, count);
    else if (count == 0 || games->has_failed)
        draw_label(&view, "notice", chooser.room,
                   text_style(&view, 4, WEIGHT_REGULAR, view.palette->quiet_text, ALIGN_CENTRE),
                   games->has_failed ? tr(&view, "The games could not be read.")
                                     : tr(&view, "Finished games will be listed here."));
    view.frame->screen = "games";
}

const Screen LIBRARY_SCREEN = {.state_size = sizeof(Games),
                               .open = open_games,
                               .act = act,
                               .on_job_reply = on_job_reply,
                               .notify = notify,
                               .tick = tick,
                               .draw = draw};
