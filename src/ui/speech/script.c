#include "ui/speech/script.h"

#include <ctype.h>
#include <string.h>

/* In letters, as espeak-ng takes them. */
enum { LETTERS_PER_WORD = 6, LETTERS_PER_DIGIT = 5, LETTERS_PER_PAUSE = 4 };

void script_begin(Script *script, const Language *language)
{
    script->language = language;
    script->length = 0;
    script->text[0] = '\0';
}

/* Past the end it only counts. */
static void put(Script *script, char byte)
{
    if (script->length < UTTERANCE_SIZE)
        script->text[script->length] = byte;
    script->length++;
}

static void end_sentence(Script *script)
{
    if (script->length && script->length <= UTTERANCE_SIZE &&
        !strchr(".!?:", script->text[script->length - 1]))
        put(script, '.');
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether `at`, which is not the first, is the sign in "11-15" or "c3xe5". */
static bool joins_squares(const char *at)
{
    return (*at == '-' || *at == 'x') && isdigit((unsigned char)at[-1]) && at[1] &&
           (isdigit((unsigned char)at[1]) || isdigit((unsigned char)at[2]));
}

/* espeak-ng would obey control characters, and take what is in double brackets for phonemes. */
static bool is_command(char byte)
{
    return (unsigned char)byte < ' ' || byte == '[' || byte == ']';
}

void script_add(Script *script, const char *text)
{
    size_t before = script->length;
    if (before && *text)
        put(script, ' ');
    for (const char *at = text; *at; at++) {
        if (*at == '\n') {
            end_sentence(script);
            put(script, ' ');
        } else if (starts_with(at, " ·")) {
            put(script, ',');
            at += strlen(" ·") - 1;
        } else if (starts_with(at, "…")) {
            put(script, '.');
            at += strlen("…") - 1;
        } else if (is_command(*at) || (at > text && joins_squares(at))) {
            put(script, ' ');
        } else {
            put(script, *at);
        }
    }
    end_sentence(script);
    if (script->length >= UTTERANCE_SIZE)
        script->length = before;
    script->text[script->length] = '\0';
}

Millis script_duration(const Script *script, int words_per_minute)
{
    Millis letters = 0;
    for (const char *at = script->text; *at; at++) {
        bool continues_letter = (*at & 0xC0) == 0x80;
        letters += isdigit((unsigned char)*at) ? LETTERS_PER_DIGIT
                   : strchr(",.!?:", *at)      ? LETTERS_PER_PAUSE
                                               : !continues_letter;
    }
    return letters * 60000 / ((Millis)words_per_minute * LETTERS_PER_WORD);
}
