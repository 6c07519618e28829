/* Preloaded, this looks for a table's own files under $PRETEND_ROOT, and makes nobody its user. */

#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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

/* The commands that are tried with this make no file, so there is no mode to pass on. */
int open64(const char *file, int oflag, ...)
{
    return ((__typeof__(open64) *)dlsym(RTLD_NEXT, "open64"))(moved(file), oflag, 0);
}

int stat64(const char *file, struct stat64 *buf)
{
    return ((__typeof__(stat64) *)dlsym(RTLD_NEXT, "stat64"))(moved(file), buf);
}

int lstat64(const char *file, struct stat64 *buf)
{
    return ((__typeof__(lstat64) *)dlsym(RTLD_NEXT, "lstat64"))(moved(file), buf);
}

DIR *opendir(const char *name)
{
    return ((__typeof__(opendir) *)dlsym(RTLD_NEXT, "opendir"))(moved(name));
}

struct passwd *getpwnam(const char *name)
{
    return strcmp(name, "checkers-kiosk") == 0 ? getpwuid(65534) : NULL;
}
