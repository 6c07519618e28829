#include "platform/posix/log.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_LINE = 1024 };

static _Thread_local FILE *diverted;

void log_divert(FILE *stream)
{
    diverted = stream;
}

void log_note(const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7F')
            *c = '?';
    fprintf(diverted ? diverted : stderr, "%s: %s\n", program_invocation_short_name, line);
}
