/* The helper is a front, which takes the game's requests, and a worker for each kind that needs
 * something of root's. Each has a unit of its own. */
#ifndef APPS_HELPER_ROLE_H
#define APPS_HELPER_ROLE_H

#include "platform/posix/helper_protocol.h"

typedef enum {
    ROLE_ALL, /* everything in one process, which gives nothing up; no unit starts it so */
    ROLE_FRONT,
    ROLE_CLOCK,
    ROLE_ZONE,
    ROLE_BACKLIGHT,
    ROLE_READ,
    ROLE_WRITE,
    ROLE_UPDATE, /* only the image has units for these two */
    ROLE_WIFI,
    ROLES
} Role;

/* ROLES if there is none of that name. */
Role role_named(const char *name);
const char *role_name(Role role);

/* The one that carries it out. */
Role role_for(HelperRequestKind kind);

#endif
