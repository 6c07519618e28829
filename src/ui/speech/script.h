/* Sentences put together for the voice, in one language. */
#ifndef UI_SPEECH_SCRIPT_H
#define UI_SPEECH_SCRIPT_H

#include "audio/utterance.h"
#include "i18n/language.h"
#include "ui/input/event.h"

#include <stddef.h>

typedef struct {
    const Language *language;
    size_t length;
    char text[UTTERANCE_SIZE];
} Script;

void script_begin(Script *script, const Language *language);

/* As a sentence, with the signs of the screen turned into pauses. One that does not fit is left
 * out. */
void script_add(Script *script, const char *text);

/* About how long it takes to say. */
Millis script_duration(const Script *script, int words_per_minute);

#endif
