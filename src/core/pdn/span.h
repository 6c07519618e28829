/* A stretch of text with no final zero, and reading from its front. */
#ifndef CORE_PDN_SPAN_H
#define CORE_PDN_SPAN_H

#include "base/decode.h"
#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

#define PDN_DIGITS "0123456789"
#define PDN_CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define PDN_NAME_LETTERS PDN_CAPITALS "abcdefghijklmnopqrstuvwxyz_" PDN_DIGITS

enum { PDN_MAX_NAG = 255 };

typedef struct {
    const char *at, *end;
} PdnSpan;

static inline PdnSpan span_of(const char *text)
{
    return (PdnSpan){text, text + strlen(text)};
}

static inline int span_length(PdnSpan span)
{
    return (int)(span.end - span.at);
}

static inline bool span_begins_with_any(PdnSpan span, const char *set)
{
    return span.at < span.end && *span.at && strchr(set, *span.at);
}

/* Both of these return what they pass over. */
static inline PdnSpan span_take_while(PdnSpan *span, const char *set)
{
    const char *start = span->at;
    while (span_begins_with_any(*span, set))
        span->at++;
    return (PdnSpan){start, span->at};
}

static inline PdnSpan span_take_until(PdnSpan *span, const char *set)
{
    const char *start = span->at;
    while (span->at < span->end && !span_begins_with_any(*span, set))
        span->at++;
    return (PdnSpan){start, span->at};
}

/* Passes over `word`, in any letter case, if it comes next. */
static inline bool span_accept(PdnSpan *span, const char *word)
{
    const char *at = span->at;
    for (; *word; word++, at++)
        if (at == span->end || ascii_upper(*at) != ascii_upper(*word))
            return false;
    span->at = at;
    return true;
}

/* The list ends with NULL. */
static inline bool span_accept_any(PdnSpan *span, const char *const *words)
{
    for (; *words; words++)
        if (span_accept(span, *words))
            return true;
    return false;
}

static inline bool span_is(PdnSpan span, const char *word)
{
    return span_accept(&span, word) && span.at == span.end;
}

/* As UTF-8 with a space for each control character, to be freed. NULL with errno set. */
static inline char *span_plain_text(PdnSpan bytes)
{
    size_t length = 0;
    char *text = checkers_decode(bytes.at, (size_t)(bytes.end - bytes.at), &length);
    for (size_t i = 0; text && i < length; i++)
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7F')
            text[i] = ' ';
    return text;
}

#endif
