#include "core/coach/forecast.h"

#include "base/minmax.h"
#include "core/rules/movegen.h"
#include "core/search/calibration.h"

enum { QUICK_NODES = 2500, LONGER_BY = 3 };

/* x (27 + x²) / (27 + 9 x²) is within 0.03 of tanh x, and reaches 1 at 3. Whole numbers keep it
 * the same on every machine. */
int draughts_lead_of_score(DraughtsVariant variant, int score)
{
    int scale = draughts_calibration(variant).chance;
    int64_t x = clamp_int(score, -3 * scale, 3 * scale);
    int64_t base = INT64_C(27) * scale * scale;
    return (int)(CHECKERS_FULL_LEAD * x * (base + x * x) / (scale * (base + 9 * x * x)));
}

static bool has_forced_capture(const DraughtsPosition *position, DraughtsMove *move)
{
    DraughtsMove moves[2];
    if (!draughts_must_capture(position) || draughts_list_choices(position, moves, 2) != 1)
        return false;
    *move = moves[0];
    return true;
}

/* The search's line ends where a capture may still be due. Forced ones are played out. */
bool draughts_forecast(const CheckersRequest *request, Forecast *forecast)
{
    CheckersAnswer answer;
    if (!draughts_can_move(&request->position) || !draughts_master_think(request, &answer) ||
        answer.stopped)
        return false;
    DraughtsLine *line = &forecast->line;
    DraughtsPosition end = request->position;
    *forecast = (Forecast){.score = answer.score,
                           .lead = draughts_lead_of_score(end.variant, answer.score)};
    for (; line->length < CHECKERS_LONGEST_LINE; line->length++) {
        if (line->length < answer.line_length)
            line->moves[line->length] = answer.line[line->length];
        else if (!has_forced_capture(&end, &line->moves[line->length]))
            break;
        end = draughts_after(&end, &line->moves[line->length]);
    }
    return true;
}

static bool is_drawn(const CheckersRequest *request)
{
    return draughts_draw_is_reached(
        draughts_nearest_draw(&request->counts, &request->position, request->draw_after));
}

static Forecast joined(const DraughtsLine *line, const Forecast *rest)
{
    int sign = line->length % 2 ? -1 : 1;
    Forecast whole = {*line, sign * rest->score, sign * rest->lead};
    for (int i = 0; i < rest->line.length && whole.line.length < CHECKERS_LONGEST_LINE; i++)
        whole.line.moves[whole.line.length++] = rest->line.moves[i];
    return whole;
}

Forecast draughts_forecast_through(const CheckersRequest *before, const DraughtsMove *move,
                                   const Forecast *next)
{
    CheckersRequest after = *before;
    checkers_request_play(&after, move);
    return joined(&(DraughtsLine){1, {*move}}, is_drawn(&after) ? &(Forecast){0} : next);
}

/* Forced replies are played first: they would be searched briefly. */
bool draughts_forecast_move(const CheckersRequest *before, const DraughtsMove *move,
                            Forecast *forecast)
{
    CheckersRequest after = *before;
    DraughtsLine line = {.moves = {*move}};
    do
        checkers_request_play(&after, &line.moves[line.length++]);
    while (line.length < CHECKERS_LONGEST_LINE &&
           has_forced_capture(&after.position, &line.moves[line.length]));
    bool goes_on = draughts_can_move(&after.position);
    Forecast rest = {.score = goes_on ? 0 : -CHECKERS_SCORE_WIN,
                     .lead = goes_on ? 0 : -CHECKERS_FULL_LEAD};
    if (goes_on && !is_drawn(&after) && !draughts_forecast(&after, &rest))
        return false;
    *forecast = joined(&line, &rest);
    return true;
}

/* A level score is no proof of a draw, so that is looked up. */
CheckersVerdict draughts_certain_result(const CheckersRequest *request, const Forecast *forecast)
{
    if (forecast->score > CERTAIN_SCORE || forecast->score < -CERTAIN_SCORE)
        return forecast->score > 0 ? CHECKERS_WON : CHECKERS_LOST;
    if (!request->master)
        return CHECKERS_UNKNOWN;
    DraughtsPosition after = draughts_after(&request->position, forecast->line.moves);
    return checkers_endgames_probe(request->master->options.endgames, &after) == CHECKERS_DRAWN
               ? CHECKERS_DRAWN
               : CHECKERS_UNKNOWN;
}

CheckersRequest draughts_quick_request(const CheckersRequest *request)
{
    CheckersRequest quick = *request;
    quick.limits = (CheckersLimits){.nodes = QUICK_NODES};
    quick.on_progress = NULL;
    return quick;
}

CheckersRequest draughts_longer_request(const CheckersRequest *request)
{
    CheckersRequest longer = *request;
    longer.limits.milliseconds *= LONGER_BY;
    longer.limits.nodes *= LONGER_BY;
    return longer;
}
