/* Where a client reads the Hub protocol for English draughts otherwise than we do. */
#ifndef APPS_CLI_HUB_DIALECT_H
#define APPS_CLI_HUB_DIALECT_H

#include "draughts/position.h"

typedef enum { HUB_STANDARD, HUB_PYDRAUGHTS, HUB_DIALECTS } HubDialect;

const char *hub_dialect_name(HubDialect dialect);
bool hub_dialect_parse(const char *name, HubDialect *dialect);

/* What the client means by a position that was read in the standard way. */
DraughtsPosition hub_dialect_position(HubDialect dialect, const DraughtsPosition *read);

/* One of our scores as it is sent, in men. */
double hub_dialect_score(HubDialect dialect, int score);

#endif
