/* Reading the six files in which versions up to 0.2.0 kept their records. */
#ifndef RECORDS_IMPORT_OLD_FILES_H
#define RECORDS_IMPORT_OLD_FILES_H

#include "records/import/envelope.h"
#include "records/sql.h"
#include "settings/settings.h"

/* The settings come before the club, whose games may follow the usual rules. */
typedef enum {
    OLD_SETTINGS,
    OLD_COUNTS,
    OLD_GAMES,
    OLD_GAME,
    OLD_LOGO,
    OLD_CLUB,
    OLD_FILES
} OldFile;

enum { OLD_FILE_LARGEST = 4 << 20 }; /* bytes */

const char *old_file_name(OldFile file);

/* As LOST_ bits, if it cannot be read whole. */
int old_file_cost(OldFile file);

/* Adds what it holds to the database, or of a damaged one what can be read. `in_files` are the
 * settings that the owner's changes lie over. */
ImportResult old_file_import(Db *db, OldFile file, Bytes bytes, const Settings *in_files);

#endif
