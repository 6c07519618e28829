/* The game's command line. */
#ifndef APPS_KIOSK_OPTIONS_H
#define APPS_KIOSK_OPTIONS_H

#include "platform/posix/flags.h"
#include "platform/posix/paths.h"
#include "platform/x11/window.h"
#include "settings/choices.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_CHECK_CONFIG,
    COMMAND_SAMPLE_CONFIG,
    COMMAND_COUNTS,
    COMMAND_GAMES,
    COMMAND_HEALTH,
    COMMAND_RESET,
    COMMAND_UNDO_RESET,
    COMMAND_TAKE_PIN,
    COMMANDS
} Command;

typedef struct {
    WindowOptions window;
    bool inspect, speaks;
    uint64_t seed;
    const char *config; /* or NULL */
    FlagList assignments;
    Path state_dir;
    Command command;
    bool is_for_table; /* it asks about this machine's table, and does not play */
    bool plays_at_once;
    Pairing pairing;
    bool names_variant, has_start;
    DraughtsPosition start; /* its variant alone, unless it `has_start` */
} Options;

/* False if the program should now end with `*status`: after --help, or a fault that is logged. */
bool options_read(char **arguments, Options *options, int *status);

#endif
