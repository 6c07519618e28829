#include "platform/posix/paths.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void drop_last_part(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
}

static void find_program_folder(char folder[PATH_MAX / 2])
{
    if (readlink("/proc/self/exe", folder, PATH_MAX / 2 - 1) < 0)
        snprintf(folder, PATH_MAX / 2, "/usr/bin/");
    drop_last_part(folder);
}

Path paths_beside_program(const char *name)
{
    char folder[PATH_MAX / 2] = "";
    find_program_folder(folder);
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

Path paths_shipped(const char *folder)
{
    char prefix[PATH_MAX / 2] = "";
    find_program_folder(prefix);
    drop_last_part(prefix);
    Path installed;
    Path checkout;
    snprintf(installed.text, sizeof installed.text, "%s/share/checkers-kiosk/%s", prefix, folder);
    snprintf(checkout.text, sizeof checkout.text, "%s/%s", prefix, folder);
    bool uninstalled = access(installed.text, F_OK) != 0 && access(checkout.text, F_OK) == 0;
    return uninstalled ? checkout : installed;
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

Path paths_state(const char *given)
{
    const char *from_systemd = variable("STATE_DIRECTORY");
    const char *state_home = variable("XDG_STATE_HOME");
    const char *home = variable("HOME");
    Path path;
    if (given)
        snprintf(path.text, sizeof path.text, "%s", given);
    else if (from_systemd) /* it may be a list */
        snprintf(path.text, sizeof path.text, "%.*s", (int)strcspn(from_systemd, ":"),
                 from_systemd);
    else if (state_home)
        snprintf(path.text, sizeof path.text, "%s/checkers-kiosk", state_home);
    else
        snprintf(path.text, sizeof path.text, "%s/.local/state/checkers-kiosk", home ? home : "");
    return path;
}
