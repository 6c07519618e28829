/* An outside Hub engine, run as a child process. Failures are logged with their cause. */
#ifndef APPS_CLI_HUB_CLIENT_H
#define APPS_CLI_HUB_CLIENT_H

#include "checkers/engine.h"
#include "platform/posix/flags.h"

typedef struct HubClient HubClient;

/* Runs `command` through the shell and sets each NAME=VALUE of `parameters`. The engine is told
 * `variant`, `draw_after` and `seed` only if it declares that it takes them. */
HubClient *hub_client_start(const char *command, const FlagList *parameters,
                            DraughtsVariant variant, int draw_after, uint64_t seed);
void hub_client_stop(HubClient *client);

void hub_client_new_game(HubClient *client);
bool hub_client_choose(HubClient *client, const DraughtsGame *game, CheckersLimits limits,
                       DraughtsMove *move);

/* The last score that the engine gave while it chose, in men; NAN if it gave none. */
double hub_client_score(const HubClient *client);

#endif
