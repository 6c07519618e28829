#include "support/contest.h"

#include <stdlib.h>

static DraughtsMove move_of(Contestant *player, const DraughtsGame *game, CheckersRandom *random)
{
    if (player->stand_in)
        return stand_in_move(player->stand_in, game, random);
    CheckersRequest request = checkers_request(game, player->level, checkers_random_next(random));
    request.master = player->master;
    request.limits = player->limits;
    request.skill = player->skill;
    CheckersAnswer answer;
    if (!checkers_choose_move(&request, &answer))
        abort();
    player->skill = answer.skill;
    return answer.move;
}

static void note_balance(const DraughtsPosition *position, Record *record)
{
    if (draughts_capturers(position))
        return;
    record->settled++;
    int apart = abs(draughts_count(position->pieces[0]) - draughts_count(position->pieces[1]));
    for (int most = apart; most < 3; most++)
        record->within[most]++;
}

void contest_play(Contestant *first, Contestant *second, CheckersRandom *random, Record *record)
{
    Contestant *players[2] = {first, second};
    CheckersSide first_has = record_games(record) % 2 ? CHECKERS_WHITE : CHECKERS_RED;
    DraughtsPosition start = checkers_start_position();
    DraughtsGame *game = draughts_game_new(&start, CHECKERS_DEFAULT_DRAW_AFTER);
    for (int i = 0; i < 2; i++) {
        checkers_skill_start_game(&players[i]->skill);
        if (players[i]->master)
            checkers_master_forget(players[i]->master);
    }
    while (!draughts_game_is_over(game)) {
        const DraughtsPosition *position = draughts_game_position(game);
        int mover = position->turn != first_has;
        DraughtsMove move = move_of(players[mover], game, random);
        note_balance(position, record);
        record->gifts[mover] += is_gift(position, &move);
        if (!draughts_game_play(game, &move))
            abort();
        if (players[mover]->on_move) {
            CheckersRequest next = checkers_request(game, CHECKERS_ADAPTIVE, 0);
            players[mover]->on_move(players[mover]->context, &next);
        }
    }
    CheckersOutcome outcome = draughts_game_result(game).outcome;
    checkers_skill_add_result(&first->skill, outcome, checkers_opponent(first_has));
    checkers_skill_add_result(&second->skill, outcome, first_has);
    record->wins += outcome == checkers_win_for(first_has);
    record->draws += outcome == CHECKERS_DRAW;
    record->losses += outcome == checkers_win_for(checkers_opponent(first_has));
    record->plies += draughts_game_plies(game);
    draughts_game_free(game);
}

Record contest_first_games(Contestant first, Contestant second, int games, uint64_t seed)
{
    CheckersRandom random = {seed};
    Record record = {0};
    for (int game = 0; game < games; game++) {
        first.skill = second.skill = (CheckersSkill){0};
        contest_play(&first, &second, &random, &record);
    }
    return record;
}

int record_games(const Record *record)
{
    return record->wins + record->draws + record->losses;
}

double record_percent(const Record *record)
{
    return 100 * (record->wins + record->draws / 2.0) / record_games(record);
}
