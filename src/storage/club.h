/* The owner's own games and problems, from a PDN file. */
#ifndef STORAGE_CLUB_H
#define STORAGE_CLUB_H

#include "draughts/puzzle.h"
#include "storage/catalogue.h"

enum { CLUB_MOST = 200 /* of each kind */, CLUB_LONGEST_GAME = 400, CLUB_LARGEST_FILE = 1 << 20 };

typedef struct {
    DraughtsMove *moves; /* from the usual start */
    int length;
    DraughtsVariant variant;
} ClubGame;

typedef struct {
    DraughtsPuzzle puzzle;  /* its solution may be empty */
    CheckersOutcome result; /* as the file says */
} ClubProblem;

/* Start with `{0}`. */
typedef struct {
    DraughtsVariant usual; /* may be set before reading */
    Catalogue catalogue;   /* of both kinds */
    ClubGame games[CLUB_MOST];
    int game_count;
    ClubProblem *problems;
    int problem_count;
    bool is_from_stick; /* and not from the file that the settings name */
} Club;

/* A game from a set position is a problem, and any other is for the demonstration. One that
 * names no rule set follows the usual one, unless another reads over twice as many such games.
 * Returns how many faults were reported; the rest of the text is used. */
int club_read(Club *club, const char *text, CheckersReport *report, void *context);
void club_free(Club *club);

/* Counts round and round the problems of one rule set; NULL if it has none. */
const ClubProblem *club_problem(const Club *club, DraughtsVariant variant, int index);

#endif
