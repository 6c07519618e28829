#include "ui/context/setup.h"

CheckersPosition game_start_position(const Choices *choices)
{
    return checkers_odds_position(CHECKERS_MAX_PIECES - choices->men_given[CHECKERS_RED],
                                  CHECKERS_MAX_PIECES - choices->men_given[CHECKERS_WHITE]);
}

SavedGame game_set_up(Pairing pairing, const Choices *choices, const CheckersPosition *start,
                      int draw_after)
{
    CheckersPosition position = start ? *start : game_start_position(choices);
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
