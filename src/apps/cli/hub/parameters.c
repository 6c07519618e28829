#include "apps/cli/hub/parameters.h"

#include "base/number.h"
#include "checkers/engine.h"
#include "platform/posix/clock.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_MOVE_SECONDS = 86400, MOVES_TO_PLAN_FOR = 30 };

typedef struct {
    const char *name;
    size_t offset;
    int least, most;
    bool of_master;
} Number;

static const Number NUMBERS[] = {
    {"draw-after", offsetof(HubParameters, draw_after), 0, CHECKERS_MAX_DRAW_AFTER, false},
    {"hash", offsetof(HubParameters, master.options.hash_mib), 1, CHECKERS_MOST_HASH_MIB, true},
    {"threads", offsetof(HubParameters, master.options.threads), 1, CHECKERS_MOST_THREADS, true},
    {"endgames", offsetof(HubParameters, master.endgame_pieces), 0, CHECKERS_ENDGAME_PIECES, true},
    {0}};

HubParameters hub_parameters_default(void)
{
    return (HubParameters){.level = CHECKERS_MASTER,
                           .random = {clock_fresh_seed()},
                           .draw_after = CHECKERS_DEFAULT_DRAW_AFTER,
                           .master = {.options = {.hash_mib = 32, .threads = 1},
                                      .endgame_pieces = CHECKERS_ENDGAME_PIECES}};
}

void hub_parameters_declare(const HubParameters *parameters)
{
    printf("param name=level value=%s type=enum values=\"", checkers_level_name(parameters->level));
    for (int rung = 1; rung <= CHECKERS_RUNGS; rung++)
        printf("%s ", checkers_level_name(checkers_rung_level(rung)));
    fputs(checkers_level_name(CHECKERS_ADAPTIVE), stdout);
    printf("\"\nparam name=seed value=%" PRIu64 " type=string\n", parameters->random.state);
    for (const Number *number = NUMBERS; number->name; number++)
        printf("param name=%s value=%d type=int min=%d max=%d\n", number->name,
               *(const int *)((const char *)parameters + number->offset), number->least,
               number->most);
    printf("param name=book value=%s type=bool\n",
           parameters->master.options.no_book ? "false" : "true");
    printf("param name=weights value=\"%s\" type=string\n", parameters->weights_path);
    printf("param name=dialect value=%s type=enum values=\"%s %s\"\n",
           hub_dialect_name(parameters->dialect), hub_dialect_name(HUB_STANDARD),
           hub_dialect_name(HUB_PYDRAUGHTS));
    printf("param name=variant value=%s type=enum values=\"",
           draughts_rules(parameters->variant)->name);
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++)
        printf("%s%s", variant ? " " : "", draughts_rules(variant)->name);
    puts("\"");
}

static void set_number(HubParameters *parameters, const char *name, const char *value)
{
    for (const Number *number = NUMBERS; number->name; number++) {
        if (strcmp(name, number->name) != 0)
            continue;
        if (number_parse_int(value, number->least, number->most,
                             (int *)((char *)parameters + number->offset)))
            parameters->master_changed |= number->of_master;
        else
            hub_send_error("%s must be from %d to %d, not %.40s", name, number->least, number->most,
                           value);
    }
}

static void set_level(HubParameters *parameters, const char *value)
{
    if (!checkers_level_parse(value, &parameters->level))
        hub_send_error(
            "there is no level %.40s; give a name or number from `checkers levels`, or adaptive",
            value);
}

static void set_variant(HubParameters *parameters, const char *value)
{
    CheckersError error;
    if (strcmp(value, "normal") == 0) /* as Scan calls it */
        parameters->variant = DRAUGHTS_INTERNATIONAL;
    else if (!draughts_variant_parse(value, &parameters->variant, &error))
        hub_send_error("%s", error.message);
    parameters->master_changed |= parameters->master.variant != parameters->variant;
    parameters->master.variant = parameters->variant;
}

void hub_parameters_set(HubParameters *parameters, const HubLine *line)
{
    const char *name = hub_argument(line, "name");
    const char *value = hub_argument(line, "value");
    if (!name || !value) {
        hub_send_error("set-param needs name= and value=");
    } else if (strcmp(name, "level") == 0) {
        set_level(parameters, value);
    } else if (strcmp(name, "variant") == 0) {
        set_variant(parameters, value);
    } else if (strcmp(name, "seed") == 0 && !number_parse_u64(value, &parameters->random.state)) {
        hub_send_error("seed must be a whole number of 64 bits, not %.40s", value);
    } else if (strcmp(name, "dialect") == 0 && !hub_dialect_parse(value, &parameters->dialect)) {
        hub_send_error("dialect must be standard or pydraughts, not %.40s", value);
    } else if (strcmp(name, "book") == 0) {
        if (strcasecmp(value, "true") == 0 || strcasecmp(value, "false") == 0)
            parameters->master.options.no_book = strcasecmp(value, "false") == 0;
        else
            hub_send_error("book must be true or false, not %.40s", value);
        parameters->master_changed = true;
    } else if (strcmp(name, "weights") == 0) {
        snprintf(parameters->weights_path, sizeof parameters->weights_path, "%s", value);
        parameters->master.weights_path = *value ? parameters->weights_path : NULL;
        parameters->master_changed = true;
    } else {
        set_number(parameters, name, value);
    }
}

/* Leaves the value alone if the argument is not there. */
static bool read_amount(const HubLine *line, const char *name, double least, double most,
                        double *value)
{
    const char *text = hub_argument(line, name);
    char *end = NULL;
    if (text)
        *value = strtod(text, &end);
    return !text || (*text && !*end && *value >= least && *value <= most) ||
           hub_send_error("%s must be a number from %.0f to %.0f, not %.40s", name, least, most,
                          text);
}

/* An even share of the clock, and never all of it. The increment is added before the move, so a
 * client may send a clock that is below zero without it. */
static double share_of_clock(double on_clock, double increment, double moves)
{
    double share = fmax(0, on_clock) / (moves >= 1 ? moves : MOVES_TO_PLAN_FOR) + increment;
    return fmin(share, 0.8 * fmax(0, on_clock + increment));
}

void hub_parameters_set_limits(HubParameters *parameters, const HubLine *line)
{
    double depth = -1;
    double nodes = -1;
    double seconds = -1;
    double on_clock = 0;
    double increment = 0;
    double moves = 0;
    if (!read_amount(line, "depth", 0, 1000, &depth) ||
        !read_amount(line, "nodes", 0, 1e18, &nodes) ||
        !read_amount(line, "move-time", 0, LONGEST_MOVE_SECONDS, &seconds) ||
        !read_amount(line, "time", -LONGEST_MOVE_SECONDS, LONGEST_MOVE_SECONDS, &on_clock) ||
        !read_amount(line, "inc", 0, LONGEST_MOVE_SECONDS, &increment) ||
        !read_amount(line, "moves", 0, 1e6, &moves))
        return;
    if (hub_argument(line, "time")) {
        double share = share_of_clock(on_clock, increment, moves);
        seconds = seconds >= 0 ? fmin(seconds, share) : share;
    }
    parameters->infinite = hub_argument(line, "infinite") != NULL;
    parameters->limits =
        (CheckersLimits){.milliseconds = seconds < 0 ? 0 : (int)fmax(1, round(seconds * 1000)),
                         .depth = depth < 0 ? 0 : (int)fmax(1, depth),
                         .nodes = nodes < 0 ? 0 : (uint64_t)fmax(1, nodes)};
}
