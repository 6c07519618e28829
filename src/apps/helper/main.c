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
    Role role = count > 1 ? role_named(words[1]) : ROLE_ALL;
    if (count > 2 || role == ROLES) {
        log_note("it is not run by hand: systemd starts it for checkers-kiosk-helper.socket");
        return EXIT_USAGE;
    }
    if (!system_enter()) {
        log_note("cannot start: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return serve(STDIN_FILENO, role) ? EXIT_SUCCESS : EXIT_FAILURE;
}
