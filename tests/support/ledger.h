/* Records in a temporary folder, without a UI: filling them, harming them, and looking at them. */
#ifndef SUPPORT_LEDGER_H
#define SUPPORT_LEDGER_H

#include "records/keeper.h"
#include "records/model/counts.h"

enum { LEDGER_DAY = 20822 }; /* 4 January 2027 */

/* A new, empty one; in memory where that can be had. */
Path ledger_folder(void);
void ledger_remove(const Path *folder);

/* Only its plain files. */
Path ledger_copy(const char *folder);

/* To be freed; none if there is no such file. */
Bytes ledger_read(const Path *folder, const char *name);
void ledger_write(const Path *folder, const char *name, Bytes bytes);

/* As a game opens them, with `guide = yes` in its settings file and no thread. */
Keeper *ledger_open(const Path *folder);

/* Stores the changes as the keeper's thread would. */
void ledger_store(Keeper *keeper, ChangeList *changes);

/* A random game, drawn by agreement if it lasts so long; to be freed. */
DraughtsGame *ledger_game(DraughtsVariant variant, uint64_t seed, int most_plies);

/* Adds a finished game, and its count. */
void ledger_add_game(ChangeList *changes, int day, uint64_t seed);
void ledger_add_setting(ChangeList *changes, const char *name, const char *value);

/* So many games on that day, stored. */
void ledger_play(Keeper *keeper, int day, int games);

/* Stores a logo of that width and a club with so many games, as if from a stick. */
void ledger_furnish(Keeper *keeper, int logo_width, int club_games);

/* Over `guide = yes`. */
Settings ledger_settings(Keeper *keeper);
int64_t ledger_number(Keeper *keeper, const char *sql);

static inline int64_t ledger_fact(Keeper *keeper, Fact fact)
{
    return keeper_status(keeper).facts[fact];
}

/* Keeps the log out of the tests' output. */
void ledger_hush(void);

/* Adds the last line of a text file of 0.2.0, for which there must be room. */
char *ledger_sign(char *text);

#endif
