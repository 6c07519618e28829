#include "apps/cli/hub/client.h"

#include "apps/cli/hub/protocol.h"
#include "apps/cli/lines.h"
#include "base/minmax.h"
#include "platform/posix/clock.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { START_UP_MS = 60000, GRACE_MS = 10000, QUIT_MS = 1000 };

struct HubClient {
    const char *command;
    pid_t process;
    FILE *input;
    LineReader output;
    const char *variant;
    bool takes_variant, takes_seed, takes_draw_after;
    double score;
};

static bool spawn(HubClient *client)
{
    int to_engine[2];
    int from_engine[2];
    if (pipe2(to_engine, O_CLOEXEC) != 0 || pipe2(from_engine, O_CLOEXEC) != 0)
        return log_failure("cannot make a pipe: %s", strerror(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, to_engine[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, from_engine[1], STDOUT_FILENO);
    /* Its own process group, so that a stuck engine can be ended along with its shell. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    char *words[] = {(char[]){"sh"}, (char[]){"-c"}, (char *)client->command, NULL};
    int failure = posix_spawn(&client->process, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(to_engine[0]);
    close(from_engine[1]);
    client->output.descriptor = from_engine[0];
    client->input = fdopen(to_engine[1], "w");
    if (failure || !client->input)
        return log_failure("cannot run \"%s\": %s", client->command,
                           strerror(failure ? failure : errno));
    return true;
}

static void note_parameter(HubClient *client, const HubLine *line)
{
    const char *name = hub_argument(line, "name");
    const char *values = hub_argument(line, "values");
    /* Scan's variants are all International, under names of its own. */
    client->takes_variant |=
        name && strcmp(name, "variant") == 0 && values && strstr(values, client->variant);
    client->takes_seed |= name && strcmp(name, "seed") == 0;
    client->takes_draw_after |= name && strcmp(name, "draw-after") == 0;
}

/* Sends what has been written, and reads up to the line that starts with `answer`. */
static bool await(HubClient *client, const char *answer, int milliseconds, HubLine *line)
{
    fflush(client->input);
    int64_t deadline = clock_milliseconds() + milliseconds;
    for (;;) {
        char *text = NULL;
        LineStatus status = lines_next(&client->output, deadline, &text);
        if (status == LINE_LATE)
            return log_failure("engine \"%s\" did not say \"%s\" within %d s", client->command,
                               answer, milliseconds / 1000);
        if (status == LINE_END || status == LINE_FAILED)
            return log_failure("engine \"%s\" ended before it said \"%s\"", client->command,
                               answer);
        if (status == LINE_TOO_LONG || !hub_split(text, line))
            continue;
        if (strcmp(line->command, answer) == 0)
            return true;
        if (strcmp(line->command, "param") == 0)
            note_parameter(client, line);
        if (strcmp(line->command, "info") == 0 && hub_argument(line, "score"))
            client->score = strtod(hub_argument(line, "score"), NULL);
        if (strcmp(line->command, "error") == 0) {
            const char *message = hub_argument(line, "message");
            return log_failure("engine \"%s\" reports: %s", client->command,
                               message ? message : "an error");
        }
    }
}

static bool handshake(HubClient *client, const FlagList *parameters, int draw_after, uint64_t seed)
{
    HubLine line;
    fputs("hub\n", client->input);
    if (!await(client, "wait", START_UP_MS, &line))
        return false;
    if (client->takes_variant)
        fprintf(client->input, "set-param name=variant value=%s\n", client->variant);
    if (client->takes_draw_after)
        fprintf(client->input, "set-param name=draw-after value=%d\n", draw_after);
    if (client->takes_seed)
        fprintf(client->input, "set-param name=seed value=%" PRIu64 "\n", seed % INT32_MAX);
    for (int i = 0; i < parameters->count; i++) {
        const char *setting = parameters->values[i];
        int name_length = (int)strcspn(setting, "=");
        const char *value = setting + name_length + 1;
        const char *quote = !*value || strpbrk(value, " =") ? "\"" : "";
        fprintf(client->input, "set-param name=%.*s value=%s%s%s\n", name_length, setting, quote,
                value, quote);
    }
    fputs("init\n", client->input);
    return await(client, "ready", START_UP_MS, &line);
}

HubClient *hub_client_start(const char *command, const FlagList *parameters,
                            DraughtsVariant variant, int draw_after, uint64_t seed)
{
    HubClient *client = calloc(1, sizeof *client);
    if (!client) {
        log_note("out of memory");
        return NULL;
    }
    client->command = command;
    client->variant = draughts_rules(variant)->name;
    client->output.descriptor = -1;
    signal(SIGPIPE, SIG_IGN); /* a dead engine is noticed by reading, and named */
    if (spawn(client) && handshake(client, parameters, draw_after, seed))
        return client;
    hub_client_stop(client);
    return NULL;
}

void hub_client_stop(HubClient *client)
{
    if (!client)
        return;
    if (client->input) {
        fputs("quit\n", client->input);
        fclose(client->input);
    }
    if (client->process > 0) {
        int64_t deadline = clock_milliseconds() + QUIT_MS;
        char *last_words = NULL;
        while (lines_next(&client->output, deadline, &last_words) == LINE_READ)
            continue;
        kill(-client->process, SIGKILL);
        waitpid(client->process, NULL, 0);
    }
    if (client->output.descriptor >= 0)
        close(client->output.descriptor);
    free(client);
}

void hub_client_new_game(HubClient *client)
{
    fputs("new-game\n", client->input);
}

/* The latest plies, which are all that repetition and the counts towards a draw depend on. */
static int plies_counted(const DraughtsGame *game)
{
    DraughtsCounts counts = draughts_game_counts(game);
    int plies = counts.quiet_plies;
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS; i++)
        plies = max_int(plies, counts.endings[i]);
    return plies;
}

static void send_position(HubClient *client, const DraughtsGame *game)
{
    int plies = draughts_game_plies(game);
    int first = plies - plies_counted(game);
    fprintf(client->input, "pos pos=%s",
            hub_position_text(draughts_game_position_at(game, first)).text);
    for (int ply = first; ply < plies; ply++)
        fprintf(client->input, "%s%s", ply == first ? " moves=\"" : " ",
                hub_move_text(draughts_game_move_at(game, ply)).text);
    fputs(first < plies ? "\"\n" : "\n", client->input);
}

bool hub_client_choose(HubClient *client, const DraughtsGame *game, CheckersLimits limits,
                       DraughtsMove *move)
{
    client->score = NAN;
    send_position(client, game);
    fprintf(client->input, "level move-time=%.3f", limits.milliseconds / 1000.0);
    if (limits.nodes)
        fprintf(client->input, " nodes=%" PRIu64, limits.nodes);
    fputs("\ngo think\n", client->input);
    HubLine line;
    if (!await(client, "done", limits.milliseconds + GRACE_MS, &line))
        return false;
    const char *text = hub_argument(&line, "move");
    const DraughtsPosition *position = draughts_game_position(game);
    CheckersError error;
    if (!hub_move_parse(position, text ? text : "", move, &error))
        return log_failure("engine \"%s\" gave the bad move \"%.40s\" in %s: %s", client->command,
                           text ? text : "", draughts_fen(position).text, error.message);
    return true;
}

double hub_client_score(const HubClient *client)
{
    return client->score;
}
