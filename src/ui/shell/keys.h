/* What the keys do: move the focus and press it, type a move, and call on speech. */
#ifndef UI_SHELL_KEYS_H
#define UI_SHELL_KEYS_H

#include "ui/shell/shell.h"

void keys_follow(Ui *ui, const Event *event);

#endif
