#include "images/qr.h"

#include <qrencode.h>
#include <string.h>

void qr_of_text(Qr *qr, const char *text)
{
    memset(qr, 0, sizeof *qr);
    /* This packs runs of digits, capitals and the signs of moves and links into fewer bits. */
    QRcode *code = text ? QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1) : NULL;
    if (code && code->width <= QR_MAX_MODULES)
        qr->modules = code->width;
    for (int row = 0; code && row < qr->modules; row++)
        for (int column = 0; column < qr->modules; column++)
            qr->tiles[row / QR_TILE][column / QR_TILE] |=
                (uint64_t)(code->data[row * code->width + column] & 1)
                << (row % QR_TILE * QR_TILE + column % QR_TILE);
    QRcode_free(code);
}
