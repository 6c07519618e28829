#include "apps/cli/hub/opponent.h"

#include "base/minmax.h"

#include <stdlib.h>

void hub_rival_note_start(HubRival *rival, const DraughtsPosition *start)
{
    if (!draughts_position_equal(&rival->start, start))
        checkers_skill_start_game(&rival->skill);
    rival->start = *start;
}

void hub_rival_note_move(HubRival *rival, const CheckersRequest *request)
{
    rival->plies[request->plies % HUB_RIVAL_PLIES].before = request->before_last_move;
    rival->plies[request->plies % HUB_RIVAL_PLIES].move = request->last_move;
}

void hub_rival_judge(HubRival *rival, int plies)
{
    /* Back at the beginning, it is another game, even if the client does not say so. */
    if (plies <= 2 && rival->skill.plies_judged > 2)
        checkers_skill_start_game(&rival->skill);
    int first = max_int(plies - HUB_RIVAL_PLIES + 1, 1);
    for (int ply = first + (plies - first) % 2; ply <= plies && plies > 0; ply += 2) {
        CheckersRequest request = {.skill = rival->skill,
                                   .plies = ply,
                                   .last_move = rival->plies[ply % HUB_RIVAL_PLIES].move,
                                   .before_last_move = rival->plies[ply % HUB_RIVAL_PLIES].before};
        rival->skill = checkers_judge_last_move(&request);
    }
    rival->has_played = true;
}

void hub_rival_end_game(HubRival *rival, const CheckersRequest *last, const CheckersAnswer *answer)
{
    CheckersSide person = checkers_opponent(last->position.turn);
    CheckersSide winner = answer->score < 0 ? person : last->position.turn;
    if (rival->has_played && abs(answer->score) > CHECKERS_SCORE_KNOWN_WIN)
        checkers_skill_add_result(&rival->skill, checkers_win_for(winner), person);
    checkers_skill_start_game(&rival->skill);
    rival->has_played = false;
}
