/* What differs on a machine that `checkers-kiosk-setup enable` has made a table. These facts are
 * those of systemd/checkers-kiosk.service.in. */
#ifndef APPS_KIOSK_TABLE_H
#define APPS_KIOSK_TABLE_H

#include <stdbool.h>

#define TABLE_STATE "/var/lib/checkers-kiosk"
#define TABLE_RUNTIME "/run/checkers-kiosk"

/* Whether this machine is a table, and `config` (NULL for the default) its settings file. */
bool table_uses(const char *config);

/* Makes root the game's user, so that it can read only what the game can. Logs a failure. */
bool table_become_game(void);

/* Why the game's sandbox cannot reach this file, or NULL. */
const char *table_hides(const char *path);

#endif
