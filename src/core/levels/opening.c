#include "checkers/engine.h"

#include <stdlib.h>

enum { OPENING_PLIES = 3, EVEN_ENOUGH = 5 };

/* Hard sees too little to tell which early exchanges lose, so none may be pending. */
static bool is_sound(const CheckersPosition *position)
{
    CheckersRequest request = {.position = *position, .level = CHECKERS_HARD};
    CheckersAnswer answer;
    return !checkers_capturers(position) && checkers_choose_move(&request, &answer) &&
           abs(answer.score) <= EVEN_ENOUGH;
}

CheckersPosition checkers_random_opening(CheckersRandom *random)
{
    for (;;) {
        CheckersPosition position = checkers_start_position();
        for (int ply = 0; ply < OPENING_PLIES; ply++) {
            CheckersMoveList legal;
            int choice = checkers_random_below(random, checkers_legal_moves(&position, &legal));
            position = checkers_after(&position, &legal.moves[choice]);
        }
        if (is_sound(&position))
            return position;
    }
}
