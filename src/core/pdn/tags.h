/* The tags of a game that is being read. */
#ifndef CORE_PDN_TAGS_H
#define CORE_PDN_TAGS_H

#include "base/decode.h"
#include "core/pdn/span.h"
#include "draughts/pdn.h"

typedef struct {
    int count;
    CheckersPdnTag list[CHECKERS_PDN_MAX_TAGS];
    struct {
        char name[CHECKERS_PDN_MAX_NAME + 1];
        char value[DECODE_MAX_GROWTH * CHECKERS_PDN_MAX_VALUE + 1];
    } texts[CHECKERS_PDN_MAX_TAGS];
} PdnTags;

/* Takes a value of up to CHECKERS_PDN_MAX_VALUE bytes, and returns it in plain UTF-8, or NULL. */
const char *draughts_pdn_tags_add(PdnTags *tags, PdnSpan name, PdnSpan value, CheckersError *error);

bool draughts_pdn_tags_have(const PdnTags *tags, PdnSpan name);

/* What a GameType tag says. */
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
