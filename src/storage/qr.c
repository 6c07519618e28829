#include "storage/qr.h"

#include "draughts/pdn.h"

#include <qrencode.h>
#include <stdlib.h>
#include <string.h>

void qr_of_game(Qr *qr, const DraughtsGame *game)
{
    memset(qr, 0, sizeof *qr);
    char *text = draughts_pdn_write(game, &(DraughtsPdnOptions){.compact = true}, NULL);
    QRcode *code = text ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) : NULL;
    free(text);
    if (code && code->width <= QR_MOST_MODULES)
        qr->modules = code->width;
    for (int row = 0; code && row < qr->modules; row++)
        for (int column = 0; column < qr->modules; column++)
            qr->tiles[row / QR_TILE][column / QR_TILE] |=
                (uint64_t)(code->data[row * code->width + column] & 1)
                << (row % QR_TILE * QR_TILE + column % QR_TILE);
    QRcode_free(code);
}
