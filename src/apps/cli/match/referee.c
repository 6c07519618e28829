#include "apps/cli/match/referee.h"

#include <math.h>

enum { EVEN_MOVES = 3 /* by each side */, LEFT_ONE_IN = 3 /* of the pieces */ };
static const double EVEN_SCORE = 0.1;

void referee_note_score(Referee *referee, CheckersSide side, double score)
{
    referee->even_moves[side] = fabs(score) <= EVEN_SCORE ? referee->even_moves[side] + 1 : 0;
}

static bool is_dead_draw(const Referee *referee, const DraughtsPosition *position)
{
    if (position->variant == DRAUGHTS_ENGLISH)
        return checkers_endgames_probe(referee->endgames, position) == CHECKERS_DRAWN;
    int left = draughts_count(position->pieces[0] | position->pieces[1]);
    return left * LEFT_ONE_IN <= 2 * draughts_rules(position->variant)->men &&
           referee->even_moves[0] >= EVEN_MOVES && referee->even_moves[1] >= EVEN_MOVES;
}

void referee_call_dead_draw(const Referee *referee, DraughtsGame *game)
{
    if (!draughts_game_claim_draw(game) && is_dead_draw(referee, draughts_game_position(game)))
        draughts_game_agree_draw(game);
}
