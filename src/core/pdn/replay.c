#include "core/pdn/replay.h"

#include "base/error.h"
#include "core/notation/move_text.h"
#include "core/pdn/notation.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 128 };

void draughts_pdn_replay_begin(PdnReplay *replay, const DraughtsPosition *start)
{
    replay->start = *start;
    replay->plies = 0;
    replay->readings[0] = (PdnReading){.position = *start};
    replay->reading_count = 1;
}

void draughts_pdn_replay_free(PdnReplay *replay)
{
    free(replay->written);
}

static bool remember(PdnReplay *replay, const DraughtsMove *written, CheckersError *error)
{
    if (replay->plies == CHECKERS_MAX_PLIES)
        return checkers_fail(error, "the game has over %d moves", CHECKERS_MAX_PLIES);
    if (replay->plies == replay->capacity) {
        int capacity = replay->capacity ? 2 * replay->capacity : FIRST_CAPACITY;
        DraughtsMove *grown = realloc(replay->written, (size_t)capacity * sizeof *grown);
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
        if (draughts_position_equal(&replay->readings[i].position, &reading->position))
            return true;
    if (replay->reading_count == CHECKERS_PDN_MAX_READINGS)
        return false;
    replay->readings[replay->reading_count++] = *reading;
    return true;
}

static bool follow(PdnReplay *replay, const PdnReading *reading, const DraughtsMove *written,
                   int line)
{
    DraughtsMoveList routes;
    draughts_pdn_routes(&reading->position, written, &routes);
    for (int i = 0; i < routes.count; i++) {
        PdnReading next = *reading;
        next.position = draughts_after(&reading->position, &routes.moves[i]);
        if (routes.count > 1) {
            if (next.choice_count == PDN_MAX_CHOICES)
                return false;
            next.choices[next.choice_count++] = (uint16_t)i;
            next.last_choice_line = line;
        }
        if (!keep_reading(replay, &next))
            return false;
    }
    return true;
}

bool draughts_pdn_replay_add(PdnReplay *replay, const DraughtsMove *written, int line,
                             CheckersError *error)
{
    PdnReading before[CHECKERS_PDN_MAX_READINGS];
    int count = replay->reading_count;
    DraughtsPosition first = replay->readings[0].position;
    memcpy(before, replay->readings, (size_t)count * sizeof *before);
    replay->reading_count = 0;
    for (int i = 0; i < count; i++)
        if (!follow(replay, &before[i], written, line))
            return checkers_fail(error, "the captures can be read in over %d ways; give each path",
                                 CHECKERS_PDN_MAX_READINGS);
    if (replay->reading_count)
        return remember(replay, written, error);
    return written->captured ? checkers_fail(error, "no piece on that file can make this move")
                             : draughts_refuse_path(&first, written, error);
}

DraughtsGame *draughts_pdn_replay_game(const PdnReplay *replay)
{
    DraughtsGame *game = draughts_game_new(&replay->start, DRAUGHTS_PLAY_ON);
    const uint16_t *choice = replay->readings[0].choices;
    for (int ply = 0; game && ply < replay->plies; ply++) {
        DraughtsMoveList routes;
        draughts_pdn_routes(draughts_game_position(game), &replay->written[ply], &routes);
        if (!draughts_game_play(game, &routes.moves[routes.count > 1 ? *choice++ : 0])) {
            draughts_game_free(game);
            return NULL;
        }
    }
    return game;
}
