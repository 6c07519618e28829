#include "ui/widgets/excerpt.h"

#include <string.h>

enum { LONGEST = PHRASE_SIZE - sizeof "…" };

/* Back to the end of a word or, within the first word, of a character. */
static size_t end_before(const char *text, size_t length)
{
    size_t end = length;
    while (end && text[end] && text[end] != ' ')
        end--;
    if (end)
        return end;
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

static Phrase cut(const char *text, size_t length)
{
    Phrase words = {""};
    memcpy(words.text, text, length);
    phrase_append(&words, text[length] ? "…" : "");
    return words;
}

Excerpt excerpt_of(const View *view, Rect rect, TextStyle style, const char *text)
{
    style.least = style.size;
    size_t fits = 0;
    size_t most = strnlen(text, LONGEST);
    for (size_t tried = most; fits < most; tried = (fits + most + 1) / 2) {
        if (text_fits(&view->canvas, rect, style, cut(text, end_before(text, tried)).text))
            fits = tried;
        else
            most = tried - 1;
    }
    size_t length = end_before(text, fits);
    return (Excerpt){cut(text, length), text + length + (text[length] == ' '), style};
}

void draw_excerpt(const View *view, Rect rect, TextStyle style, const char *text)
{
    Excerpt excerpt = excerpt_of(view, rect, style, text);
    text_draw(&view->canvas, rect, excerpt.style, excerpt.words.text);
}
