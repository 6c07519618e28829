/* What the home screen's files share. One touch starts a game; left alone, it plays one itself. */
#ifndef UI_SCREENS_HOME_HOME_H
#define UI_SCREENS_HOME_HOME_H

#include "checkers/random.h"
#include "records/model/club.h"
#include "ui/board/touch.h"
#include "ui/state/screen.h"
#include "ui/widgets/tile.h"

/* demo.c */

typedef struct {
    Board board;
    DraughtsMove last_move;
    int plies, quiet_plies;
    bool flipped;  /* every other game, so that no square shows one colour all day */
    int club_game; /* which of the owner's games is shown, if there are any */
    Question question;
    Millis next_move_at; /* NEVER while the computer thinks */
} Demo;

void demo_reset(Demo *demo, DraughtsVariant variant, Millis now);

/* Until it begins, it shows this in place of the usual start. */
void demo_show_start(Demo *demo, const DraughtsPosition *start);

/* Makes no move for a while. */
void demo_pause(Demo *demo, Millis now);

void demo_tick(Demo *demo, const Club *club, Requests *requests, Millis now);
void demo_hear(Demo *demo, const Answer *answer, Millis now);

/* shot.c */

/* A zeroed one is not shown. */
typedef struct {
    bool shown;
    Board board;
    DraughtsMove solution;
    int pieces;      /* that it takes */
    bool has_missed; /* something else was tried, so the solution is marked */
    bool solved;
    Millis solved_at, ends_at;
} Shot;

void shot_begin(Shot *shot, DraughtsVariant variant, CheckersRandom *random, Millis now);
InputResult shot_touch(Shot *shot, const BoardPlace *place, const Gesture *gesture);

static inline CheckersSide shot_side(const Shot *shot)
{
    CheckersSide turn = shot->board.entry.position.turn;
    return shot->solved ? checkers_opponent(turn) : turn;
}

/* entries.c */

typedef enum { GROUP_FIRST, GROUP_OPPONENTS, GROUP_COACH, GROUP_QUIET, GROUPS } EntryGroup;

enum { MAX_ENTRIES = 16 };

typedef struct {
    EntryGroup group;
    Button button;
    TilePicture picture;
} Entry;

/* Some buttons point to the words kept here, so it must not be copied. */
typedef struct {
    int count;
    int counts[GROUPS];
    Entry all[MAX_ENTRIES];
    Phrase language, rules, brief_rules;
} Entries;

void home_list_entries(Entries *entries, const View *view, const Context *context);

/* What a touch on the board does. */
Action home_board_action(const Context *context);

/* panel.c */

enum { PANEL_MAX_ROWS = 8 };
static const float NARROWEST_ENTRY = 11.5F; /* in units */

/* Heights are in pixels; what is left out has none. */
typedef struct {
    Entries entries;
    int gap;
    int venue, title;
    const Logo *logo;
    int logo_height;
    bool venue_beside_logo; /* and so with no height of its own */
    int beside_title;       /* how many of the last entries share its row */
    int row_count;
    struct {
        int count, height;
    } rows[PANEL_MAX_ROWS];
} HomePanel;

/* The roomiest panel that fits, or else the smallest. */
void home_plan_panel(HomePanel *panel, const View *view, const Context *context, int width,
                     int height);

int home_panel_height(const HomePanel *panel);
int home_titles_height(const HomePanel *panel);

/* Each takes its room from the top of `*rest`. */
void home_draw_titles(const View *view, const HomePanel *panel, Rect *rest, Align align);
void home_draw_choices(const View *view, const HomePanel *panel, Rect *rest);

/* layout.c */

/* In the near seat's view. At a table each seat has the same in its own. */
typedef struct {
    HomePanel panel;
    Rect titles, choices;
    Align align;
    Rect board;  /* empty if there is no room for one */
    Rect notice; /* empty if there is none */
    int caption; /* the height kept for it under the board */
} HomeLayout;

/* `drift` is how often the picture has been shifted against burn-in. */
void home_lay_out(HomeLayout *layout, const View *view, const Context *context, int drift);

/* notices.c */

enum { NOTICE_MS = 12000 }; /* for each */

/* Enough for the longest that is due, so that nothing moves when they change; 0 if none is. */
int notices_height(const View *view, int today, int width);

void notices_draw(const View *view, Rect card, int today);

/* menus.c */

/* `own` is as for draw_modal_dialog. */
void learn_menu_draw(const View *view, const Rect *own);
void puzzle_menu_draw(const View *view, const Club *club, const Rect *own);

/* The screen as a whole, and draw.c */

enum { ACTION_PLAY_TWO = ACTION_OWN, ACTION_PLAY_COMPUTER /* a level */, ACTION_CONTINUE };
enum { DIALOG_LEARN = NO_DIALOG + 1, DIALOG_PUZZLES };

typedef struct {
    Context *context;
    Demo demo;
    Shot shot;
    int moves_to_shot; /* that the demonstration makes first */
    int drift;         /* how many times the picture has been shifted against burn-in */
    Millis next_drift_at;
} Home;

void home_draw(const View *view, const void *state);

#endif
