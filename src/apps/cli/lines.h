/* Reading lines from a file or pipe, in bounded memory and with a deadline. */
#ifndef APPS_CLI_LINES_H
#define APPS_CLI_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LINES_LONGEST = 65536 };
#define LINES_NO_DEADLINE INT64_MAX

typedef enum { LINE_READ, LINE_TOO_LONG, LINE_END, LINE_LATE, LINE_FAILED } LineStatus;

/* Start with `{.descriptor = fd}`. */
typedef struct {
    int descriptor;
    size_t start, end;
    bool skipping; /* the rest of a line that was too long */
    char buffer[LINES_LONGEST + 2];
} LineReader;

/* The line comes without its LF or CRLF, and lasts until the next call. `deadline` is in
 * clock_milliseconds. After LINE_FAILED errno has the cause. */
LineStatus lines_next(LineReader *reader, int64_t deadline, char **line);

#endif
