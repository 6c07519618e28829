#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool checkers_fail(CheckersError *error, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    /* Messages quote their input, which must not break a log line or drive a terminal. */
    for (char *c = error->message; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';
    return false;
}
