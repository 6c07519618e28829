#include "training/learning/learning.h"

#include "base/minmax.h"
#include "core/search/master.h"
#include "platform/posix/log.h"
#include "training/learning/samples.h"
#include "training/progress.h"

#include <math.h>
#include <stdlib.h>

enum {
    LONGEST_GAME = 300,
    RANDOM_MOVE_ONE_IN = 24,
    BLUNDER_ONE_IN = 4,   /* of the random moves, those that may give a piece away */
    ENDING_ONE_IN = 12,   /* of the games, those that start with few pieces */
    FINISHED_ONE_IN = 12, /* of the games that are decided, those played to the end */
    IDLE_PLIES = 4,       /* after so many plies that teach nothing, a game stops */
};

/* A position's label is its own search's value, blended with the next position's label. */
static const float SHARE_OF_NEXT = 0.8F;
/* A far win is worth less than a near one, which gives a won game a direction. */
static const float DISCOUNT_A_PLY = 0.998F;
static const float MIN_FOR_KNOWN_WIN = 0.8F;

typedef struct {
    DraughtsPosition position;
    float worth; /* by the search */
    CheckersVerdict verdict;
    bool searched;   /* false for a forced capture */
    bool was_random; /* the move played was random, so what follows says nothing of it */
} Ply;

typedef struct {
    CheckersMaster *master;
    DraughtsVariant variant;
    int nodes;
    CheckersRandom random;
    CheckersRequest request;
    Ply plies[LONGEST_GAME];
    int count;
} Game;

static bool one_in(Game *game, int chances)
{
    return checkers_random_below(&game->random, chances) == 0;
}

static const DraughtsMove *random_move(Game *game, const DraughtsMoveList *legal)
{
    for (int tries = one_in(game, BLUNDER_ONE_IN) ? 0 : legal->count;; tries--) {
        const DraughtsMove *move =
            &legal->moves[checkers_random_below(&game->random, legal->count)];
        DraughtsPosition next = draughts_after(&game->request.position, move);
        if (tries == 0 || !draughts_must_capture(&next))
            return move;
    }
}

/* Three to ten pieces, anywhere. */
static DraughtsPosition random_ending(Game *game)
{
    DraughtsPosition position = {.variant = game->variant};
    int squares = draughts_square_count(game->variant);
    int pieces = 3 + checkers_random_below(&game->random, 8);
    int kings_one_in = 1 + checkers_random_below(&game->random, 6);
    while (pieces > 0) {
        DraughtsSquares square = draughts_only(1 + checkers_random_below(&game->random, squares));
        CheckersSide side = (CheckersSide)(pieces % 2);
        if (square & (position.pieces[0] | position.pieces[1]))
            continue;
        position.pieces[side] |= square;
        int far_row = side == CHECKERS_RED ? draughts_board_size(game->variant) - 1 : 0;
        if (draughts_row(game->variant, draughts_first(square)) == far_row ||
            one_in(game, kings_one_in))
            position.kings |= square;
        pieces--;
    }
    position.turn = (CheckersSide)one_in(game, 2);
    return position;
}

static void open_game(Game *game)
{
    bool ending = one_in(game, ENDING_ONE_IN);
    game->count = 0;
    game->request = (CheckersRequest){.position = ending ? random_ending(game)
                                                         : draughts_start_position(game->variant),
                                      .draw_after = CHECKERS_DEFAULT_DRAW_AFTER};
    DraughtsMoveList legal;
    for (int plies = ending ? 0
                            : 4 + checkers_random_below(&game->random,
                                                        draughts_rules(game->variant)->men - 1);
         plies > 0 && draughts_legal_moves(&game->request.position, &legal); plies--)
        checkers_request_play(&game->request, random_move(game, &legal));
}

static float search_value(CheckersMaster *master, const DraughtsPosition *position)
{
    Searcher *searcher = &master->searchers[0];
    int score = searcher->result.score;
    float sign = score < 0 ? -1 : 1;
    if (abs(score) > SCORE_FORCED_WIN)
        return sign * powf(DISCOUNT_A_PLY, (float)(CHECKERS_SCORE_WIN - abs(score)));
    if (abs(score) < SCORE_DECIDED)
        return tanhf((float)score / NETWORK_SCORE_ONE) *
               powf(DISCOUNT_A_PLY, (float)searcher->result.depth);
    float evaluation =
        tanhf((float)master->family->evaluate(&searcher->evaluator, position) / NETWORK_SCORE_ONE);
    return sign * fmaxf(MIN_FOR_KNOWN_WIN, sign * evaluation);
}

/* Inside the databases the search goes without them, so that the network learns the way to win. */
static const DraughtsMove *search_move(Game *game, const DraughtsMoveList *legal, Ply *ply)
{
    const CheckersEndgames *endgames = game->master->options.endgames;
    Searcher *searcher = &game->master->searchers[0];
    KernelMove moves[KERNEL_MAX_MOVES];
    int count = min_int(legal->count, KERNEL_MAX_MOVES);
    for (int i = 0; i < count; i++)
        moves[i] = game->master->family->move_of(&ply->position, &legal->moves[i]);
    ply->verdict = checkers_endgames_probe(endgames, &ply->position);
    SearchTask task = {.request = &game->request,
                       .moves = moves,
                       .move_count = count,
                       .endgames = endgames,
                       .endgame_pieces = ply->verdict ? 0 : checkers_endgames_pieces(endgames),
                       .nodes = (uint64_t)game->nodes};
    checkers_master_search(game->master, &task);
    ply->worth = search_value(game->master, &ply->position);
    ply->searched = true;
    int chosen = 0;
    while (!kernel_move_equal(&moves[chosen], &searcher->result.line.moves[0]))
        chosen++;
    return &legal->moves[chosen];
}

static bool teaches_nothing(const Game *game, const Ply *ply, bool to_finish)
{
    float lead = fabsf(ply->worth);
    bool shuffling = game->request.counts.quiet_plies > (lead < 0.3F ? 2 : to_finish ? 40 : 10);
    bool decided = lead > 0.75F || ply->verdict == CHECKERS_WON || ply->verdict == CHECKERS_LOST;
    return shuffling || (decided && !to_finish) || (ply->verdict == CHECKERS_DRAWN && lead < 0.1F);
}

static bool is_drawn(const Game *game)
{
    const CheckersRequest *request = &game->request;
    return draughts_draw_is_reached(
        draughts_nearest_draw(&request->counts, &request->position, request->draw_after));
}

static void play_game(Game *game)
{
    DraughtsPosition *start = &game->request.position;
    bool to_finish =
        one_in(game, FINISHED_ONE_IN) || start->kings == (start->pieces[0] | start->pieces[1]);
    DraughtsMoveList legal;
    for (int idle = 0; idle < IDLE_PLIES && game->count < LONGEST_GAME && !is_drawn(game) &&
                       draughts_legal_moves(&game->request.position, &legal);) {
        Ply *ply = &game->plies[game->count++];
        *ply = (Ply){.position = game->request.position};
        const DraughtsMove *move = &legal.moves[0];
        if (legal.count > 1 || !move->captured) {
            move = search_move(game, &legal, ply);
            idle = teaches_nothing(game, ply, to_finish) ? idle + 1 : 0;
        }
        if (one_in(game, idle ? RANDOM_MOVE_ONE_IN / 4 : RANDOM_MOVE_ONE_IN)) {
            const DraughtsMove *random = random_move(game, &legal);
            ply->was_random = random != move;
            move = random;
        }
        checkers_request_play(&game->request, move);
    }
}

static float corrected(float worth, CheckersVerdict verdict)
{
    return verdict == CHECKERS_WON     ? fmaxf(worth, MIN_FOR_KNOWN_WIN)
           : verdict == CHECKERS_LOST  ? fminf(worth, -MIN_FOR_KNOWN_WIN)
           : verdict == CHECKERS_DRAWN ? 0
                                       : worth;
}

/* Goes back from the end, carrying what was learned later. */
static int take_samples(const Game *game, Sample *samples)
{
    int count = 0;
    bool lost = !draughts_can_move(&game->request.position);
    bool follows = lost || is_drawn(game);
    float worth = lost ? -1 : 0;
    for (int i = game->count - 1; i >= 0; i--) {
        const Ply *ply = &game->plies[i];
        worth *= -DISCOUNT_A_PLY;
        if (!ply->searched)
            continue;
        float share = follows && !ply->was_random ? SHARE_OF_NEXT : 0;
        worth = corrected(share * worth + (1 - share) * ply->worth, ply->verdict);
        follows = true;
        if (!draughts_must_capture(&ply->position))
            samples[count++] = sample_of(&ply->position, worth);
    }
    return count;
}

bool selfplay_run(CheckersMaster *master, const SelfplayPlan *plan)
{
    if (!draughts_master_set_variant(master, plan->variant))
        return log_failure("out of memory");
    uint64_t count = 0;
    FILE *file = samples_open(plan->path, plan->variant, &count);
    if (!file)
        return false;
    CheckersRandom start = {plan->seed + (count << 32)}; /* a resumed run plays other games */
    Game game = {.master = master,
                 .variant = plan->variant,
                 .nodes = plan->nodes,
                 .random = {checkers_random_next(&start)}};
    Progress progress;
    progress_start(&progress, "self-play", (uint64_t)plan->samples);
    progress_add(&progress, count);
    bool written = true;
    while (written && progress.done < progress.total) {
        Sample samples[LONGEST_GAME];
        open_game(&game);
        play_game(&game);
        int taken = take_samples(&game, samples);
        written = samples_write(file, plan->variant, samples, taken);
        progress_add(&progress, (uint64_t)taken);
    }
    return fclose(file) == 0 && written;
}
