#include "checkers/coach.h"

#include "core/coach/motive.h"
#include "core/search/master.h"

#include <stdlib.h>

enum {
    DECISIVE_LEAD = 45, /* past this, the side ahead should win */
    SERIOUS_LOSS = 32,  /* a man given away in the opening costs about 50 */
    SLIGHT_LOSS = 6,    /* less may be only the difference between two searches */
    CONFIRMING_EFFORT = 3,
    GLANCE_DEPTH = 8,
};

/* The search's line ends where a capture may still be due. Forced ones are played out. */
static bool search_line(const CheckersRequest *request, CheckersAdvice *advice)
{
    CheckersAnswer answer;
    if (!checkers_can_move(&request->position) || !checkers_master_think(request, &answer) ||
        answer.stopped)
        return false;
    CheckersLine *line = &advice->line;
    CheckersPosition end = request->position;
    *advice = (CheckersAdvice){.score = answer.score};
    for (CheckersMoveList legal; line->length < CHECKERS_LONGEST_LINE; line->length++) {
        if (line->length < answer.line_length)
            line->moves[line->length] = answer.line[line->length];
        else if (checkers_capturers(&end) && checkers_legal_moves(&end, &legal) == 1)
            line->moves[line->length] = legal.moves[0];
        else
            break;
        end = checkers_after(&end, &line->moves[line->length]);
    }
    advice->motive = checkers_motive_of(&request->position, line);
    return true;
}

/* Whether the opponent, if it were their turn, would start with a capture and come out ahead. */
static bool is_a_piece_at_risk(const CheckersRequest *request)
{
    CheckersRequest passed = {.position = request->position,
                              .stop = request->stop,
                              .master = request->master,
                              .limits.depth = GLANCE_DEPTH};
    passed.position.turn = checkers_opponent(passed.position.turn);
    CheckersAdvice threat;
    return checkers_capturers(&passed.position) && search_line(&passed, &threat) &&
           checkers_line_gain(&threat.line, threat.line.length) > 0;
}

bool checkers_advise(const CheckersRequest *request, CheckersAdvice *advice)
{
    if (!search_line(request, advice))
        return false;
    if (advice->motive == CHECKERS_IS_SOUND &&
        checkers_line_gain(&advice->line, advice->line.length) >= 0 && is_a_piece_at_risk(request))
        advice->motive = CHECKERS_SAVES_A_PIECE;
    return true;
}

static int lead_of(int score)
{
    return score > CHECKERS_FULL_LEAD    ? CHECKERS_FULL_LEAD
           : score < -CHECKERS_FULL_LEAD ? -CHECKERS_FULL_LEAD
                                         : score;
}

/* The mover's lead after a move. Forced replies are played first: they would be searched briefly.
 */
static bool lead_after(const CheckersRequest *before, const CheckersMove *move, int *lead)
{
    CheckersRequest after = *before;
    CheckersMoveList legal;
    checkers_request_play(&after, move);
    while (checkers_legal_moves(&after.position, &legal) == 1 && legal.moves[0].captured)
        checkers_request_play(&after, &legal.moves[0]);
    CheckersAdvice advice = {.score = legal.count ? 0 : -CHECKERS_SCORE_WIN};
    bool drawn = after.draw_after && after.quiet_plies >= after.draw_after;
    if (legal.count && !drawn && !search_line(&after, &advice))
        return false;
    *lead = lead_of(after.position.turn == before->position.turn ? advice.score : -advice.score);
    return true;
}

static bool is_mistake(int best, int played)
{
    return best - played >= SERIOUS_LOSS && best > -DECISIVE_LEAD && played < DECISIVE_LEAD;
}

bool checkers_review_move(const CheckersRequest *before, const CheckersMove *played,
                          CheckersMoveReview *review)
{
    CheckersRequest request = *before;
    CheckersMoveList legal;
    int lead = 0;
    *review = (CheckersMoveReview){0};
    if (!lead_after(&request, played, &lead) || !checkers_advise(&request, &review->best))
        return false;
    if (checkers_legal_moves(&request.position, &legal) > 1 &&
        is_mistake(lead_of(review->best.score), lead)) {
        request.limits.milliseconds *= CONFIRMING_EFFORT;
        request.limits.nodes *= CONFIRMING_EFFORT;
        if (!lead_after(&request, played, &lead) || !checkers_advise(&request, &review->best))
            return false;
    }
    int best = lead_of(review->best.score);
    int for_red = before->position.turn == CHECKERS_RED ? 1 : -1;
    bool differs = !checkers_move_equal(played, &review->best.line.moves[0]);
    if (differs && is_mistake(best, lead))
        review->thrown_away = best - lead;
    if (differs && lead < best && best > -DECISIVE_LEAD)
        review->swing = for_red * (lead - best);
    review->lead = for_red * lead;
    return true;
}

/* With a `winner` of 1 for Red or -1 for White, the other side's slips count. With 0, mistakes. */
static int cost_of(const CheckersMoveReview *review, int winner)
{
    if (!winner)
        return review->thrown_away;
    return winner * review->swing >= SLIGHT_LOSS ? winner * review->swing : 0;
}

static int find_costliest(const CheckersMoveReview *reviews, int count, int winner,
                          int found[CHECKERS_TURNING_POINTS])
{
    int kept = 0;
    for (int ply = 0; ply < count; ply++) {
        int cost = cost_of(&reviews[ply], winner);
        int worse = 0;
        for (int other = 0; cost > 0 && other < count; other++)
            worse += cost_of(&reviews[other], winner) + (other < ply) > cost;
        if (cost > 0 && worse < CHECKERS_TURNING_POINTS)
            found[kept++] = ply;
    }
    return kept;
}

int checkers_turning_points(const CheckersMoveReview *reviews, int count,
                            int found[CHECKERS_TURNING_POINTS])
{
    return find_costliest(reviews, count, 0, found);
}

int checkers_moves_to_show(const CheckersMoveReview *reviews, int count,
                           int found[CHECKERS_TURNING_POINTS])
{
    int mistakes = checkers_turning_points(reviews, count, found);
    int lead = count > 0 ? reviews[count - 1].lead : 0;
    if (mistakes || abs(lead) < DECISIVE_LEAD)
        return mistakes;
    return find_costliest(reviews, count, lead > 0 ? 1 : -1, found);
}
