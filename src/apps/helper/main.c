/* The root helper. systemd starts one for each connection, which is its standard input. */
#include "apps/helper/serve.h"
#include "apps/helper/system.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **words)
{
    (void)words;
    if (count > 1) {
        log_note("it takes no arguments: systemd starts it for checkers-kiosk-helper.socket");
        return EXIT_USAGE;
    }
    if (!system_enter()) {
        log_note("cannot start: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return serve(STDIN_FILENO) ? EXIT_SUCCESS : EXIT_FAILURE;
}
