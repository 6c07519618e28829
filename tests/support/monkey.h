/* A visitor who does anything at all, at random. */
#ifndef SUPPORT_MONKEY_H
#define SUPPORT_MONKEY_H

#include "support/rig.h"

enum { MONKEY_FINGERS = 10 };

static const char *const MONKEY_SCREENS[] = {
    "game",   "home",  "opponents", "variants", "lesson", "lessons", "puzzle",
    "review", "pin",   "owner",     "guide",    "asleep", "study",   "set-up",
    "games",  "badge", "progress",  "path",     "club",   "find",    "study-form"};

/* Each stands for a page of the owner's or the organiser's, or a part of the library. */
static const char *const MONKEY_CONTROLS[] = {
    "stick-message",  "backup-own",     "part-hours", "stick-undo", "all-tables", "clear-days",
    "dates-done",     "clear-warnings", "pin-change", "first-wins", "member",     "row",
    "club-standings", "found-move",     "kept-study", "network"};

typedef struct {
    Rig *rig;
    CheckersRandom random;
    CheckersMaster *master;
    Question unanswered; /* perhaps long out of date */
    bool down[MONKEY_FINGERS];
    bool disk_is_flaky; /* in this visit */
    long events, failed_saves, events_over_a_left_game;
    long events_on[COUNT(MONKEY_SCREENS)];
    long events_with[COUNT(MONKEY_CONTROLS)];
    long events_with_speech, late_answers, failed_answers, sign_ins, club_visits, library_uses;
    int variants_played; /* a bit for each */
} Monkey;

/* monkey.c: single acts. Each event is counted, and the game is checked after it. */

int monkey_below(Monkey *monkey, int bound);
void monkey_send(Monkey *monkey, Event event);
void monkey_pass_time(Monkey *monkey, Millis duration);
void monkey_tap(Monkey *monkey, Point at);
const char *monkey_any_answer(Monkey *monkey, JobKind kind);
void monkey_answer_for_machine(Monkey *monkey);
Settings monkey_any_settings(Monkey *monkey);
void monkey_act(Monkey *monkey);

/* monkey_ways.c: the screens that random touches would seldom reach. */

/* Those that the next way needs, until each has been taken. */
Settings monkey_next_settings(Monkey *monkey);
void monkey_go_somewhere(Monkey *monkey, const Settings *settings);

/* Among one screen's controls, faster than the machine answers. */
void monkey_rummage(Monkey *monkey);

#endif
