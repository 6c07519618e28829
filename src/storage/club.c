#include "storage/club.h"

#include "checkers/pdn.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These two return what is wrong, or NULL. Past CLUB_MOST they keep nothing. */
static const char *add_game(Club *club, const CheckersGame *game)
{
    int length = checkers_game_plies(game);
    if (length == 0 || length > CLUB_LONGEST_GAME)
        return "a game must have from 1 to 400 moves";
    if (club->game_count == CLUB_MOST)
        return NULL;
    CheckersMove *moves = calloc((size_t)length, sizeof *moves);
    if (!moves)
        return "out of memory";
    for (int ply = 0; ply < length; ply++)
        moves[ply] = *checkers_game_move_at(game, ply);
    club->games[club->game_count++] = (ClubGame){moves, length};
    return NULL;
}

static const char *add_problem(Club *club, const CheckersGame *game)
{
    CheckersPuzzle problem = {.position = *checkers_game_position_at(game, 0)};
    if (!checkers_can_move(&problem.position))
        return "in a problem the side to move must have a move";
    if (club->problem_count == CLUB_MOST)
        return NULL;
    if (!club->problems)
        club->problems = calloc(CLUB_MOST, sizeof *club->problems);
    if (!club->problems)
        return "out of memory";
    CheckersLine *line = &problem.solution;
    for (; line->length < checkers_game_plies(game) && line->length < CHECKERS_LONGEST_LINE;
         line->length++)
        line->moves[line->length] = *checkers_game_move_at(game, line->length);
    club->problems[club->problem_count++] = problem;
    return NULL;
}

static const char *add_record(Club *club, const CheckersPdnRecord *record, CheckersError *words)
{
    if (!record->game)
        return record->error;
    CheckersPosition start = checkers_start_position();
    bool from_start = checkers_position_equal(&start, checkers_game_position_at(record->game, 0));
    const char *fault = from_start ? add_game(club, record->game) : add_problem(club, record->game);
    if (fault)
        snprintf(words->message, sizeof words->message, "line %d: %s", record->line, fault);
    return fault ? words->message : NULL;
}

int club_read(Club *club, const char *text, CheckersReport *report, void *context)
{
    enum { MOST_REPORTED = 10 };
    CheckersError error;
    CheckersPdnReader *reader = checkers_pdn_open(text, strlen(text), &error);
    if (!reader) {
        report(context, error.message);
        return 1;
    }
    int faults = 0;
    for (const CheckersPdnRecord *record; (record = checkers_pdn_next(reader));) {
        const char *fault = add_record(club, record, &error);
        if (fault && faults++ < MOST_REPORTED)
            report(context, fault);
    }
    checkers_pdn_close(reader);
    if (faults || club->game_count || club->problem_count)
        return faults;
    report(context, "it holds no game");
    return 1;
}

void club_free(Club *club)
{
    for (int i = 0; i < club->game_count; i++)
        free(club->games[i].moves);
    free(club->problems);
    *club = (Club){0};
}
