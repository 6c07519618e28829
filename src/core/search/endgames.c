/* Opening a rule set's databases, and what of them holds for a request. */
#include "core/endgame/tables.h"
#include "core/rules/draws.h"
#include "core/search/master.h"

CheckersEndgames *draughts_endgames_open(DraughtsVariant variant, const char *folder,
                                         int most_pieces, CheckersReport *report, void *context,
                                         const CheckersStopFlag *stop)
{
    const SearchFamily *family = draughts_family(variant, false);
    return family ? checkers_tables_open(family->kernel, folder, most_pieces, report, context, stop)
                  : NULL;
}

CheckersEndgames *checkers_endgames_open_stoppable(const char *folder, int most_pieces,
                                                   CheckersReport *report, void *context,
                                                   const CheckersStopFlag *stop)
{
    return draughts_endgames_open(DRAUGHTS_ENGLISH, folder, most_pieces, report, context, stop);
}

CheckersEndgames *checkers_endgames_open(const char *folder, int most_pieces,
                                         CheckersReport *report, void *context)
{
    return draughts_endgames_open(DRAUGHTS_ENGLISH, folder, most_pieces, report, context, NULL);
}

const CheckersEndgames *draughts_master_endgames(const CheckersMaster *master)
{
    const CheckersEndgames *endgames = master->options.endgames;
    return endgames && endgames->numbering.kernel->variant == master->variant ? endgames : NULL;
}

bool draughts_win_may_be_late(const CheckersRequest *request)
{
    DraughtsDraw ending = draughts_nearest_ending(&request->counts, &request->position);
    return request->draw_after != DRAUGHTS_PLAY_ON && ending.count > 0 &&
           ending.limit - ending.count < DRAW_RULE_IN_SIGHT;
}
