/* The reasons that are about winning and losing pieces. draughts/coach.h defines each. */
#ifndef CORE_COACH_TACTICS_H
#define CORE_COACH_TACTICS_H

#include "core/coach/reasons.h"

ReasonTest draughts_wins_the_game, draughts_gets_two_for_one, draughts_wins_a_piece,
    draughts_should_win_a_piece, draughts_takes_back, draughts_gets_a_king, draughts_saves_a_piece,
    draughts_is_only_safe_move, draughts_trades, draughts_trades_when_ahead,
    draughts_attacks_a_piece, draughts_sets_a_trap, draughts_avoids_a_shot;

/* One that a third of the other moves allow. */
ReasonTest draughts_avoids_a_likely_shot;

#endif
