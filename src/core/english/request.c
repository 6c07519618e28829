/* Requests and answers, from one API to the other. */
#include "draughts/english.h"

#include <string.h>

DraughtsRequest draughts_from_request(const CheckersRequest *request)
{
    DraughtsRequest general = {.position = draughts_from_position(&request->position),
                               .counts = {.quiet_plies = request->quiet_plies},
                               .draw_after = request->draw_after,
                               .level = request->level,
                               .seed = request->seed,
                               .stop = request->stop,
                               .earlier_count = request->earlier_count,
                               .master = request->master,
                               .limits = request->limits,
                               .skill = request->skill,
                               .plies = request->plies,
                               .last_move = draughts_from_move(&request->last_move),
                               .before_last_move =
                                   draughts_from_position(&request->before_last_move)};
    memcpy(general.earlier, request->earlier, sizeof general.earlier);
    return general;
}

CheckersRequest checkers_from_request(const DraughtsRequest *request)
{
    CheckersRequest english = {
        .position = checkers_from_position(&request->position),
        .quiet_plies = request->counts.quiet_plies,
        .draw_after = request->draw_after == DRAUGHTS_PLAY_ON ? 0 : request->draw_after,
        .level = request->level,
        .seed = request->seed,
        .stop = request->stop,
        .earlier_count = request->earlier_count,
        .master = request->master,
        .limits = request->limits,
        .skill = request->skill,
        .plies = request->plies,
        .last_move = checkers_from_move(&request->last_move),
        .before_last_move = checkers_from_position(&request->before_last_move)};
    memcpy(english.earlier, request->earlier, sizeof english.earlier);
    return english;
}

DraughtsAnswer draughts_from_answer(const CheckersAnswer *answer)
{
    DraughtsAnswer general = {.move = draughts_from_move(&answer->move),
                              .score = answer->score,
                              .depth = answer->depth,
                              .nodes = answer->nodes,
                              .stopped = answer->stopped,
                              .line_length = answer->line_length,
                              .skill = answer->skill};
    for (int i = 0; i < answer->line_length; i++)
        general.line[i] = draughts_from_move(&answer->line[i]);
    return general;
}

CheckersAnswer checkers_from_answer(const DraughtsAnswer *answer)
{
    CheckersAnswer english = {.move = checkers_from_move(&answer->move),
                              .score = answer->score,
                              .depth = answer->depth,
                              .nodes = answer->nodes,
                              .stopped = answer->stopped,
                              .line_length = answer->line_length,
                              .skill = answer->skill};
    for (int i = 0; i < answer->line_length; i++)
        english.line[i] = checkers_from_move(&answer->line[i]);
    return english;
}
