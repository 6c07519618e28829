/* `checkers match`. */
#include "apps/cli/commands.h"
#include "apps/cli/hub/client.h"
#include "apps/cli/master.h"
#include "apps/cli/match/openings.h"
#include "apps/cli/match/referee.h"
#include "apps/cli/match/statistics.h"
#include "draughts/draughts.h"
#include "platform/posix/clock.h"
#include "platform/posix/endgames.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_GAMES = 1000000,
    LONGEST_MOVE_MS = 3600000,
    PROGRESS_LINES = 10,
    SPRT_GAMES_A_LINE = 100
};
static const char ENGINE_PREFIX[] = "hub:";

typedef struct {
    const char *name;
    FlagList parameters;
    const char *command; /* NULL for one of our levels */
    CheckersLevel level;
    CheckersSkill skill; /* what an adaptive player has learned of the other */
    LoadedMaster own;
    HubClient *engine;
    int64_t choices, microseconds; /* the moves that were not forced, and their time */
} Player;

typedef struct {
    Player players[2];
    DraughtsVariant variant;
    int games, draw_after;
    CheckersLimits limits;
    const char *openings_path;
    int opening_plies; /* 0 unless they are random */
    bool calls_draws;
    Referee referee;
    CheckersRandom random;
    bool is_sequential;
    Sprt sprt;
    Tally tally;
} Match;

static bool check_player(Player *player)
{
    if (strncmp(player->name, ENGINE_PREFIX, strlen(ENGINE_PREFIX)) == 0)
        player->command = player->name + strlen(ENGINE_PREFIX);
    else if (!checkers_level_parse(player->name, &player->level))
        return log_failure("unknown player \"%.40s\"; give a name or number from `checkers "
                           "levels`, adaptive or hub:COMMAND",
                           player->name);
    else if (player->parameters.count)
        return log_failure("%s takes no parameters; only a hub: player does", player->name);
    for (int i = 0; i < player->parameters.count; i++) {
        const char *setting = player->parameters.values[i];
        if (setting[strcspn(setting, "= ")] != '=' || strpbrk(setting, "\"\r\n"))
            return log_failure("a parameter is NAME=VALUE, without quotes, not \"%.40s\"", setting);
    }
    return true;
}

static bool read_sprt(Match *match, const char *text)
{
    if (!text)
        return true;
    match->is_sequential = true;
    match->games = MAX_GAMES;
    return sprt_parse(text, &match->sprt) ||
           log_failure("--sprt must be like 0,5: two rising numbers within %d Elo, not \"%.40s\"",
                       SPRT_MAX_ELO, text);
}

static bool read_flags(Match *match, char **arguments)
{
    const char *variant = NULL;
    const char *games = NULL;
    const char *seed = NULL;
    const char *draw_after = NULL;
    const char *move_time = NULL;
    const char *nodes = NULL;
    const char *sprt = NULL;
    const char *plies = NULL;
    int most_nodes = 0;
    const Flag flags[] = {{"FIRST", .value = &match->players[0].name},
                          {"SECOND", .value = &match->players[1].name},
                          {"--variant", .value = &variant},
                          {"--games", .value = &games},
                          {"--seed", .value = &seed},
                          {"--openings", .value = &match->openings_path},
                          {"--opening-plies", .value = &plies},
                          {"--draw-after", .value = &draw_after},
                          {"--move-time", .value = &move_time},
                          {"--nodes", .value = &nodes},
                          {"--sprt", .value = &sprt},
                          {"--call-draws", .is_set = &match->calls_draws},
                          {"--first-set", .list = &match->players[0].parameters},
                          {"--second-set", .list = &match->players[1].parameters},
                          {0}};
    bool read =
        flags_parse(arguments, flags) && flags_variant(variant, &match->variant) &&
        check_player(&match->players[0]) && check_player(&match->players[1]) &&
        read_sprt(match, sprt) && flags_int("--games", games, 1, MAX_GAMES, &match->games) &&
        flags_int("--draw-after", draw_after, 1, CHECKERS_MAX_DRAW_AFTER, &match->draw_after) &&
        flags_int("--move-time", move_time, 1, LONGEST_MOVE_MS, &match->limits.milliseconds) &&
        flags_int("--nodes", nodes, 1, INT_MAX, &most_nodes) &&
        flags_int("--opening-plies", plies, OPENINGS_FEWEST_PLIES, OPENINGS_MAX_PLIES,
                  &match->opening_plies) &&
        (!plies || !match->openings_path ||
         log_failure("give --openings or --opening-plies, not both")) &&
        flags_seed(seed, &match->random.state);
    match->limits.nodes = (uint64_t)most_nodes;
    if (nodes && !move_time) /* so that a busy machine cannot change the result */
        match->limits.milliseconds = LONGEST_MOVE_MS;
    return read;
}

static bool start_player(Match *match, Player *player)
{
    if (!player->command)
        return !checkers_level_needs_master(player->level) ||
               master_start(&player->own,
                            &(MasterSettings){.variant = match->variant,
                                              .endgame_pieces = CHECKERS_ENDGAME_PIECES});
    player->engine = hub_client_start(player->command, &player->parameters, match->variant,
                                      match->draw_after, checkers_random_next(&match->random));
    return player->engine != NULL;
}

/* The levels below Master see too little to agree a draw on. */
static double score_of(const Player *player, const CheckersAnswer *answer)
{
    return player->engine                     ? hub_client_score(player->engine)
           : player->level == CHECKERS_MASTER ? (double)answer->score / CHECKERS_SCORE_MAN
                                              : NAN;
}

static bool play_move(Match *match, Player *player, DraughtsGame *game)
{
    CheckersAnswer answer = {0};
    CheckersRequest request =
        checkers_request(game, player->level, checkers_random_next(&match->random));
    request.master = player->own.master;
    request.limits = match->limits;
    request.skill = player->skill;
    int64_t started = clock_microseconds();
    bool chosen = player->engine
                      ? hub_client_choose(player->engine, game, match->limits, &answer.move)
                      : checkers_choose_move(&request, &answer);
    int64_t took = clock_microseconds() - started;
    DraughtsMoveList legal;
    if (chosen && draughts_legal_moves(&request.position, &legal) > 1) {
        player->choices++;
        player->microseconds += took;
        referee_note_score(&match->referee, request.position.turn, score_of(player, &answer));
    }
    player->skill = answer.skill;
    return chosen && (draughts_game_play(game, &answer.move) || log_failure("out of memory"));
}

static bool play_game(Match *match, const DraughtsPosition *opening, CheckersSide first_has)
{
    DraughtsGame *game = draughts_game_new(opening, match->draw_after);
    if (!game)
        return log_failure("out of memory");
    for (int i = 0; i < 2; i++) {
        match->referee.even_moves[i] = 0;
        checkers_skill_start_game(&match->players[i].skill);
        if (match->players[i].engine)
            hub_client_new_game(match->players[i].engine);
        if (match->players[i].own.master)
            checkers_master_forget(match->players[i].own.master);
    }
    bool going = true;
    while (going && !draughts_game_is_over(game)) {
        bool second_to_move = draughts_game_position(game)->turn != first_has;
        going = play_move(match, &match->players[second_to_move], game);
        if (match->calls_draws)
            referee_call_dead_draw(&match->referee, game);
    }
    CheckersOutcome outcome = draughts_game_result(game).outcome;
    checkers_skill_add_result(&match->players[0].skill, outcome, checkers_opponent(first_has));
    checkers_skill_add_result(&match->players[1].skill, outcome, first_has);
    if (going)
        tally_add(&match->tally,
                  outcome == CHECKERS_DRAW ? 1 : 2 * (outcome == checkers_win_for(first_has)));
    draughts_game_free(game);
    return going;
}

/* A terminal gets one line that counts up; a log gets ten lines. */
static void show_progress(const Match *match)
{
    const Tally *tally = &match->tally;
    int played = tally_games(tally);
    bool live = isatty(STDERR_FILENO);
    if (live || played * PROGRESS_LINES % match->games < PROGRESS_LINES)
        fprintf(stderr, "game %d of %d: +%d =%d -%d%c", played, match->games, tally->wins,
                tally->draws, tally->losses, live && played < match->games ? '\r' : '\n');
}

static void show_sprt_progress(const Match *match)
{
    const Tally *tally = &match->tally;
    bool live = isatty(STDERR_FILENO);
    if (live || tally_games(tally) % SPRT_GAMES_A_LINE == 0)
        fprintf(stderr, "game %d: +%d =%d -%d, LLR %+.2f%c", tally_games(tally), tally->wins,
                tally->draws, tally->losses, sprt_llr(&match->sprt, tally), live ? '\r' : '\n');
}

static void report_sprt(const Sprt *sprt, const Tally *tally)
{
    static const char *const VERDICTS[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_H0] = "H0 accepted", [SPRT_H1] = "H1 accepted"};
    const int *pairs = tally->pairs;
    printf("pairs by points, 0 to 2: %d %d %d %d %d\n", pairs[0], pairs[1], pairs[2], pairs[3],
           pairs[4]);
    printf("SPRT of %g against %g Elo: LLR %+.2f, bounds %+.2f and %+.2f: %s\n", sprt->elo0,
           sprt->elo1, sprt_llr(sprt, tally), -SPRT_BOUND, SPRT_BOUND,
           VERDICTS[sprt_verdict(sprt, tally)]);
}

static void report(const Match *match)
{
    const Tally *tally = &match->tally;
    int games = tally_games(tally);
    EloEstimate estimate = elo_estimate(tally);
    printf("%s v %s: +%d =%d -%d in %d games\n", match->players[0].name, match->players[1].name,
           tally->wins, tally->draws, tally->losses, games);
    printf("wins %.1f%%, score %.1f%%\n", 100.0 * tally->wins / games, 100 * estimate.score);
    printf("Elo %+.0f, 95%% interval %+.0f to %+.0f\n", estimate.elo, estimate.low, estimate.high);
    if (match->is_sequential)
        report_sprt(&match->sprt, tally);
    for (const Player *player = match->players; player < match->players + 2; player++)
        if (player->choices)
            fprintf(stderr, "%s took %.1f ms a move, over %lld that were not forced\n",
                    player->name, (double)player->microseconds / 1000 / (double)player->choices,
                    (long long)player->choices);
}

static bool is_finished(const Match *match)
{
    return tally_games(&match->tally) == match->games ||
           (match->is_sequential && sprt_verdict(&match->sprt, &match->tally) != SPRT_UNDECIDED);
}

static bool play_match(Match *match, Openings *openings)
{
    openings->count = 0;
    if (!match->openings_path && !match->opening_plies)
        openings_generate(openings, match->variant, &match->random);
    else if (match->openings_path && !openings_read(openings, match->variant, match->openings_path))
        return false;
    CheckersRandom for_openings = match->random; /* the same, however the games go */
    if (!start_player(match, &match->players[0]) || !start_player(match, &match->players[1]))
        return false;
    for (int game = 0; !is_finished(match); game++) {
        if (match->opening_plies && game == 2 * openings->count)
            openings_add_random(openings, match->variant, match->opening_plies, &for_openings);
        if (openings->count == 0)
            return log_failure("no even opening was found");
        if (match->is_sequential && game == 2 * openings->count)
            log_note("the %d openings start again; the test is sound only if the games differ",
                     openings->count);
        const DraughtsPosition *opening = &openings->positions[game / 2 % openings->count];
        if (!play_game(match, opening, game % 2 ? CHECKERS_WHITE : CHECKERS_RED))
            return false;
        if (match->is_sequential)
            show_sprt_progress(match);
        else
            show_progress(match);
    }
    return true;
}

int command_match(char **arguments)
{
    Match match = {.games = 200,
                   .draw_after = CHECKERS_DEFAULT_DRAW_AFTER,
                   .limits.milliseconds = 100,
                   .random = {1}};
    if (!read_flags(&match, arguments))
        return EXIT_USAGE;
    bool probes = match.calls_draws && match.variant == DRAUGHTS_ENGLISH;
    match.referee.endgames =
        endgames_open(DRAUGHTS_ENGLISH, NULL, probes ? CHECKERS_ENDGAME_PIECES : 0, true, NULL);
    Openings *openings = malloc(sizeof *openings);
    bool finished = openings ? play_match(&match, openings) : log_failure("out of memory");
    if (tally_games(&match.tally) > 0) /* games finished before a failure still count */
        report(&match);
    for (int i = 0; i < 2; i++) {
        hub_client_stop(match.players[i].engine);
        master_stop(&match.players[i].own);
    }
    checkers_endgames_close(match.referee.endgames);
    free(openings);
    return finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
