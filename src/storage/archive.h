/* The latest finished games. Each has an envelope of its own, so that a file that is cut short or
 * damaged loses only the games that are touched. Nothing in it tells who played, nor at what hour.
 */
#ifndef STORAGE_ARCHIVE_H
#define STORAGE_ARCHIVE_H

#include "storage/game_record.h"

#include <stdio.h>

enum { ARCHIVE_MOST = 200, ARCHIVE_LARGEST_GAME = 8192 /* bytes; over 1,000 plies */ };
enum { ARCHIVE_LARGEST = ARCHIVE_MOST * ARCHIVE_LARGEST_GAME };

typedef struct {
    char *text; /* as it is stored */
    Pairing pairing;
    int day; /* 0 if it is not known */
    DraughtsVariant variant;
    CheckersOutcome outcome;
    int plies;
} ArchivedGame;

/* Start with `{0}`. */
typedef struct {
    int count;
    int damaged;                      /* games that archive_parse had to leave out */
    ArchivedGame games[ARCHIVE_MOST]; /* the newest first */
} Archive;

/* Drops the oldest to make room. False, with no change, if the game is unfinished, too long or
 * already there for that day, or if memory is out. */
bool archive_add(Archive *archive, const GameRecord *record);
void archive_clear(Archive *archive);

/* To be freed; NULL if memory is out. */
DraughtsGame *archive_game(const ArchivedGame *stored);

/* To be freed; NULL if memory is out. */
char *archive_format(const Archive *archive);

/* Replaces what it held. False if there is damage and no sound game, or a game is from a later
 * version. */
bool archive_parse(const char *text, Archive *archive, const char **problem);

/* The oldest first. False if memory is out. */
bool archive_write_pdn(const Archive *archive, const char *site, FILE *out);

#endif
