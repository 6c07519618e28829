#include "core/levels/search.h"

#include <stdlib.h>

enum { OPENING_PLIES = 3, EVEN_ENOUGH = 5 };

/* Hard sees too little to tell which early exchanges lose, so none may be pending. */
static bool is_sound(const DraughtsPosition *position)
{
    DraughtsRequest request = {.position = *position, .level = CHECKERS_HARD};
    DraughtsAnswer answer;
    return !draughts_must_capture(position) && draughts_choose_move(&request, &answer) &&
           abs(answer.score) <= EVEN_ENOUGH;
}

DraughtsPosition draughts_random_opening(DraughtsVariant variant, CheckersRandom *random)
{
    for (;;) {
        DraughtsPosition position = draughts_start_position(variant);
        for (int ply = 0; ply < OPENING_PLIES; ply++) {
            Candidates legal;
            int choice = checkers_random_below(random, draughts_candidates(&position, &legal));
            position = draughts_after(&position, &legal.moves[choice]);
        }
        if (is_sound(&position))
            return position;
    }
}
