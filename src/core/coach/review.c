/* Judging moves that have been played: in a game, or as the answer to a problem. */
#include "core/coach/reasons.h"
#include "core/rules/movegen.h"

#include <stdlib.h>

typedef struct {
    Forecast best, played;
    bool same;
} Comparison;

/* The move played has its forecast already. */
static bool find_best(const CheckersRequest *request, Comparison *found)
{
    DraughtsMove choices[2];
    found->best = found->played;
    if (draughts_list_choices(&request->position, choices, 2) > 1 &&
        !draughts_forecast(request, &found->best))
        return false;
    found->same = draughts_move_same_result(&request->position, found->played.line.moves,
                                            found->best.line.moves);
    return true;
}

static bool compare(const CheckersRequest *request, const DraughtsMove *move, Comparison *found)
{
    return draughts_can_move(&request->position) &&
           draughts_forecast_move(request, move, &found->played) && find_best(request, found);
}

/* What the better move would have lost as well is not the fault of the move played. */
static LineOutcome cost_of_played(const CheckersRequest *request, const Comparison *found)
{
    LineOutcome lost = draughts_line_loss(request, &found->played.line);
    LineOutcome anyway = draughts_line_loss(request, &found->best.line);
    bool as_much = lost.gain.pieces ? anyway.gain.pieces >= lost.gain.pieces &&
                                          anyway.gain.king >= lost.gain.king
                                    : anyway.reason == lost.reason;
    return as_much && !found->same ? (LineOutcome){DRAUGHTS_IS_SOUND, .plies = lost.plies} : lost;
}

static bool is_mistake(const CheckersRequest *request, const Comparison *found)
{
    int loss = found->same ? 0 : found->best.lead - found->played.lead;
    return loss >= SERIOUS_LOSS ||
           (loss >= PIECE_LOSS && cost_of_played(request, found).gain.pieces);
}

/* Praise needs a choice that mattered. Very short searches tell whether any of the other moves is a
 * mistake, and whether all are. */
static void weigh_others(const CheckersRequest *request, const Comparison *found,
                         DraughtsMoveReview *review)
{
    const DraughtsMove *played = found->played.line.moves;
    int owed = draughts_pieces_just_lost(request);
    bool takes_back =
        review->best.reason == DRAUGHTS_TAKES_BACK ||
        (played->captured && owed &&
         !draughts_line_outcome(&request->position, owed, &found->played.line).reason);
    if (takes_back || is_mistake(request, found))
        return;
    CheckersRequest quick = draughts_quick_request(request);
    DraughtsMoveList legal;
    bool any = false;
    bool all = found->same;
    for (int i = draughts_legal_moves(&request->position, &legal); i-- > 0 && (all || !any);) {
        Comparison other = {.best = found->best};
        if (draughts_move_same_result(&request->position, &legal.moves[i], played))
            continue;
        if (!draughts_forecast_move(&quick, &legal.moves[i], &other.played))
            return;
        bool errs = is_mistake(request, &other);
        any |= errs;
        all &= errs;
    }
    review->avoids_a_mistake = any;
    review->stands_out = any && all;
}

/* `next` is the best play after the move, if it has a line. It becomes that before the move. */
static bool review_move(const CheckersRequest *request, const DraughtsMove *move, Forecast *next,
                        DraughtsMoveReview *review)
{
    CheckersRequest longer = draughts_longer_request(request);
    Comparison found;
    *review = (DraughtsMoveReview){.mover = request->position.turn};
    if (next->line.length)
        found.played = draughts_forecast_through(request, move, next);
    if (!(next->line.length ? find_best(request, &found) : compare(request, move, &found)) ||
        (is_mistake(request, &found) && !compare(&longer, move, &found)) ||
        !draughts_explain(request, &found.best, found.same ? NULL : &found.played, &review->best))
        return false;
    *next = !found.same && found.played.score > found.best.score ? found.played : found.best;
    int best = found.best.lead;
    int lead = found.played.lead;
    int for_red = review->mover == CHECKERS_RED ? 1 : -1;
    if (is_mistake(request, &found))
        review->thrown_away = best - lead;
    if (!found.same && lead < best && best > -DECISIVE_LEAD)
        review->swing = for_red * (lead - best);
    review->lead = for_red * lead;
    review->best_lead = for_red * best;
    review->is_best = found.same;
    review->score = for_red * found.played.score;
    weigh_others(request, &found, review);
    LineOutcome cost = cost_of_played(request, &found);
    review->sequel = found.played.line;
    review->sequel.length = cost.plies;
    review->cost = cost.reason;
    review->loss = cost.gain;
    return !is_stopped(request);
}

bool draughts_review_move(const CheckersRequest *before, const DraughtsMove *played,
                          DraughtsMoveReview *review)
{
    CheckersRequest request = *before;
    CheckersMaster *lent = draughts_lend_master(&request);
    bool done = review_move(&request, played, &(Forecast){0}, review);
    checkers_master_free(lent);
    return done;
}

bool draughts_review_moves(const CheckersRequest *how, const DraughtsGame *game, int first,
                           int count, DraughtsMoveReview *reviews)
{
    CheckersRequest own = *how;
    CheckersMaster *lent = draughts_lend_master(&own);
    Forecast next = {0};
    bool done = first >= 0 && count >= 0 && count <= draughts_game_plies(game) - first;
    for (int i = count; done && i-- > 0;) {
        CheckersRequest request = checkers_request_at(game, first + i);
        request.master = own.master;
        request.limits = own.limits;
        request.stop = own.stop;
        done = review_move(&request, draughts_game_move_at(game, first + i), &next, &reviews[i]);
    }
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
    int best = found->best.lead;
    int played = found->played.lead;
    if (result >= wanted)
        return DRAUGHTS_SUCCEEDS;
    /* Where the best move is known to fall short too, the problem is at fault. */
    CheckersVerdict at_best = draughts_certain_result(request, &found->best);
    if (result != CHECKERS_UNKNOWN && (found->same || result == at_best))
        return DRAUGHTS_NO_WORSE;
    if (result != CHECKERS_UNKNOWN && (aim != DRAUGHTS_TO_PLAY_BEST || at_best > result))
        return DRAUGHTS_FAILS;
    if (aim == DRAUGHTS_TO_WIN && played >= DRAUGHTS_CLEAR_LEAD && best - played < CLEAR_LOSS / 2)
        return DRAUGHTS_SUCCEEDS;
    bool enough = played >= (aim == DRAUGHTS_TO_DRAW ? -CLEAR_LOSS / 2 : DRAUGHTS_CLEAR_LEAD);
    return found->same || enough || best - played < CLEAR_LOSS ? DRAUGHTS_NO_WORSE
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
