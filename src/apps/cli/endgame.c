/* `checkers endgame`. */
#include "apps/cli/commands.h"
#include "apps/cli/lines.h"
#include "checkers/checkers.h"
#include "platform/posix/cores.h"
#include "platform/posix/endgames.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"
#include "training/endgame/databases.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool probe_line(DraughtsVariant variant, const CheckersEndgames *endgames, const char *text,
                       int number)
{
    DraughtsPosition position;
    CheckersError error = {"the line is too long"};
    bool read = text && draughts_fen_parse(variant, text, &position, &error);
    /* A bad line is answered too, so that answers stay level with their questions. */
    puts(checkers_verdict_name(read ? checkers_endgames_probe(endgames, &position)
                                    : CHECKERS_UNKNOWN));
    return read || log_failure("line %d: bad FEN: %s", number, error.message);
}

static bool probe(const DatabasePlan *plan, const CheckersEndgames *endgames)
{
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    LineReader input = {.descriptor = STDIN_FILENO};
    bool all_read = true;
    for (int number = 1; fflush(stdout) == 0; number++) {
        char *text = NULL;
        LineStatus status = lines_next(&input, LINES_NO_DEADLINE, &text);
        if (status == LINE_END)
            break;
        if (status == LINE_FAILED)
            return log_failure("cannot read the input: %s", strerror(errno));
        if (text && strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
            text += strlen(BYTE_ORDER_MARK);
        if (!text || text[strspn(text, " \t")])
            all_read &= probe_line(plan->variant, endgames, text, number);
    }
    return all_read;
}

static bool stats(const DatabasePlan *plan, const CheckersEndgames *endgames)
{
    if (!checkers_endgames_pieces(endgames))
        return log_failure("there are no databases in %s", plan->folder);
    printf("%-6s %12s %12s %12s %10s\n", "pieces", "wins", "losses", "draws", "bytes");
    for (int pieces = 2; pieces <= plan->pieces; pieces++) {
        for (int own = pieces - 1; own > 0; own--) {
            DatabaseCounts counts;
            if (databases_count(endgames, own, pieces - own, &counts))
                printf("%d v %d  %12" PRIu64 " %12" PRIu64 " %12" PRIu64 " %10" PRIu64 "\n", own,
                       pieces - own, counts.positions[CHECKERS_WON],
                       counts.positions[CHECKERS_LOST], counts.positions[CHECKERS_DRAWN],
                       counts.bytes);
        }
    }
    return true;
}

static bool verify(const DatabasePlan *plan, const CheckersEndgames *endgames)
{
    DatabasePlan found = *plan;
    found.pieces = checkers_endgames_pieces(endgames);
    if (!found.pieces)
        return log_failure("there are no databases in %s", plan->folder);
    uint64_t cut_short = 0;
    if (!databases_verify(&found, &cut_short))
        return false;
    printf("Up to %d pieces, every value agrees with its successors'.\n", found.pieces);
    if (cut_short)
        printf("Of the draws, %" PRIu64 " are wins or losses that a count cuts short.\n",
               cut_short);
    return true;
}

static int run(const char *action, const DatabasePlan *plan)
{
    if (strcmp(action, "build") == 0)
        return databases_build(plan) ? EXIT_SUCCESS : EXIT_FAILURE;
    bool (*reader)(const DatabasePlan *, const CheckersEndgames *) =
        strcmp(action, "probe") == 0    ? probe
        : strcmp(action, "stats") == 0  ? stats
        : strcmp(action, "verify") == 0 ? verify
                                        : NULL;
    if (!reader) {
        log_note("unknown action \"%.40s\"; give build, probe, stats or verify", action);
        return EXIT_USAGE;
    }
    CheckersEndgames *endgames =
        endgames_open(plan->variant, plan->folder, plan->pieces, true, NULL);
    bool done = reader(plan, endgames);
    checkers_endgames_close(endgames);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_endgame(char **arguments)
{
    const char *action = NULL;
    const char *folder = NULL;
    const char *pieces = NULL;
    const char *threads = NULL;
    const char *name = NULL;
    DatabasePlan plan = {.threads = cores_count()};
    const Flag flags[] = {{"ACTION", .value = &action},
                          {"--folder", .value = &folder},
                          {"--pieces", .value = &pieces},
                          {"--threads", .value = &threads},
                          {"--quiet", .is_set = &plan.quiet},
                          {"--variant", .value = &name},
                          {0}};
    if (!flags_parse(arguments, flags) || !flags_variant(name, &plan.variant))
        return EXIT_USAGE;
    plan.pieces = draughts_endgame_pieces(plan.variant);
    if (!flags_int("--pieces", pieces, 2, plan.pieces, &plan.pieces) ||
        !flags_int("--threads", threads, 1, CHECKERS_MOST_THREADS, &plan.threads))
        return EXIT_USAGE;
    Path path = endgames_folder(folder);
    plan.folder = path.text;
    return run(action, &plan);
}
