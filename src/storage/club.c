#include "storage/club.h"

#include "draughts/pdn.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These two return what is wrong, or NULL. Past CLUB_MOST they keep nothing. */
static const char *add_game(Club *club, const DraughtsGame *game)
{
    int length = draughts_game_plies(game);
    if (length == 0 || length > CLUB_LONGEST_GAME)
        return "a game must have from 1 to 400 moves";
    if (club->game_count == CLUB_MOST)
        return NULL;
    DraughtsMove *moves = calloc((size_t)length, sizeof *moves);
    if (!moves)
        return "out of memory";
    for (int ply = 0; ply < length; ply++)
        moves[ply] = *draughts_game_move_at(game, ply);
    club->games[club->game_count++] =
        (ClubGame){moves, length, draughts_game_position(game)->variant};
    return NULL;
}

static const char *add_problem(Club *club, const DraughtsPdnRecord *record)
{
    const DraughtsGame *game = record->game;
    DraughtsPuzzle problem = {.position = *draughts_game_position_at(game, 0)};
    if (!draughts_can_move(&problem.position))
        return "in a problem the side to move must have a move";
    if (club->problem_count == CLUB_MOST)
        return NULL;
    if (!club->problems)
        club->problems = calloc(CLUB_MOST, sizeof *club->problems);
    if (!club->problems)
        return "out of memory";
    DraughtsLine *line = &problem.solution;
    for (; line->length < draughts_game_plies(game) && line->length < CHECKERS_LONGEST_LINE;
         line->length++)
        line->moves[line->length] = *draughts_game_move_at(game, line->length);
    club->problems[club->problem_count++] = (ClubProblem){problem, record->outcome};
    return NULL;
}

static const char *add_record(Club *club, const DraughtsPdnRecord *record, CheckersError *words)
{
    if (!record->game)
        return record->error;
    DraughtsPosition start = draughts_start_position(record->variant);
    bool from_start = draughts_position_equal(&start, draughts_game_position_at(record->game, 0));
    const char *fault = from_start ? add_game(club, record->game) : add_problem(club, record);
    if (fault)
        snprintf(words->message, sizeof words->message, "line %d: %s", record->line, fault);
    return fault ? words->message : NULL;
}

static DraughtsVariant likely_variant(const char *text, DraughtsVariant usual)
{
    size_t size = strlen(text);
    DraughtsVariant likely = usual;
    int most = 2 * draughts_pdn_count_good(text, size, usual);
    for (DraughtsVariant variant = 0;
         variant < DRAUGHTS_VARIANTS && most < DRAUGHTS_PDN_GAMES_TRIED; variant++) {
        int good = draughts_pdn_count_good(text, size, variant);
        likely = good > most ? variant : likely;
        most = good > most ? good : most;
    }
    return likely;
}

int club_read(Club *club, const char *text, CheckersReport *report, void *context)
{
    enum { MOST_REPORTED = 10 };
    CheckersError error;
    DraughtsPdnReader *reader =
        draughts_pdn_open(text, strlen(text), likely_variant(text, club->usual), &error);
    if (!reader) {
        report(context, error.message);
        return 1;
    }
    int faults = 0;
    for (const DraughtsPdnRecord *record; (record = draughts_pdn_next(reader));) {
        const char *fault = add_record(club, record, &error);
        if (!fault)
            catalogue_add(&club->catalogue, text, record);
        if (fault && faults++ < MOST_REPORTED)
            report(context, fault);
    }
    draughts_pdn_close(reader);
    if (faults || club->game_count || club->problem_count)
        return faults;
    report(context, "it holds no game");
    return 1;
}

const ClubProblem *club_problem(const Club *club, DraughtsVariant variant, int index)
{
    const ClubProblem *found[CLUB_MOST];
    int count = 0;
    for (int i = 0; i < club->problem_count; i++)
        if (club->problems[i].puzzle.position.variant == variant)
            found[count++] = &club->problems[i];
    return count ? found[index % count] : NULL;
}

void club_free(Club *club)
{
    for (int i = 0; i < club->game_count; i++)
        free(club->games[i].moves);
    free(club->problems);
    catalogue_free(&club->catalogue);
    *club = (Club){0};
}
