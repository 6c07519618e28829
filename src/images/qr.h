/* A text as a QR code. */
#ifndef IMAGES_QR_H
#define IMAGES_QR_H

#include <stdint.h>

/* A denser code than this is too much for a phone's camera. */
enum { QR_MAX_MODULES = 125, QR_TILE = 8, QR_MAX_TILES = (QR_MAX_MODULES + QR_TILE - 1) / QR_TILE };

typedef struct {
    int modules;                                /* along a side; 0 if the text is too long */
    uint64_t tiles[QR_MAX_TILES][QR_MAX_TILES]; /* by row and column; a bit for each dark module */
} Qr;

/* A NULL text gives no code. */
void qr_of_text(Qr *qr, const char *text);

#endif
