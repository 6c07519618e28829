#include "jobs/question.h"

#include "draughts/english.h"

static void ask_coach(const Question *question, Answer *answer)
{
    CheckersRequest request = checkers_from_request(&question->request);
    CheckersMove played = checkers_from_move(&question->played);
    if (question->kind == QUESTION_ADVICE)
        checkers_advise(&request, &answer->advice);
    else
        checkers_review_move(&request, &played, &answer->review);
}

Answer question_answer(const Question *question)
{
    const DraughtsRequest *request = &question->request;
    Answer answer = {.id = question->id};
    DraughtsAnswer chosen;
    if (question->kind == QUESTION_DRAW) {
        answer.accepts_draw = draughts_accepts_draw(request, question->side);
    } else if (question->kind == QUESTION_ADVICE || question->kind == QUESTION_REVIEW) {
        ask_coach(question, &answer);
    } else if (question->kind == QUESTION_OPENING) {
        answer.opening =
            draughts_random_opening(request->position.variant, &(CheckersRandom){request->seed});
    } else if (draughts_choose_move(request, &chosen)) {
        answer.move = chosen.move;
        answer.skill = chosen.skill;
    }
    return answer;
}
