/* A game clock. */
#ifndef UI_SCREENS_GAME_CLOCK_H
#define UI_SCREENS_GAME_CLOCK_H

#include "ui/input/event.h"

typedef struct {
    bool used, running;
    CheckersSide side; /* whose time runs */
    Millis since;
    int left_ms[2]; /* as of `since` */
} GameClock;

void game_clock_stop(GameClock *clock, Millis now);

/* Starts a stopped clock. `start` may be still to come. */
void game_clock_run(GameClock *clock, CheckersSide side, Millis start);

int game_clock_left(const GameClock *clock, CheckersSide side, Millis now);

/* When the running side's time is up, or NEVER. */
Millis game_clock_falls_at(const GameClock *clock);

#endif
