/* What the explorer's gestures do. Unless speech explores, that is only to switch it on. */
#ifndef UI_SHELL_EXPLORING_H
#define UI_SHELL_EXPLORING_H

#include "ui/shell/shell.h"

/* One that is not `heeded` may still slide, or begin a hold. */
void exploring_land(Ui *ui, const Event *landing, bool heeded);

/* For a finger's event or a tick. */
void exploring_follow(Ui *ui, const Event *event);

#endif
