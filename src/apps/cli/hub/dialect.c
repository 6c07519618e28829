#include "apps/cli/hub/dialect.h"

#include "checkers/engine.h"

#include <stdlib.h>
#include <strings.h>

/* Scan's scale, which pydraughts expects: a win in n plies is SCAN_WIN - n, and all that is not yet
 * seen to its end is below SCAN_SEEN. */
enum { SCAN_WIN = 10000, SCAN_SEEN = 9000, SCAN_KNOWN_WIN = 8000 };
enum { KNOWN_WIN_SPREAD = CHECKERS_SCORE_KNOWN_WIN / 4 };

static const char *const NAMES[HUB_DIALECTS] = {"standard", "pydraughts"};

const char *hub_dialect_name(HubDialect dialect)
{
    return NAMES[dialect];
}

bool hub_dialect_parse(const char *name, HubDialect *dialect)
{
    for (HubDialect candidate = 0; candidate < HUB_DIALECTS; candidate++) {
        if (strcasecmp(name, NAMES[candidate]) == 0) {
            *dialect = candidate;
            return true;
        }
    }
    return false;
}

static DraughtsSquares turned(DraughtsSquares set)
{
    DraughtsSquares result = 0;
    DRAUGHTS_FOR_EACH_SQUARE (square, set)
        result |= draughts_only(draughts_square_count(DRAUGHTS_ENGLISH) + 1 - square);
    return result;
}

/* pydraughts calls the first mover White and puts it on the high squares, yet numbers its moves in
 * the English way. */
DraughtsPosition hub_dialect_position(HubDialect dialect, const DraughtsPosition *read)
{
    if (dialect != HUB_PYDRAUGHTS || read->variant != DRAUGHTS_ENGLISH)
        return *read;
    return (DraughtsPosition){.pieces = {[CHECKERS_RED] = turned(read->pieces[CHECKERS_WHITE]),
                                         [CHECKERS_WHITE] = turned(read->pieces[CHECKERS_RED])},
                              .kings = turned(read->kings),
                              .turn = checkers_opponent(read->turn)};
}

static int lead_on_scans_scale(int lead)
{
    int past_known = lead - CHECKERS_SCORE_KNOWN_WIN;
    if (past_known > KNOWN_WIN_SPREAD)
        return SCAN_WIN - (CHECKERS_SCORE_WIN - lead);
    if (past_known >= -KNOWN_WIN_SPREAD)
        return SCAN_KNOWN_WIN + past_known * (SCAN_SEEN - SCAN_KNOWN_WIN) / KNOWN_WIN_SPREAD;
    return lead;
}

double hub_dialect_score(HubDialect dialect, int score)
{
    if (dialect == HUB_PYDRAUGHTS)
        score = (score < 0 ? -1 : 1) * lead_on_scans_scale(abs(score));
    return (double)score / CHECKERS_SCORE_MAN;
}
