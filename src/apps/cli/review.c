/* `checkers review`. */
#include "apps/cli/commands.h"
#include "apps/cli/pdn_file.h"
#include "base/minmax.h"
#include "draughts/draughts.h"
#include "platform/posix/cores.h"
#include "platform/posix/endgames.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"
#include "training/progress.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_PLIES = 1000, NAG_MISTAKE = 2, NAG_DOUBTFUL = 6 };

/* A game is reviewed in parts, each by a Master that has forgotten the others. So the result is the
 * same on any number of cores. */
enum { PLIES_A_PART = 16, HASH_MIB = 8 };

typedef struct {
    CheckersEndgames *endgames[DRAUGHTS_VARIANTS]; /* each is opened at its first good game */
    int nodes;
    const DraughtsGame *game;
    atomic_int parts_taken;
    atomic_bool has_failed;
    Progress progress;
    DraughtsMoveReview moves[MAX_PLIES];
    DraughtsPdnNote notes[MAX_PLIES];
    char comments[MAX_PLIES][160];
} Reviewer;

static void *review_parts(void *context)
{
    Reviewer *reviewer = context;
    int plies = draughts_game_plies(reviewer->game);
    DraughtsVariant variant = draughts_game_position(reviewer->game)->variant;
    CheckersMasterOptions options = {.hash_mib = HASH_MIB, .endgames = reviewer->endgames[variant]};
    CheckersRequest how = {.master = checkers_master_new(&options, NULL),
                           .limits.nodes = (uint64_t)reviewer->nodes};
    for (int first; (first = PLIES_A_PART * reviewer->parts_taken++) < plies;) {
        int count = min_int(PLIES_A_PART, plies - first);
        checkers_master_forget(how.master);
        if (!how.master ||
            !draughts_review_moves(&how, reviewer->game, first, count, reviewer->moves + first))
            reviewer->has_failed = true;
        progress_add(&reviewer->progress, (uint64_t)count);
    }
    checkers_master_free(how.master);
    return NULL;
}

static bool review_moves(Reviewer *reviewer, const DraughtsPdnRecord *record)
{
    int plies = draughts_game_plies(record->game);
    CheckersEndgames **endgames = &reviewer->endgames[record->variant];
    if (!*endgames)
        *endgames = endgames_open(record->variant, NULL, CHECKERS_ENDGAME_PIECES, true, NULL);
    reviewer->game = record->game;
    reviewer->parts_taken = 0;
    reviewer->has_failed = false;
    progress_start(&reviewer->progress, "reviewing", (uint64_t)plies);
    cores_run(min_int(cores_count(), plies / PLIES_A_PART + 1), review_parts, reviewer);
    return !reviewer->has_failed || log_failure("out of memory");
}

static const char *words_for(DraughtsReason reason)
{
    static const char *const REASONS[] = {[DRAUGHTS_IS_SOUND] = "is sound",
                                          [DRAUGHTS_HOLDS_OUT] = "holds out best",
                                          [DRAUGHTS_ONLY_MOVE] = "is the only move",
                                          [DRAUGHTS_WINS_THE_GAME] = "wins the game",
                                          [DRAUGHTS_TWO_FOR_ONE] = "gets two for one",
                                          [DRAUGHTS_WINS_A_PIECE] = "wins a piece",
                                          [DRAUGHTS_SHOULD_WIN_A_PIECE] = "should win a piece",
                                          [DRAUGHTS_TAKES_BACK] = "takes back",
                                          [DRAUGHTS_GETS_A_KING] = "gets a king",
                                          [DRAUGHTS_SAVES_A_PIECE] = "saves a piece",
                                          [DRAUGHTS_ONLY_SAFE_MOVE] = "is the only safe move",
                                          [DRAUGHTS_AVOIDS_A_SHOT] = "avoids a shot",
                                          [DRAUGHTS_TRADES_WHEN_AHEAD] = "trades when ahead",
                                          [DRAUGHTS_TRADES] = "trades evenly",
                                          [DRAUGHTS_ATTACKS_A_PIECE] = "attacks a piece",
                                          [DRAUGHTS_SETS_A_TRAP] = "sets a trap",
                                          [DRAUGHTS_HOLDS_THE_CENTRE] = "holds the centre",
                                          [DRAUGHTS_BACKS_UP] = "backs up a man",
                                          [DRAUGHTS_KEEPS_THE_BACK_ROW] = "keeps the back row",
                                          [DRAUGHTS_RUNS_FOR_A_KING] = "runs for a king",
                                          [DRAUGHTS_CLOSES_IN] = "closes in"};
    _Static_assert(sizeof REASONS / sizeof *REASONS == DRAUGHTS_REASONS, "each has its words");
    return REASONS[reason];
}

/* Like "wins 2 pieces and gets a king". */
static void write_reason(const DraughtsAdvice *advice, char *text, size_t size)
{
    const char *king = advice->gain.king ? " and gets a king" : "";
    const char *verb = advice->reason == DRAUGHTS_WINS_A_PIECE ? "wins" : "should win";
    if (advice->gain.pieces > 1)
        snprintf(text, size, "%s %d pieces%s", verb, advice->gain.pieces, king);
    else
        snprintf(text, size, "%s%s", words_for(advice->reason), king);
}

static double lead_in_men(const DraughtsMoveReview *move)
{
    return (double)clamp_int(move->score, -CHECKERS_SCORE_MAN, CHECKERS_SCORE_MAN) /
           CHECKERS_SCORE_MAN;
}

static void write_notes(Reviewer *reviewer, int plies)
{
    for (int ply = 0; ply < plies; ply++) {
        snprintf(reviewer->comments[ply], sizeof *reviewer->comments, "%+.2f",
                 lead_in_men(&reviewer->moves[ply]));
        reviewer->notes[ply] = (DraughtsPdnNote){.comment = reviewer->comments[ply]};
    }
    int found[CHECKERS_TURNING_POINTS];
    int count = draughts_moves_to_show(reviewer->moves, plies,
                                       1U << CHECKERS_RED | 1U << CHECKERS_WHITE, found);
    for (int i = 0; i < count; i++) {
        const DraughtsMoveReview *move = &reviewer->moves[found[i]];
        char *comment = reviewer->comments[found[i]];
        char reason[48];
        write_reason(&move->best, reason, sizeof reason);
        snprintf(comment, sizeof *reviewer->comments, "%+.2f. A turning point: %s %s.",
                 lead_in_men(move), checkers_move_text(move->best.line.moves).text, reason);
        reviewer->notes[found[i]] =
            (DraughtsPdnNote){.nag = move->thrown_away ? NAG_MISTAKE : NAG_DOUBTFUL,
                              .comment = comment,
                              .variation = move->best.line.moves,
                              .variation_length = move->best.line.length};
    }
}

static bool review_game(void *context, const DraughtsPdnRecord *record)
{
    Reviewer *reviewer = context;
    if (!record->game)
        return log_failure("game %d: %s", record->number, record->error);
    int plies = draughts_game_plies(record->game);
    if (plies > MAX_PLIES)
        return log_failure("game %d has more than %d moves", record->number, MAX_PLIES);
    if (!review_moves(reviewer, record))
        return false;
    write_notes(reviewer, plies);
    CheckersError error;
    DraughtsPdnOptions options = {.tags = record->tags,
                                  .tag_count = record->tag_count,
                                  .notes = reviewer->notes,
                                  .note_count = plies,
                                  .outcome = record->outcome};
    char *text = draughts_pdn_write(record->game, &options, &error);
    if (!text)
        return log_failure("game %d: %s", record->number, error.message);
    puts(text);
    free(text);
    return true;
}

int command_review(char **arguments)
{
    PdnFile file = {0};
    const char *name = NULL;
    const char *nodes_text = NULL;
    int nodes = 200000;
    const Flag flags[] = {{"FILE", .value = &file.path},
                          {"--nodes", .value = &nodes_text},
                          {"--variant", .value = &name},
                          {"--encoding", .value = &file.encoding},
                          {0}};
    if (!flags_parse(arguments, flags) || !flags_variant(name, &file.variant) ||
        !pdn_file_check_encoding(file.encoding) ||
        !flags_int("--nodes", nodes_text, 1, INT_MAX, &nodes))
        return EXIT_USAGE;
    static Reviewer reviewer;
    reviewer.nodes = nodes;
    bool done = pdn_file_visit(&file, review_game, &reviewer);
    for (int variant = 0; variant < DRAUGHTS_VARIANTS; variant++)
        checkers_endgames_close(reviewer.endgames[variant]);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
