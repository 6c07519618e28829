/* `checkers review`. */
#include "apps/cli/commands.h"
#include "apps/cli/master.h"
#include "apps/cli/pdn_file.h"
#include "checkers/checkers.h"
#include "draughts/english.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"
#include "training/progress.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PLIES = 1000, NAG_MISTAKE = 2, NAG_DOUBTFUL = 6 };

typedef struct {
    OwnMaster own; /* started at the first good game */
    int nodes;
    CheckersMoveReview moves[MOST_PLIES];
    CheckersPdnNote notes[MOST_PLIES];
    char comments[MOST_PLIES][96];
} Reviewer;

static bool review_moves(Reviewer *reviewer, const CheckersGame *game)
{
    if (!reviewer->own.master &&
        !master_start(&reviewer->own, &(MasterSettings){.endgame_pieces = CHECKERS_ENDGAME_PIECES}))
        return false;
    Progress progress;
    progress_start(&progress, "reviewing", (uint64_t)checkers_game_plies(game));
    checkers_master_forget(reviewer->own.master);
    for (int ply = checkers_game_plies(game) - 1; ply >= 0; ply--) {
        CheckersRequest request = checkers_request_at(game, ply);
        request.master = reviewer->own.master;
        request.limits.nodes = (uint64_t)reviewer->nodes;
        if (!checkers_review_move(&request, checkers_game_move_at(game, ply),
                                  &reviewer->moves[ply]))
            return log_failure("out of memory");
        progress_add(&progress, 1);
    }
    return true;
}

static void write_notes(Reviewer *reviewer, int plies)
{
    static const char *const MOTIVES[] = {[CHECKERS_IS_SOUND] = "is sound",
                                          [CHECKERS_SAVES_A_PIECE] = "saves a piece",
                                          [CHECKERS_GETS_A_KING] = "gets a king",
                                          [CHECKERS_WINS_A_PIECE] = "wins a piece",
                                          [CHECKERS_TWO_FOR_ONE] = "gets two for one",
                                          [CHECKERS_WINS_THE_GAME] = "wins the game"};
    for (int ply = 0; ply < plies; ply++) {
        snprintf(reviewer->comments[ply], sizeof *reviewer->comments, "%+.2f",
                 (double)reviewer->moves[ply].lead / CHECKERS_SCORE_MAN);
        reviewer->notes[ply] = (CheckersPdnNote){.comment = reviewer->comments[ply]};
    }
    int found[CHECKERS_TURNING_POINTS];
    int count = checkers_moves_to_show(reviewer->moves, plies, found);
    for (int i = 0; i < count; i++) {
        const CheckersMoveReview *move = &reviewer->moves[found[i]];
        char *comment = reviewer->comments[found[i]];
        snprintf(comment, sizeof *reviewer->comments, "%+.2f. A turning point: %s %s.",
                 (double)move->lead / CHECKERS_SCORE_MAN,
                 checkers_move_text(move->best.line.moves).text, MOTIVES[move->best.motive]);
        reviewer->notes[found[i]] =
            (CheckersPdnNote){.nag = move->thrown_away ? NAG_MISTAKE : NAG_DOUBTFUL,
                              .comment = comment,
                              .variation = move->best.line.moves,
                              .variation_length = move->best.line.length};
    }
}

static bool print_review(Reviewer *reviewer, const DraughtsPdnRecord *record,
                         const CheckersGame *game)
{
    int plies = checkers_game_plies(game);
    if (plies > MOST_PLIES)
        return log_failure("game %d has more than %d moves", record->number, MOST_PLIES);
    if (!review_moves(reviewer, game))
        return false;
    write_notes(reviewer, plies);
    CheckersError error;
    CheckersPdnOptions options = {.tags = record->tags,
                                  .tag_count = record->tag_count,
                                  .notes = reviewer->notes,
                                  .note_count = plies,
                                  .outcome = record->outcome};
    char *text = checkers_pdn_write(game, &options, &error);
    if (!text)
        return log_failure("game %d: %s", record->number, error.message);
    puts(text);
    free(text);
    return true;
}

static bool review_game(void *context, const DraughtsPdnRecord *record)
{
    if (!record->game)
        return log_failure("game %d: %s", record->number, record->error);
    CheckersGame *game = checkers_from_game(record->game);
    bool done = game ? print_review(context, record, game) : log_failure("out of memory");
    checkers_game_free(game);
    return done;
}

int command_review(char **arguments)
{
    const char *path = NULL;
    const char *nodes_text = NULL;
    int nodes = 200000;
    if (!flags_parse(arguments,
                     (Flag[]){{"FILE", .value = &path}, {"--nodes", .value = &nodes_text}, {0}}) ||
        !flags_int("--nodes", nodes_text, 1, INT_MAX, &nodes))
        return EXIT_USAGE;
    static Reviewer reviewer;
    reviewer.nodes = nodes;
    bool done =
        pdn_file_visit(&(PdnFile){.path = path, .refuses_others = true}, review_game, &reviewer);
    master_stop(&reviewer.own);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
