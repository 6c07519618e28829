/* The whole ladder, to choose an opponent from. */
#include "ui/context/screen.h"
#include "ui/context/offers.h"
#include "ui/widgets/tile.h"
#include "ui/words/opponents.h"

enum { ACTION_PLAY = ACTION_OWN /* a level */ };
static const float MARGIN = 3.5F, TITLE = 9, WIDEST = 176, TALLEST_TILE = 38; /* in units */

typedef struct {
    Context *context;
    SeatId seat;
} Opponents;

static bool open_opponents(void *state, Context *context, Opening opening, Millis now)
{
    (void)now;
    *(Opponents *)state = (Opponents){context, opening.seat};
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)now;
    if (action.kind == ACTION_PLAY)
        context_play_computer(((Opponents *)state)->context, (CheckersLevel)action.value, seat);
}

static void notify(void *state, News news, Millis now)
{
    (void)now;
    if (news == NEWS_LAYOUT) /* its seat may be gone */
        context_open_screen(((Opponents *)state)->context, SCREEN_HOME);
}

static void draw_rung(const View *view, Rect rect, const Context *context, int rung)
{
    CheckersLevel level = checkers_rung_level(rung);
    bool suggested = rung == offers_suggested_rung(context);
    bool beaten = context->visit.beaten & 1 << level;
    Button button = {opponent_id(level),
                     opponent_name(view->language, level),
                     ICON_NONE,
                     {ACTION_PLAY, (int)level},
                     suggested ? BUTTON_CHOSEN : BUTTON_PLAIN,
                     .role = suggested ? ROLE_DEFAULT : ROLE_NONE};
    draw_tile(view, rect, &button, (TilePicture){PICTURE_FACE, (int)opponent_face(level)});
    int badge = px(view, 4.4F);
    Rect top = rect_inset(rect, px(view, 0.8F), px(view, 0.8F));
    top.height = badge;
    text_draw(&view->canvas, rect_cut_left(&top, badge, 0),
              text_style(view, 3, WEIGHT_BOLD, view->palette->quiet_text, ALIGN_CENTRE),
              phrase_with_number("{}", rung).text);
    if (beaten)
        draw_icon(view, rect_centre(rect_cut_right(&top, badge, 0)), badge, ICON_STAR,
                  view->palette->accent);
}

/* As many across as makes the tiles largest. */
static int best_across(Rect room, int count)
{
    int best = 1;
    int largest = 0;
    for (int across = 1; across <= count; across++) {
        int size =
            min_int(room.width / across * 5 / 4, room.height / ((count + across - 1) / across));
        if (size > largest && (count % across == 0 || count < CHECKERS_RUNGS)) {
            largest = size;
            best = across;
        }
    }
    return best;
}

static void draw_ladder(const View *view, Rect room, const Context *context)
{
    int rungs[CHECKERS_RUNGS];
    int count = 0;
    for (int rung = offers_next_rung(context, 0, 1); rung;
         rung = offers_next_rung(context, rung, 1))
        rungs[count++] = rung;
    int gap = px(view, GAP);
    int across = best_across(room, count);
    int rows = max_int((count + across - 1) / across, 1);
    int height = min_int((room.height + gap) / rows - gap, px(view, TALLEST_TILE));
    room = rect_around(rect_centre(room), room.width, rows * (height + gap) - gap);
    Rect row = {0};
    for (int i = 0; i < count; i++) {
        if (i % across == 0)
            row = rect_cut_top(&room, height, gap);
        draw_rung(view, rect_column(row, i % across, across, gap), context, rungs[i]);
    }
}

static void draw(const View *any_view, const void *state)
{
    const Opponents *opponents = state;
    View view = view_from_seat(any_view, opponents->seat);
    int gap = px(&view, GAP);
    Rect room = rect_inset(seat_bounds(view.canvas.seat), px(&view, MARGIN), px(&view, MARGIN));
    room = rect_around(rect_centre(room), min_int(room.width, px(&view, WIDEST)), room.height);
    draw_label(&view, "title", rect_cut_top(&room, px(&view, TITLE), gap),
               text_style(&view, 6, WEIGHT_BOLD, view.palette->text, ALIGN_CENTRE),
               tr(&view, "Who will you play?"));
    Rect footer = rect_cut_bottom(&room, view.stage->button, gap);
    int side = min_int(px(&view, 36), footer.width * 3 / 8 - gap);
    draw_side_tile(&view, rect_cut_right(&footer, side, gap), CHECKERS_WHITE);
    draw_side_tile(&view, rect_cut_right(&footer, side, gap), CHECKERS_RED);
    draw_button(&view, rect_cut_left(&footer, min_int(footer.width, side), 0),
                &(Button){"cancel", tr(&view, "Back"), ICON_PREVIOUS, open_screen(SCREEN_HOME, 0),
                          .role = ROLE_CANCEL});
    draw_ladder(&view, room, opponents->context);
    view.frame->screen = "opponents";
}

const Screen OPPONENTS_SCREEN = {.state_size = sizeof(Opponents),
                                 .open = open_opponents,
                                 .act = act,
                                 .notify = notify,
                                 .draw = draw};
