/* `checkers hub`: our levels as a Hub engine. */
#include "apps/cli/commands.h"
#include "apps/cli/hub/opponent.h"
#include "apps/cli/hub/parameters.h"
#include "apps/cli/hub/search_thread.h"
#include "apps/cli/lines.h"
#include "checkers/checkers.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    HubParameters parameters;
    CheckersRequest request;
    bool position_refused; /* so that `go` does not answer for an older one */
    HubOpponent opponent;
    LoadedMaster own;
    SearchThread search;
} Server;

/* Plays on past the draw rule: when a game is over is for the other end to say. */
static bool play_moves(CheckersRequest *request, char *moves, HubOpponent *opponent)
{
    char *rest = NULL;
    for (char *text = strtok_r(moves, " ", &rest); text; text = strtok_r(NULL, " ", &rest)) {
        DraughtsMove move;
        CheckersError error;
        if (!hub_move_parse(&request->position, text, &move, &error))
            return hub_send_error("bad move %.40s: %s", text, error.message);
        checkers_request_play(request, &move);
        hub_opponent_note_move(opponent, request);
    }
    return true;
}

static bool set_position(Server *server, const HubLine *line)
{
    CheckersRequest *request = &server->request;
    const char *text = hub_argument(line, "pos");
    char *moves = hub_argument(line, "moves");
    CheckersError error;
    DraughtsVariant variant = server->parameters.variant;
    *request = (CheckersRequest){.position = draughts_start_position(variant)};
    if (text && !hub_position_parse(variant, text, &request->position, &error))
        return hub_send_error("bad position: %s", error.message);
    if (text)
        request->position = hub_dialect_position(server->parameters.dialect, &request->position);
    hub_opponent_note_start(&server->opponent, &request->position);
    return !moves || play_moves(request, moves, &server->opponent);
}

/* A position of another rule set gives way to the new one's start. */
static void set_parameter(Server *server, const HubLine *line)
{
    hub_parameters_set(&server->parameters, line);
    if (server->request.position.variant != server->parameters.variant)
        server->position_refused = !set_position(server, &(HubLine){0});
}

/* Master is set up only once it is wanted, so that the other levels stay light. */
static bool get_ready(Server *server)
{
    HubParameters *parameters = &server->parameters;
    if (!checkers_level_needs_master(parameters->level) ||
        (server->own.master && !parameters->master_changed))
        return true;
    master_stop(&server->own);
    parameters->master_changed = false;
    return master_start(&server->own, &parameters->master) ||
           hub_send_error("Master cannot start; standard error has the cause");
}

static bool can_go(Server *server)
{
    if (server->position_refused)
        return hub_send_error("the last position was refused");
    if (!draughts_can_move(&server->request.position))
        return hub_send_error("the side to move has no legal move");
    return get_ready(server);
}

static void go(Server *server, bool pondering)
{
    if (!can_go(server)) {
        puts("done");
        return;
    }
    HubParameters *parameters = &server->parameters;
    CheckersRequest *request = &server->request;
    request->level = parameters->level;
    request->draw_after = parameters->draw_after;
    request->seed = checkers_random_next(&parameters->random);
    request->limits = parameters->limits;
    request->master = server->own.master;
    /* While pondering, the last move is only a guess. */
    if (request->level == CHECKERS_ADAPTIVE && !pondering)
        hub_opponent_judge(&server->opponent, request->plies);
    request->skill = server->opponent.skill;
    bool infinite = parameters->infinite && checkers_level_needs_master(request->level);
    search_thread_start(&server->search, request, parameters->dialect, pondering || infinite);
}

/* The commands that wait for a search to end, so that a script may send them all at once. */
static void handle_after_search(Server *server, const HubLine *line, bool whole)
{
    const char *command = line->command;
    search_thread_end(&server->search, SEARCH_AWAIT);
    if (!whole)
        hub_send_error("a quote is left open");
    if (strcmp(command, "pos") == 0) {
        server->position_refused = !whole || !set_position(server, line);
    } else if (strcmp(command, "set-param") == 0 && whole) {
        set_parameter(server, line);
    } else if (strcmp(command, "level") == 0 && whole) {
        hub_parameters_set_limits(&server->parameters, line);
    } else if (strcmp(command, "hub") == 0) {
        puts("id name=checkers version=" CHECKERS_VERSION);
        hub_parameters_declare(&server->parameters);
        puts("wait");
    } else if (strcmp(command, "init") == 0) {
        get_ready(server);
        puts("ready");
    } else if (strcmp(command, "new-game") == 0) {
        hub_opponent_end_game(&server->opponent, &server->search.request, &server->search.answer);
        checkers_master_forget(server->own.master);
    } else if (strcmp(command, "go") == 0) {
        go(server, hub_argument(line, "ponder") != NULL);
    }
}

/* False on `quit`. */
static bool handle_line(Server *server, char *text)
{
    HubLine line;
    bool whole = hub_split(text, &line);
    SearchThread *search = &server->search;
    if (!checkers_level_needs_master(search->request.level) && !search->endless)
        search_thread_end(search, SEARCH_AWAIT);
    if (strcmp(line.command, "ping") == 0) {
        puts("pong");
    } else if (strcmp(line.command, "stop") == 0) {
        search_thread_end(search, SEARCH_STOP);
    } else if (strcmp(line.command, "ponder-hit") == 0 && search->endless) {
        search_thread_end(search, SEARCH_DISCARD); /* what it found stays in the table */
        go(server, false);
    } else if (*line.command && strcmp(line.command, "ponder-hit") != 0) {
        handle_after_search(server, &line, whole);
    }
    return strcmp(line.command, "quit") != 0;
}

int command_hub(char **arguments)
{
    if (!flags_parse(arguments, (Flag[]){{0}}))
        return EXIT_USAGE;
    Server server = {.parameters = hub_parameters_default(),
                     .request = {.position = draughts_start_position(DRAUGHTS_ENGLISH)}};
    LineReader input = {.descriptor = STDIN_FILENO};
    LineStatus status = LINE_READ;
    while (fflush(stdout) == 0 && status != LINE_END && status != LINE_FAILED) {
        char *text = NULL;
        status = lines_next(&input, LINES_NO_DEADLINE, &text);
        if (status == LINE_FAILED)
            log_note("cannot read the input: %s", strerror(errno));
        if (status == LINE_TOO_LONG) {
            hub_send_error("a line is longer than %d bytes", LINES_LONGEST);
            server.position_refused = true;
        }
        if (status == LINE_READ && !handle_line(&server, text))
            break;
    }
    search_thread_end(&server.search, SEARCH_AWAIT);
    master_stop(&server.own);
    return status == LINE_FAILED ? EXIT_FAILURE : EXIT_SUCCESS;
}
