#include "apps/helper/role.h"

#include <string.h>

static const char *const NAMES[ROLES] = {
    [ROLE_ALL] = "all",     [ROLE_FRONT] = "front",         [ROLE_CLOCK] = "clock",
    [ROLE_ZONE] = "zone",   [ROLE_BACKLIGHT] = "backlight", [ROLE_READ] = "read",
    [ROLE_WRITE] = "write", [ROLE_UPDATE] = "update",       [ROLE_WIFI] = "wifi"};

Role role_named(const char *name)
{
    Role role = ROLE_FRONT;
    while (role < ROLES && strcmp(NAMES[role], name) != 0)
        role++;
    return role;
}

const char *role_name(Role role)
{
    return NAMES[role];
}

Role role_for(HelperRequestKind kind)
{
    static const Role roles[HELPER_REQUEST_KINDS] = {
        [HELPER_FACTS] = ROLE_FRONT,      [HELPER_SET_TIME] = ROLE_CLOCK,
        [HELPER_SET_ZONE] = ROLE_ZONE,    [HELPER_SET_BRIGHTNESS] = ROLE_BACKLIGHT,
        [HELPER_LIST_FILES] = ROLE_READ,  [HELPER_READ_FILE] = ROLE_READ,
        [HELPER_WRITE_FILE] = ROLE_WRITE, [HELPER_UPDATE] = ROLE_UPDATE,
        [HELPER_WIFI] = ROLE_WIFI};
    return roles[kind];
}
