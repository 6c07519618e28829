/* A text that is built up in memory with stdio. */
#ifndef BASE_TEXT_BUFFER_H
#define BASE_TEXT_BUFFER_H

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    FILE *out;
    char *text;
    size_t length;
} TextBuffer;

/* NULL if memory is out. */
static inline FILE *text_buffer_open(TextBuffer *buffer)
{
    *buffer = (TextBuffer){0};
    return buffer->out = open_memstream(&buffer->text, &buffer->length);
}

/* The text, to be freed; NULL if memory ran out at any point. */
static inline char *text_buffer_close(TextBuffer *buffer)
{
    if (!buffer->out)
        return NULL;
    int failed = ferror(buffer->out);
    if (fclose(buffer->out) == 0 && !failed)
        return buffer->text;
    free(buffer->text);
    return NULL;
}

#endif
