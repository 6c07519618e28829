#include "apps/kiosk/table.h"

#include "apps/kiosk/config_file.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool table_uses(const char *config)
{
    return (!config || strcmp(config, CONFIG_DEFAULT_PATH) == 0) &&
           access("/var/lib/checkers-kiosk-setup", F_OK) == 0;
}

bool table_become_game(void)
{
    const struct passwd *user = geteuid() == 0 ? getpwnam("checkers-kiosk") : NULL;
    return !user ||
           (setgroups(0, NULL) == 0 && setgid(user->pw_gid) == 0 && setuid(user->pw_uid) == 0) ||
           log_failure("cannot become the user checkers-kiosk: %s", strerror(errno));
}

static bool is_in_hidden_folder(const char *path)
{
    static const char *const hidden[] = {"/home/", "/root/", "/run/user/", "/tmp/"};
    for (size_t i = 0; i < sizeof hidden / sizeof *hidden; i++)
        if (strncmp(path, hidden[i], strlen(hidden[i])) == 0)
            return true;
    return false;
}

const char *table_hides(const char *path)
{
    char real[PATH_MAX];
    if (*path != '/')
        return "a table's game needs the whole path, from /";
    if (is_in_hidden_folder(path) || (realpath(path, real) && is_in_hidden_folder(real)))
        return "a table's game cannot see into /home, /root, /run/user or /tmp; put it in /etc";
    return NULL;
}
