#include "checkers/notation.h"

#include "base/error.h"
#include "checkers/entry.h"
#include "core/notation/scanner.h"

#include <stdio.h>

CheckersMoveText checkers_move_text(const CheckersMove *move)
{
    CheckersMoveText written = {""};
    const char *joint = move->captured ? "x" : "-";
    int length = 0;
    for (int i = 0; i < move->length && i < CHECKERS_MAX_PATH; i++)
        length += sprintf(written.text + length, "%s%d", i ? joint : "", move->path[i] % 100);
    return written;
}

static bool read_path(CheckersScanner *scanner, CheckersMove *path)
{
    do {
        int square = 0;
        if (!checkers_scan_square(scanner, &square))
            return false;
        if (path->length == CHECKERS_MAX_PATH)
            return checkers_fail(scanner->error, "no move has over %d squares", CHECKERS_MAX_PATH);
        path->path[path->length++] = (uint8_t)square;
    } while (checkers_scan_accept(scanner, "-") || checkers_scan_accept(scanner, "X"));
    if (path->length < 2 || !checkers_scan_at_end(scanner))
        return checkers_scan_expected(scanner, "\"-\" or \"x\" and a square");
    return true;
}

static CheckersRefusal enter_path(CheckersEntry *entry, const CheckersMove *path)
{
    CheckersRefusal refusal = checkers_entry_pick(entry, path->path[0]);
    for (int i = 1; i < path->length && refusal == CHECKERS_ALLOWED; i++)
        refusal = checkers_entry_step(entry, path->path[i]);
    if (refusal == CHECKERS_ALLOWED && !checkers_entry_is_complete(entry))
        return CHECKERS_REFUSED_FINISH_JUMP;
    return refusal;
}

/* Keeps the legal moves that have the same two ends as `ends`. */
static void find_routes(const CheckersPosition *position, const CheckersMove *ends,
                        CheckersMoveList *routes)
{
    int legal = checkers_legal_moves(position, routes);
    routes->count = 0;
    for (int i = 0; i < legal; i++)
        if (checkers_move_from(&routes->moves[i]) == checkers_move_from(ends) &&
            checkers_move_to(&routes->moves[i]) == checkers_move_to(ends))
            routes->moves[routes->count++] = routes->moves[i];
}

bool checkers_move_parse(const CheckersPosition *position, const char *text, CheckersMove *move,
                         CheckersError *error)
{
    CheckersScanner scanner;
    CheckersMove path = {0};
    if (!checkers_scan_begin(&scanner, text, error) || !read_path(&scanner, &path))
        return false;
    CheckersEntry entry = checkers_entry_begin(position);
    CheckersRefusal refusal = enter_path(&entry, &path);
    if (refusal == CHECKERS_ALLOWED) {
        *move = entry.move;
        return true;
    }
    CheckersMoveList routes;
    find_routes(position, &path, &routes);
    if (path.length > 2 || routes.count == 0)
        return checkers_fail(error, "%s", checkers_refusal_text(refusal));
    if (routes.count > 1)
        return checkers_fail(error, "it could be %s or %s; give the whole path",
                             checkers_move_text(&routes.moves[0]).text,
                             checkers_move_text(&routes.moves[1]).text);
    *move = routes.moves[0];
    return true;
}
