/* Whether anyone is there: asking, giving up, and sleeping outside opening hours. */
#ifndef UI_SHELL_IDLE_TIMER_H
#define UI_SHELL_IDLE_TIMER_H

#include "settings/settings.h"
#include "ui/widgets/view.h"

enum { ASKING_MS = 25000 };

typedef enum { AWAKE, ASKING, ASLEEP } Wakefulness;

/* What going back to a fresh home screen would cost. */
typedef enum { STAKE_NOTHING, STAKE_MENU, STAKE_GAME } Stake;

typedef struct {
    Wakefulness state;
    Stake stake;
    bool visited; /* since the program started */
    Millis touched_at, asked_at;
    Millis deaf_until; /* the rest of a waking hand presses nothing either */
    Millis next_check;
} Attendance;

Attendance attendance_begin(Millis now);

/* Notes a finger landing or a key. False if that only woke the screen or answered the question. */
bool attendance_notice(Attendance *attendance, Millis now);

/* Whether someone has been seen so lately that they are taken to be there still. */
bool attendance_has_visitor(const Attendance *attendance, const Settings *settings, Millis now);

/* True once, when the question has gone unanswered. */
bool attendance_tick(Attendance *attendance, const Settings *settings, Stake stake,
                     const Event *event);

void attendance_draw(const View *view, const Attendance *attendance);

#endif
