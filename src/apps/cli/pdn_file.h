/* Going through the games of a PDN file. */
#ifndef APPS_CLI_PDN_FILE_H
#define APPS_CLI_PDN_FILE_H

#include "draughts/pdn.h"

typedef struct {
    const char *path;
    DraughtsVariant variant; /* of the games with no GameType */

} PdnFile;

/* Bad games are passed too. Returns whether the game was dealt with. */
typedef bool PdnVisitor(void *context, const DraughtsPdnRecord *record);

/* Logs warnings and faults. True if there are games, and all were dealt with. */
bool pdn_file_visit(const PdnFile *file, PdnVisitor *visit, void *context);

#endif
