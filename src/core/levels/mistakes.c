#include "core/levels/mistakes.h"

#include "core/levels/players.h"

static const int PLIES_TO_SEE[MISTAKE_KINDS] = {
    [MISTAKE_LONG] = 6, [MISTAKE_SHORT] = 3, [MISTAKE_PLAIN] = 1};

/* Of the moves that are of the kind before `kind`, marks those whose cost shows at its depth. */
static void mark(DraughtsSearch *search, const Candidates *legal, Mistake kind, Mistake *kinds)
{
    DraughtsSearchStyle style = draughts_fallible_style(PLIES_TO_SEE[kind]);
    Candidates sound = {0};
    for (int i = 0; i < legal->count; i++)
        if (kinds[i] == MISTAKE_NONE)
            sound.moves[sound.count++] = legal->moves[i];
    int bound = draughts_search_best(search, &style, &sound) - MISTAKE_COST;
    for (int i = 0; i < legal->count && bound > -CHECKERS_SCORE_WIN; i++)
        if (kinds[i] == kind - 1 &&
            draughts_search_move(search, &style, &legal->moves[i], bound, bound + 1) <= bound)
            kinds[i] = kind;
}

bool draughts_find_mistakes(const CheckersRequest *request, Mistakes *mistakes)
{
    /* Without the draw rule: nobody is to be blamed for what it hides. */
    CheckersRequest before = {.position = request->before_last_move,
                              .draw_after = DRAUGHTS_PLAY_ON,
                              .stop = request->stop};
    Candidates legal;
    if (draughts_candidates(&before.position, &legal) < 2)
        return false;
    DraughtsSearch *search = draughts_search_new(&before);
    if (!search)
        return false;
    Mistake kinds[MOST_CANDIDATES] = {MISTAKE_NONE};
    for (Mistake kind = MISTAKE_LONG; kind < MISTAKE_KINDS; kind++)
        mark(search, &legal, kind, kinds);
    CheckersAnswer effort = {0};
    draughts_search_finish(search, &effort);

    *mistakes = (Mistakes){0};
    bool found = false;
    for (int i = 0; i < legal.count; i++) {
        mistakes->moves[kinds[i]]++;
        if (draughts_move_equal(&legal.moves[i], &request->last_move)) {
            mistakes->played = kinds[i];
            found = true;
        }
    }
    return found && !effort.stopped;
}
