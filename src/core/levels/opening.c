#include "core/levels/search.h"

#include <stdlib.h>
#include <string.h>

enum { EVEN_ENOUGH = 5 };

/* Hard sees too little to tell which early exchanges lose, so none may be pending. */
static bool is_sound(const DraughtsPosition *position)
{
    CheckersRequest request = {.position = *position, .level = CHECKERS_HARD};
    CheckersAnswer answer;
    return !draughts_must_capture(position) && checkers_choose_move(&request, &answer) &&
           abs(answer.score) <= EVEN_ENOUGH;
}

DraughtsPosition checkers_random_opening(DraughtsVariant variant, CheckersRandom *random)
{
    for (;;) {
        DraughtsPosition position = draughts_start_position(variant);
        for (int ply = 0; ply < CHECKERS_OPENING_PLIES; ply++) {
            Candidates legal;
            int choice = checkers_random_below(random, draughts_candidates(&position, &legal));
            position = draughts_after(&position, &legal.moves[choice]);
        }
        if (is_sound(&position))
            return position;
    }
}

typedef struct {
    const DraughtsPosition *wanted;
    DraughtsPosition position;
    int plies;
    DraughtsMove line[CHECKERS_OPENING_PLIES];
    DraughtsMove *lowest; /* its first move is empty until a way is found */
} OpeningSearch;

static bool is_lower(const DraughtsMove *line, const DraughtsMove *other)
{
    int order = 0;
    for (int ply = 0; ply < CHECKERS_OPENING_PLIES && !order; ply++)
        order = memcmp(line[ply].path, other[ply].path, 2);
    return order < 0;
}

static void try_opening_move(void *context, const DraughtsMove *move)
{
    OpeningSearch search = *(const OpeningSearch *)context;
    search.position = draughts_after(&search.position, move);
    search.line[search.plies++] = *move;
    if (search.plies < CHECKERS_OPENING_PLIES)
        draughts_each_path(&search.position, try_opening_move, &search);
    else if (draughts_position_equal(&search.position, search.wanted) &&
             (!search.lowest[0].length || is_lower(search.line, search.lowest)))
        memcpy(search.lowest, search.line, sizeof search.line);
}

bool checkers_opening_moves(const DraughtsPosition *position,
                            DraughtsMove moves[CHECKERS_OPENING_PLIES])
{
    OpeningSearch search = {position, draughts_start_position(position->variant), .lowest = moves};
    moves[0] = (DraughtsMove){0};
    if (position->turn != search.position.turn)
        draughts_each_path(&search.position, try_opening_move, &search);
    return moves[0].length > 0;
}
