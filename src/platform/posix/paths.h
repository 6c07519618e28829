/* Where the program's own files are. */
#ifndef PLATFORM_POSIX_PATHS_H
#define PLATFORM_POSIX_PATHS_H

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* A shipped folder such as "fonts". It is found from the running program, not the working
 * directory: in ../share/checkers-kiosk once installed, and beside the build folder before. */
Path paths_shipped(const char *folder);

Path paths_beside_program(const char *name);

/* `given` if it is not NULL; else $STATE_DIRECTORY; else checkers-kiosk in $XDG_STATE_HOME. */
Path paths_state(const char *given);

#endif
