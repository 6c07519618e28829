/* What `set-param` and `level` can set. */
#ifndef APPS_CLI_HUB_PARAMETERS_H
#define APPS_CLI_HUB_PARAMETERS_H

#include "apps/cli/hub/protocol.h"
#include "apps/cli/master.h"

#include <limits.h>

typedef struct {
    DraughtsVariant variant;
    CheckersLevel level;
    CheckersRandom random;
    int draw_after;
    HubDialect dialect;
    MasterSettings master;
    char weights_path[PATH_MAX];
    bool master_changed;
    CheckersLimits limits;
    bool infinite;
} HubParameters;

HubParameters hub_parameters_default(void);
void hub_parameters_declare(const HubParameters *parameters);

/* Each answers a bad value with an `error` line. Unknown names are ignored, as the protocol
 * asks. */
void hub_parameters_set(HubParameters *parameters, const HubLine *line);
void hub_parameters_set_limits(HubParameters *parameters, const HubLine *line);

#endif
