/* The owner's own games and problems, from a PDN file. */
#ifndef STORAGE_CLUB_H
#define STORAGE_CLUB_H

#include "checkers/puzzle.h"

enum { CLUB_MOST = 200 /* of each kind */, CLUB_LONGEST_GAME = 400, CLUB_LARGEST_FILE = 1 << 20 };

typedef struct {
    CheckersMove *moves; /* from the usual start */
    int length;
} ClubGame;

/* Start with `{0}`. */
typedef struct {
    ClubGame games[CLUB_MOST];
    int game_count;
    CheckersPuzzle *problems; /* a solution may be empty */
    int problem_count;
    bool is_from_stick; /* and not from the file that the settings name */
} Club;

/* A game from a set position is a problem, and any other is for the demonstration. Returns how
 * many faults were reported; the rest of the text is used. */
int club_read(Club *club, const char *text, CheckersReport *report, void *context);
void club_free(Club *club);

#endif
