/* What a GameType tag says. */
#ifndef CORE_PDN_GAME_TYPE_H
#define CORE_PDN_GAME_TYPE_H

#include "draughts/rules.h"

typedef struct {
    bool said;  /* false for an empty value or "?" */
    bool known; /* whether it is one of our rule sets */
    DraughtsVariant variant;
    bool white_first;
    const char *title; /* of the game, for a message */
} PdnGameType;

PdnGameType draughts_pdn_game_type(const char *value);

/* The same for a Variant tag, which says nothing unless it names one of our rule sets. */
PdnGameType draughts_pdn_variant_name(const char *value);

#endif
