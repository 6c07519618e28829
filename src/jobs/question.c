#include "jobs/question.h"

Answer question_answer(const Question *question)
{
    const CheckersRequest *request = &question->request;
    Answer answer = {.id = question->id};
    CheckersAnswer chosen;
    if (question->kind == QUESTION_DRAW) {
        answer.accepts_draw = checkers_accepts_draw(request, question->side);
    } else if (question->kind == QUESTION_ADVICE && question->played.length) {
        draughts_advise_move(request, &question->played, &answer.advice);
    } else if (question->kind == QUESTION_ADVICE) {
        draughts_advise(request, &answer.advice);
    } else if (question->kind == QUESTION_REVIEW) {
        draughts_review_move(request, &question->played, &answer.review);
    } else if (question->kind == QUESTION_ATTEMPT) {
        draughts_judge_attempt(request, &question->played, question->aim, &answer.attempt);
    } else if (question->kind == QUESTION_ANALYSIS) {
        draughts_analyse(request, &answer.analysis);
    } else if (question->kind == QUESTION_OPENING) {
        answer.opening =
            checkers_random_opening(request->position.variant, &(CheckersRandom){request->seed});
    } else if (checkers_choose_move(request, &chosen)) {
        answer.move = chosen.move;
        answer.skill = chosen.skill;
    }
    return answer;
}
