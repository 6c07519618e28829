#include "training/puzzles/mine.h"

#include "checkers/notation.h"
#include "core/coach/motive.h"
#include "core/search/master.h"
#include "draughts/english.h"
#include "platform/posix/log.h"
#include "training/progress.h"

#include <stdlib.h>

enum {
    GRADES = CHECKERS_GRADE_ENDING,
    PLAYING_NODES = 300,
    SIFTING_NODES = 10000,
    CARELESS_ONE_IN = 5,
    LONGEST_GAME = 140,
    LONGEST_SOLUTION = 11,
    ENDING_PIECES = 8,
    UNLIKE_SQUARES = 14,
    WINNING = 70,     /* the first move scores at least this, */
    NOT_WINNING = 20, /* and no other more than this */
};

typedef struct {
    CheckersMaster *master;
    const MiningPlan *plan;
    CheckersRandom random;
    CheckersPuzzle *found; /* the grades take turns */
    int counts[GRADES];
    Progress progress;
} Mine;

void puzzle_print(const CheckersPuzzle *puzzle, FILE *out)
{
    fprintf(out, "%s\t%d", checkers_fen(&puzzle->position).text, (int)puzzle->grade);
    for (int i = 0; i < puzzle->solution.length; i++)
        fprintf(out, "%c%s", i ? ' ' : '\t', checkers_move_text(&puzzle->solution.moves[i]).text);
    fputc('\n', out);
}

static CheckersGrade grade_of(const CheckersPosition *position, const CheckersAdvice *advice)
{
    const CheckersLine *line = &advice->line;
    if (advice->score < WINNING || advice->motive < CHECKERS_WINS_A_PIECE || line->length < 3 ||
        line->length > LONGEST_SOLUTION || line->length % 2 == 0)
        return CHECKERS_NO_GRADE;
    bool gives_at_once = line->moves[1].captured != 0;
    if (gives_at_once && advice->motive == CHECKERS_TWO_FOR_ONE && line->length == 3)
        return CHECKERS_GRADE_TWO_FOR_ONE;
    if (line->length < 5)
        return CHECKERS_NO_GRADE;
    if (checkers_count(position->pieces[0] | position->pieces[1]) <= ENDING_PIECES)
        return CHECKERS_GRADE_ENDING;
    return gives_at_once ? CHECKERS_GRADE_LONGER_SHOT : CHECKERS_NO_GRADE;
}

static bool has_rival(Mine *mine, const CheckersRequest *request, const CheckersMove *first)
{
    const CheckersEndgames *endgames = mine->master->options.endgames;
    KernelBoard board = kernel_board(&request->position);
    DraughtsRequest general = draughts_from_request(request);
    DraughtsMove path = draughts_from_move(first);
    KernelMove chosen = kernel_move_of(&general.position, &path);
    KernelMove moves[CHECKERS_MAX_MOVES];
    int count = kernel_moves(&board, moves);
    for (int i = 0; i < count; i++)
        if (kernel_move_equal(&moves[i], &chosen))
            moves[i] = moves[--count];
    SearchTask task = {.request = &general,
                       .moves = moves,
                       .move_count = count,
                       .endgames = endgames,
                       .endgame_pieces = checkers_endgames_pieces(endgames),
                       .nodes = request->limits.nodes};
    checkers_master_search(mine->master, &task);
    return mine->master->searchers[0].result.score > NOT_WINNING * MASTER_MAN / CHECKERS_SCORE_MAN;
}

static bool examine(Mine *mine, CheckersPuzzle *puzzle, int nodes)
{
    CheckersRequest request = {
        .position = puzzle->position, .master = mine->master, .limits.nodes = (uint64_t)nodes};
    CheckersAdvice advice;
    if (!checkers_advise(&request, &advice))
        return false;
    puzzle->grade = grade_of(&puzzle->position, &advice);
    puzzle->solution = advice.line;
    return puzzle->grade && mine->counts[puzzle->grade - 1] < mine->plan->each_grade &&
           !has_rival(mine, &request, &advice.line.moves[0]);
}

/* The same moves in much the same setting would be the same puzzle to a person. */
static bool is_known(const Mine *mine, const CheckersPuzzle *puzzle)
{
    for (int i = 0; i < mine->counts[puzzle->grade - 1]; i++) {
        const CheckersPuzzle *other = &mine->found[i * GRADES + (int)puzzle->grade - 1];
        const CheckersSquares *a = other->position.pieces;
        const CheckersSquares *b = puzzle->position.pieces;
        bool same = other->solution.length == puzzle->solution.length &&
                    checkers_count((a[0] ^ b[0]) | (a[1] ^ b[1])) < UNLIKE_SQUARES;
        for (int ply = 0; same && ply < puzzle->solution.length; ply++)
            same = checkers_move_equal(&other->solution.moves[ply], &puzzle->solution.moves[ply]);
        if (same || checkers_position_equal(&other->position, &puzzle->position))
            return true;
    }
    return false;
}

static bool keep_if_a_puzzle(Mine *mine, const CheckersPosition *position)
{
    CheckersPuzzle puzzle = {.position = *position};
    if (!examine(mine, &puzzle, SIFTING_NODES) || is_known(mine, &puzzle) ||
        !examine(mine, &puzzle, mine->plan->nodes) || is_known(mine, &puzzle))
        return false;
    mine->found[mine->counts[puzzle.grade - 1]++ * GRADES + (int)puzzle.grade - 1] = puzzle;
    progress_add(&mine->progress, 1);
    return true;
}

/* A game gives one puzzle at most. After a careless move that loses, it goes on as if unplayed. */
static void play_game(Mine *mine)
{
    CheckersRequest game = {.position = checkers_start_position(),
                            .master = mine->master,
                            .limits.nodes = PLAYING_NODES};
    CheckersMoveList legal;
    for (int ply = 0; ply < LONGEST_GAME && game.quiet_plies < 12 &&
                      checkers_legal_moves(&game.position, &legal);
         ply++) {
        CheckersRequest next = game;
        CheckersAnswer answer;
        checkers_request_play(&next,
                              &legal.moves[checkers_random_below(&mine->random, legal.count)]);
        const CheckersSquares *pieces = next.position.pieces;
        bool even = checkers_count(pieces[0]) == checkers_count(pieces[1]);
        if (even && !checkers_capturers(&next.position) &&
            checkers_legal_moves(&next.position, &legal) > 2 &&
            checkers_master_think(&next, &answer)) {
            if (answer.score >= WINNING && keep_if_a_puzzle(mine, &next.position))
                return;
            if (answer.score < NOT_WINNING &&
                checkers_random_below(&mine->random, CARELESS_ONE_IN) == 0) {
                game = next;
                continue;
            }
        }
        checkers_master_think(&game, &answer);
        checkers_request_play(&game, &answer.move);
    }
}

bool puzzles_mine(CheckersMaster *master, const MiningPlan *plan, FILE *out)
{
    int total = plan->each_grade * GRADES;
    Mine mine = {.master = master,
                 .plan = plan,
                 .random = {plan->seed},
                 .found = calloc((size_t)total, sizeof *mine.found)};
    if (!mine.found)
        return log_failure("out of memory");
    progress_start(&mine.progress, "mining puzzles", (uint64_t)total);
    while (mine.progress.done < mine.progress.total)
        play_game(&mine);
    fprintf(out, "# Version 1, made by: checkers mine --each %d --nodes %d --seed %llu\n",
            plan->each_grade, plan->nodes, (unsigned long long)plan->seed);
    for (int i = 0; i < total; i++)
        puzzle_print(&mine.found[i], out);
    free(mine.found);
    return true;
}
