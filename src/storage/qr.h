/* A game as a QR code that holds its PDN. */
#ifndef STORAGE_QR_H
#define STORAGE_QR_H

#include "draughts/game.h"

/* A denser code than this is too much for a phone's camera. It holds about 250 moves. */
enum {
    QR_MOST_MODULES = 125,
    QR_TILE = 8,
    QR_MOST_TILES = (QR_MOST_MODULES + QR_TILE - 1) / QR_TILE
};

typedef struct {
    int modules; /* along a side; 0 if the game is too long */
    uint64_t tiles[QR_MOST_TILES]
                  [QR_MOST_TILES]; /* by row and column; a bit for each dark module */
} Qr;

void qr_of_game(Qr *qr, const DraughtsGame *game);

#endif
