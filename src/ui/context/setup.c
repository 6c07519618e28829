#include "ui/context/setup.h"

SavedGame game_set_up(Pairing pairing, const Choices *choices, const CheckersPosition *start,
                      int draw_after)
{
    CheckersPosition position =
        checkers_odds_position(CHECKERS_MAX_PIECES - choices->men_given[CHECKERS_RED],
                               CHECKERS_MAX_PIECES - choices->men_given[CHECKERS_WHITE]);
    if (start)
        position = *start;
    int time = choices->clock_minutes * 60000;
    return (SavedGame){checkers_game_new(&position, draw_after), pairing, *choices,
                       .clock_ms = {time, time}};
}

static void swap(int pair[2])
{
    int first = pair[0];
    pair[0] = pair[1];
    pair[1] = first;
}

void game_swap_colours(Pairing *pairing, Choices *choices, Series *series)
{
    pairing->near = checkers_opponent(pairing->near);
    if (pairing->computer)
        choices->side = pairing->near;
    swap(choices->men_given);
    swap(series->wins);
}
