#include "apps/cli/hub/opponent.h"

#include "base/minmax.h"

#include <stdlib.h>

void hub_opponent_note_start(HubOpponent *opponent, const DraughtsPosition *start)
{
    if (!draughts_position_equal(&opponent->start, start))
        checkers_skill_start_game(&opponent->skill);
    opponent->start = *start;
}

void hub_opponent_note_move(HubOpponent *opponent, const CheckersRequest *request)
{
    opponent->plies[request->plies % HUB_OPPONENT_PLIES].before = request->before_last_move;
    opponent->plies[request->plies % HUB_OPPONENT_PLIES].move = request->last_move;
}

void hub_opponent_judge(HubOpponent *opponent, int plies)
{
    /* Back at the beginning, it is another game, even if the client does not say so. */
    if (plies <= 2 && opponent->skill.plies_judged > 2)
        checkers_skill_start_game(&opponent->skill);
    int first = max_int(plies - HUB_OPPONENT_PLIES + 1, 1);
    for (int ply = first + (plies - first) % 2; ply <= plies && plies > 0; ply += 2) {
        CheckersRequest request = {.skill = opponent->skill,
                                   .plies = ply,
                                   .last_move = opponent->plies[ply % HUB_OPPONENT_PLIES].move,
                                   .before_last_move =
                                       opponent->plies[ply % HUB_OPPONENT_PLIES].before};
        opponent->skill = checkers_judge_last_move(&request);
    }
    opponent->has_played = true;
}

void hub_opponent_end_game(HubOpponent *opponent, const CheckersRequest *last,
                           const CheckersAnswer *answer)
{
    CheckersSide person = checkers_opponent(last->position.turn);
    CheckersSide winner = answer->score < 0 ? person : last->position.turn;
    if (opponent->has_played && abs(answer->score) > CHECKERS_SCORE_KNOWN_WIN)
        checkers_skill_add_result(&opponent->skill, checkers_win_for(winner), person);
    checkers_skill_start_game(&opponent->skill);
    opponent->has_played = false;
}
