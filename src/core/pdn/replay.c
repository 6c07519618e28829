#include "core/pdn/replay.h"

#include "base/error.h"
#include "checkers/notation.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

int checkers_pdn_routes(const CheckersPosition *position, const CheckersMove *written,
                        CheckersMoveList *routes)
{
    int legal = checkers_legal_moves(position, routes);
    routes->count = 0;
    for (int i = 0; i < legal; i++) {
        CheckersMove move = routes->moves[i];
        if (move.length == written->length && memcmp(move.path, written->path, move.length) == 0) {
            routes->moves[0] = move;
            routes->count = 1;
            break;
        }
        if (written->length == 2 && checkers_move_from(&move) == checkers_move_from(written) &&
            checkers_move_to(&move) == checkers_move_to(written))
            routes->moves[routes->count++] = move;
    }
    return routes->count;
}

void checkers_pdn_replay_begin(PdnReplay *replay, const CheckersPosition *start)
{
    replay->start = *start;
    replay->plies = 0;
    replay->readings[0] = (PdnReading){.position = *start};
    replay->reading_count = 1;
}

void checkers_pdn_replay_free(PdnReplay *replay)
{
    free(replay->written);
}

static bool remember(PdnReplay *replay, const CheckersMove *written, CheckersError *error)
{
    if (replay->plies == CHECKERS_MAX_PLIES)
        return checkers_fail(error, "the game has over %d moves", CHECKERS_MAX_PLIES);
    if (replay->plies == replay->capacity) {
        int capacity = replay->capacity ? 2 * replay->capacity : FIRST_CAPACITY;
        CheckersMove *grown = realloc(replay->written, (size_t)capacity * sizeof *grown);
        if (!grown)
            return checkers_fail(error, "out of memory");
        replay->written = grown;
        replay->capacity = capacity;
    }
    replay->written[replay->plies++] = *written;
    return true;
}

/* False if there is no room for it. */
static bool keep_reading(PdnReplay *replay, const PdnReading *reading)
{
    for (int i = 0; i < replay->reading_count; i++)
        if (checkers_position_equal(&replay->readings[i].position, &reading->position))
            return true;
    if (replay->reading_count == CHECKERS_PDN_MAX_READINGS)
        return false;
    replay->readings[replay->reading_count++] = *reading;
    return true;
}

static bool follow(PdnReplay *replay, const PdnReading *reading, const CheckersMove *written,
                   int line)
{
    CheckersMoveList routes;
    checkers_pdn_routes(&reading->position, written, &routes);
    for (int i = 0; i < routes.count; i++) {
        PdnReading next = *reading;
        next.position = checkers_after(&reading->position, &routes.moves[i]);
        if (routes.count > 1) {
            next.choices[next.choice_count++] = (uint8_t)i;
            next.last_choice_line = line;
        }
        if (!keep_reading(replay, &next))
            return false;
    }
    return true;
}

bool checkers_pdn_replay_add(PdnReplay *replay, const CheckersMove *written, int line,
                             CheckersError *error)
{
    PdnReading before[CHECKERS_PDN_MAX_READINGS];
    int count = replay->reading_count;
    CheckersPosition first = replay->readings[0].position;
    memcpy(before, replay->readings, (size_t)count * sizeof *before);
    replay->reading_count = 0;
    for (int i = 0; i < count; i++)
        if (!follow(replay, &before[i], written, line))
            return checkers_fail(error, "the captures can be read in over %d ways; give each path",
                                 CHECKERS_PDN_MAX_READINGS);
    if (replay->reading_count)
        return remember(replay, written, error);
    CheckersMove unused;
    CheckersError rule = {""};
    checkers_move_parse(&first, checkers_move_text(written).text, &unused, &rule);
    return checkers_fail(error, "%s", rule.message);
}

CheckersGame *checkers_pdn_replay_game(const PdnReplay *replay)
{
    CheckersGame *game = checkers_game_new(&replay->start, 0);
    const uint8_t *choice = replay->readings[0].choices;
    for (int ply = 0; game && ply < replay->plies; ply++) {
        CheckersMoveList routes;
        checkers_pdn_routes(checkers_game_position(game), &replay->written[ply], &routes);
        if (!checkers_game_play(game, &routes.moves[routes.count > 1 ? *choice++ : 0])) {
            checkers_game_free(game);
            return NULL;
        }
    }
    return game;
}
