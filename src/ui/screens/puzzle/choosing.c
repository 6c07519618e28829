#include "ui/screens/puzzle/choosing.h"

#include "scene/geometry.h"

enum { KING_COMPLEXITY = 4, MOST_OF_A_GRADE = 256, CLEAR_LEAD = CHECKERS_SCORE_MAN / 2 };

static int pieces_in(const DraughtsPosition *position)
{
    return draughts_count(position->pieces[CHECKERS_RED] | position->pieces[CHECKERS_WHITE]);
}

/* A passer-by sees most on an open board, and may not know how kings move. */
int puzzle_of_the_day(DraughtsVariant variant, int day)
{
    int complexity[MOST_OF_A_GRADE];
    int count = 0;
    DraughtsPuzzle puzzle;
    while (count < MOST_OF_A_GRADE && draughts_puzzle_at(variant, count * GRADES, &puzzle))
        complexity[count++] =
            pieces_in(&puzzle.position) + KING_COMPLEXITY * draughts_count(puzzle.position.kings);
    int simplest[MOST_OF_A_GRADE] = {0};
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int simpler = 0;
        for (int other = 0; other < count; other++)
            simpler += complexity[other] < complexity[i];
        if (2 * simpler < count)
            simplest[kept++] = i * GRADES;
    }
    return simplest[max_int(day, 0) % max_int(kept, 1)];
}

int puzzle_of_grade(DraughtsVariant variant, int grade, CheckersRandom *random)
{
    return checkers_random_below(random, draughts_puzzle_count(variant) / GRADES) * GRADES + grade -
           1;
}

/* With many pieces, a file's result is usually just how one game went, so Master must agree. */
static bool is_confirmed(CheckersVerdict claim, const DraughtsPosition *position,
                         const DraughtsAdvice *advice)
{
    if (advice->result != CHECKERS_UNKNOWN)
        return advice->result == claim;
    bool is_full = 2 * pieces_in(position) > 3 * draughts_rules(position->variant)->men;
    return !is_full || (claim == CHECKERS_WON && advice->score >= CLEAR_LEAD) ||
           (claim == CHECKERS_LOST && advice->score <= -CLEAR_LEAD);
}

Task task_of_problem(const ClubProblem *problem, const DraughtsAdvice *advice)
{
    const DraughtsPosition *position = &problem->puzzle.position;
    CheckersSide mover = position->turn;
    if (problem->result == CHECKERS_IN_PLAY)
        return (Task){
            advice && advice->score >= CLEAR_LEAD ? DRAUGHTS_TO_WIN : DRAUGHTS_TO_PLAY_BEST, mover};
    CheckersVerdict claim = problem->result == CHECKERS_DRAW             ? CHECKERS_DRAWN
                            : problem->result == checkers_win_for(mover) ? CHECKERS_WON
                                                                         : CHECKERS_LOST;
    if (advice && !is_confirmed(claim, position, advice))
        return (Task){DRAUGHTS_TO_PLAY_BEST, mover};
    return (Task){claim == CHECKERS_DRAWN ? DRAUGHTS_TO_DRAW : DRAUGHTS_TO_WIN,
                  claim == CHECKERS_LOST ? checkers_opponent(mover) : mover};
}
