/* Switching speech on, and all that can be asked of it. */
#ifndef UI_PICKERS_SPEECH_DIALOG_H
#define UI_PICKERS_SPEECH_DIALOG_H

#include "ui/widgets/view.h"

/* `own` is as for draw_modal_dialog. */
void speech_dialog_draw(const View *view, const Rect *own);

#endif
