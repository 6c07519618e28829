/* The UI with no X: simulated time and fingers, and a computer and real records that answer on the
 * spot. After every event it checks that repainting just the damage gives the whole new picture. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "apps/kiosk/running_job.h"
#include "draughts/draughts.h"
#include "i18n/language.h"
#include "platform/text/typeface.h"
#include "support/disk.h"
#include "support/positions.h"
#include "support/unit.h"
#include "ui/shell/ui.h"

enum { RIG_FIRST_DAY = 20822 }; /* Monday 4 January 2027 */
enum { RIG_TOUCHES_KEPT = 32 };

/* How often the UI has asked for each to be stored. */
typedef struct {
    int game, settings, counts;
} Saves;

typedef struct {
    Ui *ui;
    Typeface *typeface;
    Rect window;
    Millis now;
    int64_t wall_clock_ahead; /* seconds; add to it to make the clock jump */
    SeatId seat;              /* whose controls are looked for */
    bool computer_is_silent, skips_damage_check;
    bool thinks_ahead; /* which few tests need, and which would slow them all */
    int ticks;
    Point touched[RIG_TOUCHES_KEPT]; /* where the latest fingers landed */
    Millis touched_at[RIG_TOUCHES_KEPT];
    int touches;
    Scene painted;
    Disk disk;
    Saves saves;
    bool holds_answers; /* from the records, for rig_answer */
    bool skips_saving;  /* which is left to the next request, or to the keeper's threads */
    bool has_job;
    MachineFacts machine; /* as a start finds it */
    RunningJob job;
} Rig;

/* The defaults with changes like "layout=table;rotate=90". */
Settings settings_with(const char *changes);

/* Its wall clock starts on a Monday at noon. Its records are new, and the changes are in its
 * settings file. There is one rig; opening it again closes the last. */
Rig *rig_open(const char *changes, int width, int height);

/* Stops the table in good order, and starts it on the same folder. */
void rig_restart(Rig *rig);

/* Between these two there is no UI, and the folder may be changed. */
void rig_cut_power(Rig *rig);
void rig_switch_on(Rig *rig);

/* Each changes the settings file, and has it read again. */
void rig_write_file(Rig *rig, const Settings *settings);
void rig_edit_file(Rig *rig, const char *name, const char *value);

/* Tries to store what waits, as the keeper does some time after a failure. */
void rig_flush(Rig *rig);

/* Carries out the request that waits, or with another result than RESULT_DONE, fails it so. */
void rig_answer(Rig *rig, JobResult result);

/* The same in two halves, for an answer that comes late. No other is given meanwhile. */
void rig_begin_answer(Rig *rig, JobResult result);
void rig_end_answer(Rig *rig);

/* At 1920x1080. `who` is "two" or a level, and a NULL `fen` is the start. The rule set is the one
 * that has been chosen. */
Rig *rig_play(const char *who, const char *fen);
void rig_start(Rig *rig, const char *who, const char *fen);

void rig_send(Rig *rig, Event event);
void rig_key(Rig *rig, Key key);
void rig_wait(Rig *rig, Millis duration);

/* Like rig_wait, but with one tick at the end and no frames between. */
void rig_skip(Rig *rig, Millis duration);
void rig_settle(Rig *rig);

/* The same with few frames, for a line that is being played out. */
void rig_see_it_out(Rig *rig);

void rig_down(Rig *rig, FingerId finger, Point at);
void rig_move(Rig *rig, FingerId finger, Point at);
void rig_up(Rig *rig, FingerId finger, Point at);

/* Lifts a finger that has dragged, and waits until that cannot be a dropout. */
void rig_drop(Rig *rig, FingerId finger, Point at);
void rig_tap_at(Rig *rig, Point at);
void rig_tap(Rig *rig, int square);
void rig_drag_to(Rig *rig, int square, Point end);
void rig_drag(Rig *rig, int from, int to);

/* A square's number in the rule set on screen. */
int rig_square_named(const Rig *rig, const char *name);

/* Taps each square of moves like "11-15 22-18 15x22", letting the board settle after each. */
void rig_moves(Rig *rig, const char *moves);

/* Taps the controls with these ids, separated by spaces, never so fast as to double tap, nor
 * before they can have been seen. On a table's home screen it looks behind More, if it must. */
void rig_press(Rig *rig, const char *ids);
void rig_press_at(Rig *rig, Point at);

const Frame *rig_frame(const Rig *rig);
const BoardReport *rig_board(const Rig *rig);
bool rig_is_table(const Rig *rig);
Point rig_square(const Rig *rig, int square);

/* The rig's seat's item; NULL if it has none. */
const Item *rig_item(const Rig *rig, const char *id);
const char *rig_text(const Rig *rig, const char *id);

/* In English draughts. */
#define move_text(move) checkers_move_text(move)

#define assert_fen(rig, fen) assert_string_equal(draughts_fen(&rig_board(rig)->position).text, fen)
#define assert_notice(rig, words) assert_contains(rig_text(rig, "notice"), words)
#define assert_screen(rig, name) assert_string_equal(rig_frame(rig)->screen, name)

#endif
