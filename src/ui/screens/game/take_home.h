/* The game as a QR code. */
#ifndef UI_SCREENS_GAME_TAKE_HOME_H
#define UI_SCREENS_GAME_TAKE_HOME_H

#include "storage/qr.h"
#include "ui/widgets/view.h"

void take_home_draw(const View *view, const Qr *qr);

#endif
