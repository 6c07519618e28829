/* What the game's program does besides playing. Each logs its failure. */
#ifndef APPS_KIOSK_COMMANDS_H
#define APPS_KIOSK_COMMANDS_H

#include "apps/kiosk/options.h"

/* Prints the settings in force, and logs the faults and all that overrides the settings file. False
 * on any fault. */
bool command_check_config(const Options *options);

bool command_counts(const Options *options);
bool command_games(const Options *options);
bool command_reset(const Options *options);
bool command_undo_reset(const Options *options);
bool command_take_pin(const Options *options);

#endif
