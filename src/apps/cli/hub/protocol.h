/* The Hub 2 protocol's lines, positions and moves, for both of its ends. */
#ifndef APPS_CLI_HUB_PROTOCOL_H
#define APPS_CLI_HUB_PROTOCOL_H

#include "draughts/notation.h"

enum { HUB_MAX_ARGUMENTS = 32 };

/* `command name=value name="a value" flag`. Arguments past the limit are ignored. */
typedef struct {
    const char *command;
    int count;
    struct {
        char *name, *value;
    } arguments[HUB_MAX_ARGUMENTS];
} HubLine;

/* Cuts `text` up in place. False if a quote is left open. */
bool hub_split(char *text, HubLine *line);

/* Empty for a flag, NULL if absent. */
char *hub_argument(const HubLine *line, const char *name);

/* Prints an `error` line, and returns false. */
__attribute__((format(printf, 1, 2))) bool hub_send_error(const char *format, ...);

typedef struct {
    char text[DRAUGHTS_MAX_SQUARES + 2];
} HubPosition;

typedef struct {
    char text[DRAUGHTS_MOVE_TEXT_SIZE + 4];
} HubMove;

HubPosition hub_position_text(const DraughtsPosition *position);
bool hub_position_parse(DraughtsVariant variant, const char *text, DraughtsPosition *position,
                        CheckersError *error);

/* A capture is from, to, then the captured squares in any order. */
HubMove hub_move_text(const DraughtsMove *move);
bool hub_move_parse(const DraughtsPosition *position, const char *text, DraughtsMove *move,
                    CheckersError *error);

/* Where a client reads the protocol for English draughts otherwise than we do. */
typedef enum { HUB_STANDARD, HUB_PYDRAUGHTS, HUB_DIALECTS } HubDialect;

const char *hub_dialect_name(HubDialect dialect);
bool hub_dialect_parse(const char *name, HubDialect *dialect);

/* What the client means by a position that was read in the standard way. */
DraughtsPosition hub_dialect_position(HubDialect dialect, const DraughtsPosition *read);

/* One of our scores as it is sent, in men. */
double hub_dialect_score(HubDialect dialect, int score);

#endif
