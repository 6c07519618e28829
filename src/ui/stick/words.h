/* What a stick's tasks say. */
#ifndef UI_STICK_WORDS_H
#define UI_STICK_WORDS_H

#include "ui/stick/task.h"

typedef struct {
    Phrase headline, body;
} TaskWords;

const char *task_title(const Language *language, TaskKind kind);

/* For the step that it is at. */
TaskWords task_words(const Language *language, const StickTask *task);

#endif
