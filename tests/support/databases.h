/* Endgame databases built afresh in a temporary folder. */
#ifndef SUPPORT_DATABASES_H
#define SUPPORT_DATABASES_H

#include "checkers/endgame.h"

typedef struct {
    char folder[32];
    CheckersEndgames *endgames;
} TestDatabases;

TestDatabases test_databases_build(DraughtsVariant variant, int pieces);
void test_databases_remove(TestDatabases *databases);

#endif
