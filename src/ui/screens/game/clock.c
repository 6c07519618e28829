/* A game clock. */
#include "ui/screens/game/game.h"

#include "records/model/saved_game.h"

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

void game_clock_press(GameClock *clock, Millis now)
{
    int increment = clock->running ? clock->increment_ms : 0;
    game_clock_stop(clock, now);
    clock->left_ms[clock->side] =
        min_int(clock->left_ms[clock->side] + increment, SAVE_MAX_CLOCK_MS);
}

void game_clock_remove_increment(GameClock *clock, CheckersSide side)
{
    if (clock->left_ms[side] > clock->increment_ms)
        clock->left_ms[side] -= clock->increment_ms;
}

void game_clock_run(GameClock *clock, CheckersSide side, Millis start)
{
    clock->running = clock->used;
    clock->side = side;
    clock->since = start;
}

Millis game_clock_expires_at(const GameClock *clock)
{
    return clock->running ? clock->since + clock->left_ms[clock->side] : NEVER;
}
