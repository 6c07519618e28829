#include "ui/coaching/hint.h"

#include "ui/words/words.h"

void advice_preview(Preview *preview, const DraughtsPosition *position,
                    const DraughtsAdvice *advice, bool warns, Millis now)
{
    PreviewPart line = {advice->line, TRANSLATABLE("Watch how it could go.")};
    PreviewPart trap = {advice->warning, TRANSLATABLE("Watch the trap.")};
    PreviewPart other = {advice->warning,
                         TRANSLATABLE("And this is what the crossed-out move allows.")};
    bool is_trap = advice->reason == DRAUGHTS_SETS_A_TRAP;
    preview_start(preview, position, is_trap ? &trap : &line, warns && !is_trap ? &other : NULL,
                  now);
}

static bool has_choice_of_pieces(const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    for (int i = draughts_legal_moves(position, &legal); i-- > 1;)
        if (draughts_move_from(&legal.moves[i]) != draughts_move_from(legal.moves))
            return true;
    return false;
}

void hint_press(Hint *hint, Requests *requests, const CheckersRequest *request,
                const DraughtsLine *solution, Millis now)
{
    if (hint->step == HINT_MOVE) {
        advice_preview(&hint->preview, &hint->position, &hint->advice, true, now);
    } else if (hint->step == HINT_PIECE) {
        hint->step = HINT_MOVE;
    } else {
        *hint = (Hint){requests_question(requests, QUESTION_ADVICE, *request),
                       .position = request->position};
        hint->question.request.limits.milliseconds = HINT_MS;
        if (solution && solution->length) {
            hint->advice.line = *solution;
            hint->question.played = solution->moves[0];
            /* Only the reason is still to be found, and the first step gives none. */
            hint->step = has_choice_of_pieces(&hint->position) ? HINT_PIECE : HINT_NONE;
        }
    }
}

void hint_hear(Hint *hint, const Answer *answer)
{
    if (answer->id != hint->question.id)
        return;
    DraughtsLine solution = hint->advice.line;
    hint->question = (Question){0};
    hint->advice = answer->advice;
    if (solution.length)
        hint->advice.line = solution;
    if (hint->advice.line.length)
        hint->step = has_choice_of_pieces(&hint->position) ? HINT_PIECE : HINT_MOVE;
}

bool hint_take_forethought(Hint *hint, const Forethought *ahead, const DraughtsPosition *position)
{
    bool is_coming = ahead->question.id && ahead->question.kind == QUESTION_ADVICE;
    if (hint->step != HINT_NONE || !(is_coming || ahead->advice.line.length))
        return false;
    *hint = (Hint){is_coming ? ahead->question : (Question){0}, .position = *position};
    if (!is_coming)
        hint_hear(hint, &(Answer){.advice = ahead->advice});
    return true;
}

void hint_mark(const Hint *hint, BoardExtras *extras)
{
    const DraughtsAdvice *advice = &hint->advice;
    if (hint->step == HINT_NONE)
        return;
    extras->suggested = route_of_move(hint->position.variant, advice->line.moves);
    if (hint->step == HINT_PIECE)
        extras->suggested.length = 1;
    else if (advice->warning.length && advice->reason != DRAUGHTS_SETS_A_TRAP)
        extras->crossed_out = route_of_move(hint->position.variant, advice->warning.moves);
}

Phrase hint_words(const Hint *hint, const Language *language)
{
    if (preview_is_running(&hint->preview))
        return phrase_with("{}", translate(language, hint->preview.caption));
    if (hint->question.id && hint->step == HINT_NONE)
        return phrase_with("{}", translate(language, "The computer is thinking…"));
    if (hint->step == HINT_PIECE)
        return phrase_with("{}", translate(language, "Try the marked piece."));
    return hint->step == HINT_MOVE ? words_marked_move(language, &hint->advice) : (Phrase){""};
}

Button hint_button(const View *view, const Hint *hint, Action action)
{
    if (!action.kind || hint->question.id)
        return (Button){"hint", tr(view, "Hint"), .icon = ICON_BULB};
    if (hint->step == HINT_PIECE)
        return (Button){"hint", tr(view, "Where to?"), ICON_BULB, action, .look = BUTTON_CHOSEN};
    if (hint->step == HINT_MOVE)
        return (Button){"hint", tr(view, "Show me"), ICON_PLAY, action, .look = BUTTON_CHOSEN};
    return (Button){"hint", tr(view, "Hint"), ICON_BULB, .action = action};
}
