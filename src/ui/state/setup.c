#include "ui/state/setup.h"

DraughtsPosition game_start_position(const Choices *choices)
{
    int men = draughts_rules(choices->variant)->men;
    return draughts_odds_position(choices->variant, men - choices->men_given[CHECKERS_RED],
                                  men - choices->men_given[CHECKERS_WHITE]);
}

SavedGame game_set_up(Pairing pairing, const Choices *choices, const DraughtsPosition *start,
                      int draw_after)
{
    DraughtsPosition position = start ? *start : game_start_position(choices);
    Choices own = *choices;
    own.variant = position.variant;
    int time = choices->clock_minutes * 60000;
    return (SavedGame){draughts_game_new(&position, draw_after), pairing, own,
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
