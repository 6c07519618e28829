#include "core/notation/move_text.h"

#include "base/error.h"
#include "core/notation/scanner.h"
#include "draughts/entry.h"

#include <stdio.h>
#include <string.h>

/* A piece that does not fly can reach nine others on 32 squares. */
enum { LONGEST_SHORT_PATH = 10 };

DraughtsMoveText checkers_move_text(const DraughtsMove *move)
{
    DraughtsVariant variant = move->variant;
    DraughtsMoveText written = {""};
    const char *joint = move->captured ? "x" : "-";
    int length = 0;
    for (int i = 0; i < move->length && i < DRAUGHTS_MAX_PATH; i++)
        length += sprintf(written.text + length, "%s%s", i ? joint : "",
                          draughts_square_name(variant, move->path[i]).text);
    return written;
}

static bool accept_joint(DraughtsScanner *scanner)
{
    return draughts_scan_accept(scanner, "-") || draughts_scan_accept(scanner, "X") ||
           (draughts_rules(scanner->variant)->lettered && draughts_scan_accept(scanner, ":"));
}

bool draughts_read_path(DraughtsVariant variant, const char *text, DraughtsMove *written,
                        CheckersError *error)
{
    DraughtsScanner scanner;
    if (!draughts_scan_begin(&scanner, variant, text, error))
        return false;
    const DraughtsRules *rules = draughts_rules(variant);
    int longest = rules->kings_fly ? rules->men + 1 : LONGEST_SHORT_PATH;
    *written = (DraughtsMove){.variant = (uint8_t)variant};
    do {
        int square = 0;
        if (!draughts_scan_square(&scanner, &square))
            return false;
        if (written->length == longest)
            return checkers_fail(error, "no move has over %d squares", longest);
        written->path[written->length++] = (uint8_t)square;
    } while (accept_joint(&scanner));
    if (written->length < 2 || !draughts_scan_at_end(&scanner))
        return draughts_scan_expected(&scanner, "\"-\" or \"x\" and a square");
    return true;
}

void draughts_add_route(const DraughtsPosition *position, const DraughtsMove *move,
                        DraughtsMoveList *routes)
{
    bool merged = !draughts_rules(position->variant)->whole_paths;
    for (int i = 0; merged && i < routes->count; i++)
        if (draughts_move_same_result(position, move, &routes->moves[i]))
            return;
    if (routes->count < DRAUGHTS_MAX_MOVES)
        routes->moves[routes->count++] = *move;
}

typedef struct {
    const DraughtsPosition *position;
    const DraughtsMove *written;
    DraughtsMoveList *routes;
    bool exact;
} RouteSearch;

static void add_if_written(void *context, const DraughtsMove *move)
{
    RouteSearch *search = context;
    const DraughtsMove *written = search->written;
    if (search->exact || draughts_move_from(move) != draughts_move_from(written) ||
        draughts_move_to(move) != draughts_move_to(written))
        return;
    search->exact =
        move->length == written->length && memcmp(move->path, written->path, move->length) == 0;
    if (search->exact)
        search->routes->count = 0;
    if (search->exact || written->length == 2)
        draughts_add_route(search->position, move, search->routes);
}

int draughts_routes(const DraughtsPosition *position, const DraughtsMove *written,
                    DraughtsMoveList *routes)
{
    routes->count = 0;
    draughts_each_path(position, add_if_written, &(RouteSearch){position, written, routes, false});
    return routes->count;
}

bool draughts_refuse_path(const DraughtsPosition *position, const DraughtsMove *written,
                          CheckersError *error)
{
    DraughtsEntry entry = draughts_entry_begin(position);
    DraughtsRefusal refusal = draughts_entry_pick(&entry, written->path[0]);
    for (int i = 1; i < written->length && refusal == DRAUGHTS_ALLOWED; i++)
        refusal = draughts_entry_step(&entry, written->path[i]);
    if (refusal == DRAUGHTS_ALLOWED)
        refusal = DRAUGHTS_REFUSED_FINISH_JUMP;
    return checkers_fail(error, "%s", draughts_refusal_text(refusal));
}

bool draughts_move_parse(const DraughtsPosition *position, const char *text, DraughtsMove *move,
                         CheckersError *error)
{
    DraughtsMove written;
    if (!draughts_read_path(position->variant, text, &written, error))
        return false;
    DraughtsMoveList routes;
    if (!draughts_routes(position, &written, &routes))
        return draughts_refuse_path(position, &written, error);
    if (routes.count > 1)
        return checkers_fail(error, "it could be %s or %s; give the whole path",
                             checkers_move_text(&routes.moves[0]).text,
                             checkers_move_text(&routes.moves[1]).text);
    *move = routes.moves[0];
    return true;
}
