/* A hint in steps: which piece, then the move with its reason, then the line played out. */
#ifndef UI_COACHING_HINT_H
#define UI_COACHING_HINT_H

#include "ui/coaching/preview.h"
#include "ui/state/forethought.h"
#include "ui/state/requests.h"
#include "ui/widgets/button.h"

typedef enum { HINT_NONE, HINT_PIECE, HINT_MOVE } HintStep;

/* A zeroed one is no hint. */
typedef struct {
    Question question; /* until it is answered */
    DraughtsPosition position;
    DraughtsAdvice advice;
    HintStep step;
    Preview preview;
} Hint;

/* Takes the next step. The hint is for `solution` if that is not NULL or empty. */
void hint_press(Hint *hint, Requests *requests, const CheckersRequest *request,
                const DraughtsLine *solution, Millis now);
void hint_hear(Hint *hint, const Answer *answer);

/* Takes the first step by advice that is known or on its way. False if there is none, or that step
 * has been taken. */
bool hint_take_forethought(Hint *hint, const Forethought *ahead, const DraughtsPosition *position);

/* Plays out the advice's line, or its trap. With `warns`, the move to avoid follows. */
void advice_preview(Preview *preview, const DraughtsPosition *position,
                    const DraughtsAdvice *advice, bool warns, Millis now);

void hint_mark(const Hint *hint, BoardExtras *extras);

/* Empty if there is no hint. */
Phrase hint_words(const Hint *hint, const Language *language);

/* It is unavailable if `action` is none, or the hint is on its way. */
Button hint_button(const View *view, const Hint *hint, Action action);

#endif
