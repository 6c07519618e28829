/* A Master as the commands set one up, with its databases and perhaps weights from a file. */
#ifndef APPS_CLI_MASTER_H
#define APPS_CLI_MASTER_H

#include "checkers/engine.h"

typedef struct {
    CheckersMasterOptions options;
    DraughtsVariant variant;
    int endgame_pieces;
    const char *weights_path; /* NULL for the built-in ones */
} MasterSettings;

/* A zeroed one may be stopped. */
typedef struct {
    CheckersMaster *master;
    CheckersEndgames *endgames;
} LoadedMaster;

/* Logs the cause of a failure. */
bool master_start(LoadedMaster *own, const MasterSettings *settings);
void master_stop(LoadedMaster *own);

#endif
