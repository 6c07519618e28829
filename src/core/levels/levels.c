#include "checkers/engine.h"

#include "checkers/random.h"
#include "core/levels/search.h"
#include "core/search/master.h"

#include <limits.h>
#include <stddef.h>
#include <strings.h>

/* The computer plays on when it is ahead by more than this. Master's leads are more often real. */
enum { WORTH_PLAYING_ON = CHECKERS_SCORE_MAN / 3, WORTH_MASTERS_WHILE = CHECKERS_SCORE_MAN / 8 };

static const struct {
    const char *name;
    CheckersSearchStyle style;
} LEVELS[CHECKERS_LEVELS] = {
    [CHECKERS_EASY] = {"easy", {0}},
    [CHECKERS_MEDIUM] = {"medium", {.depth = 4, .judge = checkers_judge_material}},
    [CHECKERS_HARD] = {"hard",
                       {.depth = 7, .plays_out_captures = true, .judge = checkers_judge_position}},
    [CHECKERS_MASTER] = {"master", {0}},
};

const char *checkers_level_name(CheckersLevel level)
{
    return (unsigned)level < CHECKERS_LEVELS ? LEVELS[level].name : NULL;
}

bool checkers_level_parse(const char *name, CheckersLevel *level)
{
    for (CheckersLevel candidate = 0; name && candidate < CHECKERS_LEVELS; candidate++) {
        if (strcasecmp(name, LEVELS[candidate].name) == 0) {
            *level = candidate;
            return true;
        }
    }
    return false;
}

CheckersRequest checkers_request_at(const CheckersGame *game, int plies_played)
{
    if (!checkers_game_position_at(game, plies_played))
        return (CheckersRequest){.level = CHECKERS_MASTER};
    int first = plies_played;
    while (first > 0 && !checkers_move_is_progress(checkers_game_position_at(game, first - 1),
                                                   checkers_game_move_at(game, first - 1)))
        first--;
    CheckersRequest request = {.position = *checkers_game_position_at(game, first),
                               .draw_after = checkers_game_draw_after(game),
                               .level = CHECKERS_MASTER};
    for (int ply = first; ply < plies_played; ply++)
        checkers_request_play(&request, checkers_game_move_at(game, ply));
    return request;
}

CheckersRequest checkers_request(const CheckersGame *game, CheckersLevel level, uint64_t seed)
{
    CheckersRequest request = checkers_request_at(game, checkers_game_plies(game));
    request.level = level;
    request.seed = seed;
    return request;
}

void checkers_request_play(CheckersRequest *request, const CheckersMove *move)
{
    if (checkers_move_is_progress(&request->position, move)) {
        request->quiet_plies = request->earlier_count = 0;
    } else {
        KernelBoard board = kernel_board(&request->position);
        memmove(request->earlier + 1, request->earlier,
                sizeof request->earlier - sizeof *request->earlier);
        request->earlier[0] = kernel_key(&board);
        request->earlier_count += request->earlier_count < CHECKERS_MOST_EARLIER;
        request->quiet_plies++;
    }
    request->position = checkers_after(&request->position, move);
}

/* Taking more pieces ranks first, then crowning, moving a man, and a king's step nearer. */
static int progress_of(const CheckersPosition *position, const CheckersMove *move)
{
    enum { MAN_MOVES = 2, CROWNS = 3, EACH_CAPTURE = 4 };
    if (checkers_move_is_progress(position, move))
        return EACH_CAPTURE * checkers_count(move->captured) +
               (checkers_move_crowns(position, move) ? CROWNS : MAN_MOVES);
    CheckersSquares prey = position->pieces[checkers_opponent(position->turn)];
    return checkers_steps_to_reach(checkers_only(checkers_move_from(move)), prey) -
           checkers_steps_to_reach(checkers_only(checkers_move_to(move)), prey);
}

static void keep_most_progress(const CheckersPosition *position, CheckersMoveList *list)
{
    int most = INT_MIN;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        int progress = progress_of(position, &list->moves[i]);
        if (progress > most) {
            most = progress;
            kept = 0;
        }
        if (progress == most)
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

/* A gain that the search sees either way can be put off for ever. Among equal moves, those that
 * shorter searches like best are the ones that get on with it. */
static void keep_soonest_gain(const CheckersRequest *request, CheckersMoveList *list,
                              CheckersAnswer *answer)
{
    const CheckersSquares *pieces = request->position.pieces;
    if (answer->score <= 0 || checkers_count(pieces[0] | pieces[1]) > CHECKERS_ENDING_PIECES)
        return;
    CheckersSearchStyle style = LEVELS[CHECKERS_HARD].style;
    for (style.depth -= 2; style.depth > 0 && list->count > 1; style.depth -= 2) {
        CheckersAnswer shorter;
        checkers_search_best(request, &style, list, &shorter);
        answer->nodes += shorter.nodes;
        answer->stopped |= shorter.stopped;
    }
}

bool checkers_choose_move(const CheckersRequest *request, CheckersAnswer *answer)
{
    CheckersMoveList choices;
    if (!checkers_level_name(request->level) || !checkers_legal_moves(&request->position, &choices))
        return false;
    *answer = (CheckersAnswer){0};
    if (request->level == CHECKERS_MASTER)
        return checkers_master_choose(request, answer);
    if (request->level != CHECKERS_EASY) {
        checkers_search_best(request, &LEVELS[request->level].style, &choices, answer);
        if (request->level == CHECKERS_HARD)
            keep_soonest_gain(request, &choices, answer);
        keep_most_progress(&request->position, &choices);
    }
    CheckersRandom random = {request->seed};
    answer->move = answer->line[0] = choices.moves[checkers_random_below(&random, choices.count)];
    answer->line_length = 1;
    return true;
}

bool checkers_accepts_draw(const CheckersRequest *request, CheckersSide side)
{
    /* The weaker levels ask Hard: Easy has no opinion, and Medium stops counting in mid-exchange.
     */
    CheckersRequest by_hard = *request;
    by_hard.level = CHECKERS_HARD;
    bool is_master = request->level == CHECKERS_MASTER;
    CheckersAnswer answer;
    if (!checkers_can_move(&request->position) ||
        !(is_master ? checkers_master_think(request, &answer)
                    : checkers_choose_move(&by_hard, &answer)) ||
        answer.stopped)
        return false;
    int lead = side == request->position.turn ? answer.score : -answer.score;
    return lead <= (is_master ? WORTH_MASTERS_WHILE : WORTH_PLAYING_ON);
}
