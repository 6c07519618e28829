/* checkers/entry.h, as English draughts by the general rules. */
#include "checkers/entry.h"

#include "core/english/general.h"
#include "draughts/entry.h"

_Static_assert((int)CHECKERS_REFUSED_MOVE_IS_OVER == (int)DRAUGHTS_REFUSED_MOVE_IS_OVER,
               "the English refusals come first, with the same values");

static DraughtsEntry general_entry(const CheckersEntry *entry)
{
    return (DraughtsEntry){draughts_from_position(&entry->position),
                           draughts_from_move(&entry->move)};
}

#define GENERAL_ENTRY(entry) ((const DraughtsEntry[]){general_entry(entry)})

static CheckersRefusal act(CheckersEntry *entry, DraughtsRefusal action(DraughtsEntry *, int),
                           int square)
{
    DraughtsEntry general = general_entry(entry);
    DraughtsRefusal refusal = action(&general, square);
    if (refusal == DRAUGHTS_ALLOWED)
        entry->move = checkers_from_move(&general.move);
    return (CheckersRefusal)refusal;
}

CheckersEntry checkers_entry_begin(const CheckersPosition *position)
{
    return (CheckersEntry){.position = *position};
}

CheckersRefusal checkers_entry_pick(CheckersEntry *entry, int square)
{
    return act(entry, draughts_entry_pick, square);
}

CheckersRefusal checkers_entry_step(CheckersEntry *entry, int square)
{
    return act(entry, draughts_entry_step, square);
}

bool checkers_entry_is_complete(const CheckersEntry *entry)
{
    return draughts_entry_is_complete(GENERAL_ENTRY(entry));
}

bool checkers_entry_has_hopped(const CheckersEntry *entry)
{
    return draughts_entry_has_hopped(GENERAL_ENTRY(entry));
}

int checkers_entry_held(const CheckersEntry *entry)
{
    return draughts_entry_held(GENERAL_ENTRY(entry));
}

CheckersSquares checkers_entry_targets(const CheckersEntry *entry)
{
    return (CheckersSquares)draughts_entry_targets(GENERAL_ENTRY(entry));
}

CheckersSquares checkers_entry_capturers(const CheckersEntry *entry)
{
    return (CheckersSquares)draughts_entry_capturers(GENERAL_ENTRY(entry));
}

CheckersPosition checkers_entry_board(const CheckersEntry *entry)
{
    DraughtsPosition board = draughts_entry_board(GENERAL_ENTRY(entry));
    return checkers_from_position(&board);
}

const char *checkers_refusal_text(CheckersRefusal refusal)
{
    bool english = (unsigned)refusal <= CHECKERS_REFUSED_MOVE_IS_OVER;
    return draughts_refusal_text(english ? (DraughtsRefusal)refusal : DRAUGHTS_REFUSALS);
}
