/* The three lists from which something is chosen for the study board. */
#ifndef UI_SCREENS_GAMES_SHELVES_H
#define UI_SCREENS_GAMES_SHELVES_H

#include "ui/state/screen.h"
#include "ui/widgets/tile.h"

typedef enum { SHELF_PLAYED, SHELF_CLUB, SHELF_OPENINGS, SHELVES } ShelfId;

typedef struct {
    Context *context;
    SeatId seat;
    ShelfId shelf;
    int first;               /* an entry on the page that shows */
    DraughtsVariant variant; /* that the visitor has chosen */
    int plies;               /* of the opening, chosen so far */
    DraughtsMove opening[DRAUGHTS_OPENING_PLIES];
} Games;

typedef struct {
    Phrase title, detail;
    TilePicture picture; /* PICTURE_ICON for none */
} ShelfEntry;

typedef struct {
    const char *id, *name, *entry_id;
    bool (*is_offered)(const Context *context);
    int (*count)(const Games *games);
    ShelfEntry (*entry)(const View *view, const Games *games, int index);
    bool (*choose)(Games *games, int index); /* true once the notebook holds it */
} Shelf;

extern const Shelf GAME_SHELVES[SHELVES];

#endif
