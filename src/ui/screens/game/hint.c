#include "ui/screens/game/hint.h"

enum { HINT_MS = 400 };

void hint_press(Hint *hint, const DraughtsGame *game, Context *context, Millis now)
{
    if (hint_move(hint)) {
        hint->board = (Board){0};
        board_lock(&hint->board, draughts_game_position(game));
        replay_start(&hint->replay, &hint->board, &hint->advice.line, REPLAY_LOOK_MS, now);
    } else {
        hint->question =
            context_question(context, QUESTION_ADVICE, draughts_request(game, CHECKERS_MASTER, 0));
        hint->question.request.limits.milliseconds = HINT_MS;
    }
}

void hint_hear(Hint *hint, const Answer *answer)
{
    if (answer->id == hint->question.id)
        *hint = (Hint){.advice = answer->advice};
}
