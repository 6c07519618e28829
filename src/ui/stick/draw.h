/* Showing a stick's task. */
#ifndef UI_STICK_DRAW_H
#define UI_STICK_DRAW_H

#include "ui/stick/task.h"

Icon task_icon(TaskKind kind);

/* For the way back, which is the caller's to draw. There is none while the stick is at work. */
Action task_back(const StickTask *task);

void task_draw(const View *view, Rect room, const StickTask *task);

#endif
