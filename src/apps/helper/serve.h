/* One request: it is read, checked, carried out and answered. */
#ifndef APPS_HELPER_SERVE_H
#define APPS_HELPER_SERVE_H

#include "apps/helper/role.h"

/* False, with the cause logged, if the caller broke off. A refusal is no failure. */
bool serve(int socket, Role role);

#endif
