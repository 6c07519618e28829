/* The library: games and openings to choose for the study board, in three tabs. */
#ifndef UI_SCREENS_LIBRARY_LIBRARY_H
#define UI_SCREENS_LIBRARY_LIBRARY_H

#include "ui/state/screen.h"
#include "ui/widgets/tile.h"

typedef enum { SHELF_PLAYED, SHELF_CLUB, SHELF_OPENINGS, SHELVES } ShelfId;

typedef struct {
    Context *context;
    SeatId seat;
    ShelfId shelf;
    int first;        /* an entry on the page that shows */
    int wanted;       /* the same, once the records have answered */
    uint32_t request; /* for a page or a game; 0 if none waits */
    GamePage page;    /* round `first`, on a shelf of games; its total is -1 until it comes */
    ListedGame chosen;
    bool has_failed;         /* the last request */
    bool may_move_on;        /* from an empty shelf, since the visitor has not chosen it */
    DraughtsVariant variant; /* that the visitor has chosen */
    int plies;               /* of the opening, chosen so far */
    DraughtsMove opening[CHECKERS_OPENING_PLIES];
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
    bool (*choose)(Games *games, int index); /* true if the notebook holds it at once */
} Shelf;

extern const Shelf GAME_SHELVES[SHELVES];

/* Asks for the games round that entry. The openings need no asking. */
void shelf_turn_to(Games *games, int index);

/* Whether the entry is at hand. */
bool shelf_has(const Games *games, int index);

#endif
