/* A game clock. */
#ifndef UI_SCREENS_GAME_CLOCK_H
#define UI_SCREENS_GAME_CLOCK_H

#include "ui/input/event.h"

typedef struct {
    bool used, running;
    CheckersSide side; /* whose time runs */
    Millis since;
    int left_ms[2];       /* as of `since` */
    int turn_start_ms[2]; /* what each had when their latest turn began */
    int increment_ms;
} GameClock;

void game_clock_stop(GameClock *clock, Millis now);

/* Starts a stopped clock. `start` may be still to come. */
void game_clock_run(GameClock *clock, CheckersSide side, Millis start);

/* Stops it as a move is made, and adds the increment if it was running. */
void game_clock_press(GameClock *clock, Millis now);

/* A move of that side has been taken back, and with it goes its increment. */
void game_clock_unpress(GameClock *clock, CheckersSide side);

int game_clock_left(const GameClock *clock, CheckersSide side, Millis now);

/* When the running side's time is up, or NEVER. */
Millis game_clock_falls_at(const GameClock *clock);

#endif
