#include "ui/screens/game/clock.h"

int game_clock_left(const GameClock *clock, CheckersSide side, Millis now)
{
    Millis spent = clock->running && clock->side == side ? later_of(now - clock->since, 0) : 0;
    return (int)later_of(clock->left_ms[side] - spent, 0);
}

void game_clock_stop(GameClock *clock, Millis now)
{
    clock->left_ms[clock->side] = game_clock_left(clock, clock->side, now);
    clock->running = false;
}

void game_clock_run(GameClock *clock, CheckersSide side, Millis start)
{
    clock->running = clock->used;
    clock->side = side;
    clock->since = start;
}

Millis game_clock_falls_at(const GameClock *clock)
{
    return clock->running ? clock->since + clock->left_ms[clock->side] : NEVER;
}
