#include "ui/state/left_game.h"

#include "ui/widgets/actions.h"

void left_game_keep(LeftGame *left, const SavedGame *saved, Millis until)
{
    left_game_drop(left);
    left->saved = *saved;
    left->saved.left = true;
    left->until = until;
}

void left_game_drop(LeftGame *left)
{
    draughts_game_free(left->saved.game);
    *left = (LeftGame){0};
}

Millis left_game_expires_at(const LeftGame *left)
{
    return left->saved.game ? left->until : NEVER;
}

void left_game_note_choice(LeftGame *left, Action action, SeatId seat)
{
    if (action.kind == ACTION_CHOOSE_LANGUAGE)
        left->new_languages[seat] = true;
    else if (action.kind == ACTION_TOGGLE_AID)
        left->new_aids |= 1 << action.value;
}

void left_game_forget_choices(LeftGame *left)
{
    *left = (LeftGame){.saved = left->saved, .until = left->until};
}

SavedGame left_game_take(LeftGame *left, const Choices *current)
{
    SavedGame saved = left->saved;
    saved.left = false;
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (left->new_languages[seat])
            saved.choices.languages[seat] = current->languages[seat];
    saved.choices.aids = (saved.choices.aids & ~left->new_aids) | (current->aids & left->new_aids);
    *left = (LeftGame){0};
    return saved;
}
