#include "apps/cli/match/openings.h"

#include "draughts/draughts.h"
#include "platform/files/text_file.h"
#include "platform/posix/log.h"

#include <stdlib.h>
#include <string.h>

enum { EVEN_ENOUGH = CHECKERS_SCORE_MAN / 2, LARGEST_FILE = 4 << 20, MAX_TRIES = 1000 };

static void add_if_new_and_even(Openings *openings, const DraughtsPosition *position)
{
    for (int i = 0; i < openings->count; i++)
        if (draughts_position_equal(&openings->positions[i], position))
            return;
    CheckersRequest request = {.position = *position, .level = CHECKERS_HARD};
    CheckersAnswer answer;
    if (checkers_choose_move(&request, &answer) && abs(answer.score) < EVEN_ENOUGH)
        openings->positions[openings->count++] = *position;
}

static void add_from(Openings *openings, const DraughtsPosition *position, int plies)
{
    if (plies == 0) {
        add_if_new_and_even(openings, position);
        return;
    }
    DraughtsMoveList legal;
    draughts_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        DraughtsPosition next = draughts_after(position, &legal.moves[i]);
        add_from(openings, &next, plies - 1);
    }
}

void openings_generate(Openings *openings, DraughtsVariant variant, CheckersRandom *random)
{
    DraughtsPosition start = draughts_start_position(variant);
    openings->count = 0;
    add_from(openings, &start, CHECKERS_OPENING_PLIES);
    for (int last = openings->count - 1; last > 0; last--) {
        int other = checkers_random_below(random, last + 1);
        DraughtsPosition swapped = openings->positions[other];
        openings->positions[other] = openings->positions[last];
        openings->positions[last] = swapped;
    }
}

bool openings_add_random(Openings *openings, DraughtsVariant variant, int plies,
                         CheckersRandom *random)
{
    int before = openings->count;
    for (int tries = 0; tries < MAX_TRIES && openings->count == before && before < OPENINGS_MAX;
         tries++) {
        DraughtsPosition position = draughts_start_position(variant);
        DraughtsMoveList legal;
        for (int ply = 0; ply < plies && draughts_legal_moves(&position, &legal); ply++)
            position =
                draughts_after(&position, &legal.moves[checkers_random_below(random, legal.count)]);
        if (!draughts_must_capture(&position))
            add_if_new_and_even(openings, &position);
    }
    return openings->count > before;
}

static bool read_lines(Openings *openings, DraughtsVariant variant, const char *path, char *text)
{
    for (int number = 1; text; number++) {
        char *line = strsep(&text, "\n");
        line[strcspn(line, "#")] = '\0';
        if (!line[strspn(line, " \t")])
            continue;
        if (openings->count == OPENINGS_MAX)
            return log_failure("%s:%d: more than %d openings", path, number, OPENINGS_MAX);
        CheckersError error;
        if (!draughts_fen_parse(variant, line, &openings->positions[openings->count++], &error))
            return log_failure("%s:%d: bad FEN: %s", path, number, error.message);
    }
    return openings->count > 0 || log_failure("%s holds no opening", path);
}

bool openings_read(Openings *openings, DraughtsVariant variant, const char *path)
{
    TextFile file = text_file_read(path, LARGEST_FILE);
    openings->count = 0;
    bool read = file.text ? read_lines(openings, variant, path, file.text)
                          : log_failure("cannot read %s: %s", path, file.problem);
    free(file.text);
    return read;
}
