/* Games as Portable Draughts Notation: written as PDN 3.0, read as it is found. */
#ifndef CHECKERS_PDN_H
#define CHECKERS_PDN_H

#include "checkers/game.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CHECKERS_PDN_MAX_BYTES = 128 << 20, /* of a text to read */
    CHECKERS_PDN_MAX_TAGS = 64,         /* in a game */
    CHECKERS_PDN_MAX_NAME = 64,         /* bytes of a tag's name */
    CHECKERS_PDN_MAX_VALUE = 1024,      /* bytes of a tag's value, as it stands in the text */
    CHECKERS_PDN_MAX_READINGS = 32,     /* positions that ambiguous captures leave open at once */
};

/* PDN calls Red "Black". A value is plain UTF-8, without escapes. */
typedef struct {
    const char *name; /* a capital, then letters, digits and '_' */
    const char *value;
} CheckersPdnTag;

/* What is said after one move. Any part may be left out. */
typedef struct {
    const char *comment;
    const CheckersMove *variation; /* a line to play in place of the move */
    int variation_length;
    int nag; /* up to 255: 1 is "!", 2 "?", 3 "!!", 4 "??", 5 "!?" and 6 "?!" */
} CheckersPdnNote;

typedef struct {
    /* GameType, Result, SetUp and FEN come from the game, and are passed over here. */
    const CheckersPdnTag *tags;
    int tag_count;
    const CheckersPdnNote *notes; /* for the first `note_count` moves */
    int note_count;
    CheckersOutcome outcome; /* the result to give a game that is not over */
    bool compact;            /* the fewest bytes, as for a QR code: one line, and no notes */
} CheckersPdnOptions;

/* One game as text, to be freed. `options` may be NULL. Fails with NULL on a bad tag or note, or
 * if memory is out. */
char *checkers_pdn_write(const CheckersGame *game, const CheckersPdnOptions *options,
                         CheckersError *error);

/* One game of a text, good or bad. Messages begin like "line 12: ". */
typedef struct {
    int number; /* from 1 */
    int line;   /* where it begins, from 1 */
    /* The main line, with no draw rule; over only if the board says so. NULL for a bad game. */
    const CheckersGame *game;
    CheckersOutcome outcome; /* as recorded, or else as the board shows */
    const CheckersPdnTag *tags;
    int tag_count;
    const char *error;   /* why the game is bad, or NULL */
    const char *warning; /* the first doubt about a good game, or NULL */
} CheckersPdnRecord;

typedef struct CheckersPdnReader CheckersPdnReader;

/* The text is UTF-8 or Windows-1252, needs no final zero, and must outlast the reader. Fails with
 * NULL if it is NULL with a size, or too long, or memory is out. */
CheckersPdnReader *checkers_pdn_open(const char *text, size_t size, CheckersError *error);
void checkers_pdn_close(CheckersPdnReader *reader);

/* NULL after the last game. A record and all that it points to last until the next call. */
const CheckersPdnRecord *checkers_pdn_next(CheckersPdnReader *reader);

/* The value of the tag with that name in any letter case, or NULL. */
const char *checkers_pdn_tag(const CheckersPdnRecord *record, const char *name);

#ifdef __cplusplus
}
#endif

#endif
