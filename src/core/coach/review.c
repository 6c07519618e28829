/* Judging moves that have been played: in a game, or as the answer to a problem. */
#include "core/coach/reasons.h"

#include <stdlib.h>

enum { CLEAR_WIN = CHECKERS_FULL_LEAD / 2 };

typedef struct {
    Forecast best, played;
    bool same;
} Comparison;

static bool compare(const CheckersRequest *request, const DraughtsMove *move, Comparison *found)
{
    if (!draughts_can_move(&request->position) ||
        !draughts_forecast_move(request, move, &found->played) ||
        !draughts_forecast(request, &found->best))
        return false;
    found->same = draughts_move_same_result(&request->position, move, found->best.line.moves);
    return true;
}

static bool is_mistake(int best_score, int played_score)
{
    int best = lead_of_score(best_score);
    int played = lead_of_score(played_score);
    return best - played >= SERIOUS_LOSS && best > -DECISIVE_LEAD && played < DECISIVE_LEAD;
}

static bool stands_out(const CheckersRequest *request, const DraughtsAdvice *best)
{
    if (best->reason == DRAUGHTS_ONLY_MOVE || best->reason == DRAUGHTS_TAKES_BACK)
        return false;
    CheckersRequest quick = draughts_quick_request(request);
    DraughtsMoveList legal;
    Forecast other;
    for (int i = draughts_legal_moves(&request->position, &legal); i-- > 0;)
        if (!draughts_move_same_result(&request->position, &legal.moves[i], best->line.moves) &&
            (!draughts_forecast_move(&quick, &legal.moves[i], &other) ||
             !is_mistake(best->score, other.score)))
            return false;
    return true;
}

static bool review_move(const CheckersRequest *request, const DraughtsMove *move,
                        DraughtsMoveReview *review)
{
    CheckersRequest longer = draughts_longer_request(request);
    Comparison found;
    if (!compare(request, move, &found) ||
        (!found.same && is_mistake(found.best.score, found.played.score) &&
         !compare(&longer, move, &found)) ||
        !draughts_explain(request, &found.best, found.same ? NULL : &found.played, &review->best))
        return false;
    int best = lead_of_score(found.best.score);
    int lead = lead_of_score(found.played.score);
    int for_red = review->mover == CHECKERS_RED ? 1 : -1;
    if (!found.same && is_mistake(best, lead))
        review->thrown_away = best - lead;
    if (!found.same && lead < best && best > -DECISIVE_LEAD)
        review->swing = for_red * (lead - best);
    review->lead = for_red * lead;
    review->best_lead = for_red * best;
    review->is_best = found.same;
    review->stands_out = found.same && stands_out(request, &review->best);
    review->sequel = found.played.line;
    review->cost = draughts_line_cost(request, &review->sequel);
    return !is_stopped(request);
}

bool draughts_review_move(const CheckersRequest *before, const DraughtsMove *played,
                          DraughtsMoveReview *review)
{
    CheckersRequest request = *before;
    CheckersMaster *lent = draughts_lend_master(&request);
    *review = (DraughtsMoveReview){.mover = before->position.turn};
    bool done = review_move(&request, played, review);
    checkers_master_free(lent);
    return done;
}

/* With a `winner` of 1 for Red or -1 for White, the other side's slips count. With 0, mistakes. */
static int cost_of(const DraughtsMoveReview *move, unsigned sides, int winner)
{
    if (!(sides & 1U << move->mover))
        return 0;
    if (!winner)
        return move->thrown_away;
    return winner * move->swing >= SLIGHT_LOSS ? winner * move->swing : 0;
}

static int find_costliest(const DraughtsMoveReview *reviews, int count, unsigned sides, int winner,
                          int found[CHECKERS_TURNING_POINTS])
{
    int kept = 0;
    for (int ply = 0; ply < count; ply++) {
        int cost = cost_of(&reviews[ply], sides, winner);
        int worse = 0;
        for (int other = 0; cost > 0 && other < count; other++)
            worse += cost_of(&reviews[other], sides, winner) + (other < ply) > cost;
        if (cost > 0 && worse < CHECKERS_TURNING_POINTS)
            found[kept++] = ply;
    }
    return kept;
}

int draughts_moves_to_show(const DraughtsMoveReview *reviews, int count, unsigned sides,
                           int found[CHECKERS_TURNING_POINTS])
{
    int mistakes = find_costliest(reviews, count, sides, 0, found);
    int lead = count > 0 ? reviews[count - 1].lead : 0;
    if (mistakes || abs(lead) < DECISIVE_LEAD)
        return mistakes;
    return find_costliest(reviews, count, sides, lead > 0 ? 1 : -1, found);
}

static DraughtsVerdict verdict_on(const CheckersRequest *request, const Comparison *found,
                                  DraughtsAim aim)
{
    CheckersVerdict result = draughts_certain_result(request, &found->played);
    CheckersVerdict wanted = aim == DRAUGHTS_TO_DRAW ? CHECKERS_DRAWN : CHECKERS_WON;
    int best = lead_of_score(found->best.score);
    int played = lead_of_score(found->played.score);
    if (result >= wanted)
        return DRAUGHTS_SUCCEEDS;
    /* Where the best move is known to fall short too, the problem is at fault. */
    CheckersVerdict at_best = draughts_certain_result(request, &found->best);
    if (result != CHECKERS_UNKNOWN && (found->same || result == at_best))
        return DRAUGHTS_NO_WORSE;
    if (result != CHECKERS_UNKNOWN && (aim != DRAUGHTS_TO_PLAY_BEST || at_best > result))
        return DRAUGHTS_FAILS;
    if (aim == DRAUGHTS_TO_WIN && played >= CLEAR_WIN && best - played < SERIOUS_LOSS)
        return DRAUGHTS_SUCCEEDS;
    bool enough = played >= (aim == DRAUGHTS_TO_DRAW ? -SERIOUS_LOSS / 2 : CLEAR_WIN);
    return found->same || enough || best - played < SERIOUS_LOSS ? DRAUGHTS_NO_WORSE
                                                                 : DRAUGHTS_WEAKER;
}

bool draughts_judge_attempt(const CheckersRequest *before, const DraughtsMove *move,
                            DraughtsAim aim, DraughtsAttempt *attempt)
{
    CheckersRequest request = *before;
    CheckersMaster *lent = draughts_lend_master(&request);
    CheckersRequest longer = draughts_longer_request(&request);
    Comparison found;
    *attempt = (DraughtsAttempt){0};
    bool done =
        compare(&request, move, &found) &&
        (verdict_on(&request, &found, aim) != DRAUGHTS_WEAKER || compare(&longer, move, &found));
    if (done) {
        attempt->verdict = verdict_on(&request, &found, aim);
        draughts_line_cost(&request, &found.played.line);
        attempt->reply = draughts_line_without_first(&found.played.line);
    }
    checkers_master_free(lent);
    return done;
}
