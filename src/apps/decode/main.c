/* Prints a file from the card as UTF-8 with LF line ends, for the image's scripts. */
#include "platform/files/text_file.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"

#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_FILE = 65536 };

int main(int count, char **words)
{
    if (count != 2) {
        log_note("usage: checkers-kiosk-decode FILE");
        return EXIT_USAGE;
    }
    TextFile file = text_file_read(words[1], LARGEST_FILE);
    bool is_printed = file.text ? fputs(file.text, stdout) >= 0 : log_failure("%s", file.problem);
    free(file.text);
    return is_printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
