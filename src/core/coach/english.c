/* checkers/coach.h and checkers/puzzle.h, over the calls for any rule set. */
#include "draughts/english.h"

#include "core/coach/line.h"
#include "draughts/puzzle.h"

static CheckersLine english_line(const DraughtsLine *line)
{
    CheckersLine english = {.length = line->length};
    for (int i = 0; i < line->length; i++)
        english.moves[i] = checkers_from_move(&line->moves[i]);
    return english;
}

/* A motive is what the line achieves, even where something else is the better reason. */
static CheckersAdvice english_advice(const DraughtsRequest *request, const DraughtsAdvice *advice)
{
    static const CheckersMotive MOTIVES[DRAUGHTS_REASONS] = {
        [DRAUGHTS_SAVES_A_PIECE] = CHECKERS_SAVES_A_PIECE,
        [DRAUGHTS_GETS_A_KING] = CHECKERS_GETS_A_KING,
        [DRAUGHTS_WINS_A_PIECE] = CHECKERS_WINS_A_PIECE,
        [DRAUGHTS_TWO_FOR_ONE] = CHECKERS_TWO_FOR_ONE,
        [DRAUGHTS_WINS_THE_GAME] = CHECKERS_WINS_THE_GAME};
    DraughtsReason shown =
        draughts_line_outcome(&request->position, draughts_pieces_owed(request), &advice->line)
            .reason;
    return (CheckersAdvice){english_line(&advice->line),
                            MOTIVES[shown == DRAUGHTS_IS_SOUND ? advice->reason : shown],
                            advice->score};
}

static void pass_on_progress(void *context, const DraughtsAnswer *so_far)
{
    const CheckersRequest *const *request = context;
    CheckersAnswer english = checkers_from_answer(so_far);
    (*request)->on_progress((*request)->context, &english);
}

static DraughtsRequest general_request(const CheckersRequest **request)
{
    DraughtsRequest general = draughts_from_request(*request);
    general.on_progress = (*request)->on_progress ? pass_on_progress : NULL;
    general.context = (void *)request;
    return general;
}

bool checkers_advise(const CheckersRequest *request, CheckersAdvice *advice)
{
    DraughtsRequest general = general_request(&request);
    DraughtsAdvice found;
    if (!draughts_advise(&general, &found))
        return false;
    *advice = english_advice(&general, &found);
    return true;
}

bool checkers_review_move(const CheckersRequest *before, const CheckersMove *played,
                          CheckersMoveReview *review)
{
    DraughtsRequest general = general_request(&before);
    DraughtsMove move = draughts_from_move(played);
    DraughtsMoveReview found;
    *review = (CheckersMoveReview){0};
    if (!draughts_review_move(&general, &move, &found))
        return false;
    *review = (CheckersMoveReview){found.lead, found.thrown_away,
                                   english_advice(&general, &found.best), found.swing};
    return true;
}

int checkers_puzzle_count(void)
{
    return draughts_puzzle_count(DRAUGHTS_ENGLISH);
}

bool checkers_puzzle_at(int index_from_zero, CheckersPuzzle *puzzle)
{
    DraughtsPuzzle found;
    if (!draughts_puzzle_at(DRAUGHTS_ENGLISH, index_from_zero, &found))
        return false;
    *puzzle = (CheckersPuzzle){checkers_from_position(&found.position), found.grade,
                               english_line(&found.solution)};
    return true;
}
