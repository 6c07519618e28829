/* Messages for whoever runs the program, on standard error. */
#ifndef PLATFORM_POSIX_LOG_H
#define PLATFORM_POSIX_LOG_H

#include <stdbool.h>
#include <stdio.h>

/* One line after the program's name. Control characters in it are shown as '?'. */
__attribute__((format(printf, 1, 2))) void log_note(const char *format, ...);

/* The same, returning false so that a failing function can `return log_failure(...)`. */
#define log_failure(...) (log_note(__VA_ARGS__), false)

/* Sends this thread's lines to `stream`, until it is called with NULL. */
void log_divert(FILE *stream);

#endif
