/* The coach's pickers: its menu, two pages to read, and the game as a QR code. */
#ifndef UI_PICKERS_PAGES_H
#define UI_PICKERS_PAGES_H

#include "storage/club.h"
#include "storage/qr.h"
#include "ui/pickers/pickers.h"

/* `own` is as for picker_draw. */
void coach_menu_draw(const View *view, const Club *club, const Rect *own);
void page_draw(const View *view, Picker which, const Rect *own);
void take_home_draw(const View *view, const Qr *qr);

#endif
