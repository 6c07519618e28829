/* Preloaded, this looks for a table's own files under $PRETEND_ROOT, and makes nobody its user. */

#include <dlfcn.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *moved(const char *path)
{
    static char inside[PATH_MAX];
    if (strstr(path, "/var/lib/checkers-kiosk") != path && strstr(path, "/etc/checkers") != path)
        return path;
    snprintf(inside, sizeof inside, "%s%s", getenv("PRETEND_ROOT"), path);
    return inside;
}

int access(const char *name, int type)
{
    return ((__typeof__(access) *)dlsym(RTLD_NEXT, "access"))(moved(name), type);
}

FILE *fopen64(const char *filename, const char *modes)
{
    return ((__typeof__(fopen64) *)dlsym(RTLD_NEXT, "fopen64"))(moved(filename), modes);
}

struct passwd *getpwnam(const char *name)
{
    return strcmp(name, "checkers-kiosk") == 0 ? getpwuid(65534) : NULL;
}
