#include "apps/cli/lines.h"

#include "platform/posix/clock.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static LineStatus fill(LineReader *reader, int64_t deadline)
{
    memmove(reader->buffer, reader->buffer + reader->start, reader->end - reader->start);
    reader->end -= reader->start;
    reader->start = 0;
    if (reader->end > LINES_LONGEST) {
        bool reported = reader->skipping;
        reader->skipping = true;
        reader->end = 0;
        if (!reported)
            return LINE_TOO_LONG;
    }
    if (deadline != LINES_NO_DEADLINE) {
        int64_t wait = deadline - clock_milliseconds();
        struct pollfd readable = {.fd = reader->descriptor, .events = POLLIN};
        if (wait < 0 || poll(&readable, 1, (int)wait) == 0)
            return LINE_LATE;
    }
    ssize_t got =
        read(reader->descriptor, reader->buffer + reader->end, LINES_LONGEST + 1 - reader->end);
    if (got < 0)
        return errno == EINTR ? LINE_READ : LINE_FAILED;
    if (got == 0 && reader->end == 0)
        return LINE_END;
    if (got == 0)
        reader->buffer[reader->end++] = '\n'; /* the last line had none */
    reader->end += (size_t)got;
    return LINE_READ;
}

LineStatus lines_next(LineReader *reader, int64_t deadline, char **line)
{
    for (;;) {
        char *start = reader->buffer + reader->start;
        char *newline = memchr(start, '\n', reader->end - reader->start);
        if (!newline) {
            LineStatus status = fill(reader, deadline);
            if (status != LINE_READ)
                return status;
            continue;
        }
        reader->start += (size_t)(newline + 1 - start);
        if (reader->skipping) {
            reader->skipping = false;
            continue;
        }
        if (newline > start && newline[-1] == '\r')
            newline--;
        *newline = '\0';
        *line = start;
        return LINE_READ;
    }
}
