#include "ui/words/reasons.h"

Phrase words_reason(const Language *language, DraughtsReason reason, const char *move)
{
    static const char *const REASONS[] = {
        [DRAUGHTS_IS_SOUND] = TRANSLATABLE("{} is sound."),
        [DRAUGHTS_HOLDS_OUT] = TRANSLATABLE("{} holds out best."),
        [DRAUGHTS_ONLY_MOVE] = TRANSLATABLE("{} is the only move."),
        [DRAUGHTS_WINS_THE_GAME] = TRANSLATABLE("{} wins the game."),
        [DRAUGHTS_TWO_FOR_ONE] = TRANSLATABLE("{} gets two for one."),
        [DRAUGHTS_WINS_A_PIECE] = TRANSLATABLE("{} wins a piece."),
        [DRAUGHTS_SHOULD_WIN_A_PIECE] = TRANSLATABLE("{} should win a piece."),
        [DRAUGHTS_TAKES_BACK] = TRANSLATABLE("{} takes back."),
        [DRAUGHTS_GETS_A_KING] = TRANSLATABLE("{} gets a king."),
        [DRAUGHTS_SAVES_A_PIECE] = TRANSLATABLE("{} saves a piece."),
        [DRAUGHTS_ONLY_SAFE_MOVE] = TRANSLATABLE("{} is the only safe one."),
        [DRAUGHTS_AVOIDS_A_SHOT] = TRANSLATABLE("{} avoids a shot."),
        [DRAUGHTS_TRADES_WHEN_AHEAD] = TRANSLATABLE("{} trades while you are ahead."),
        [DRAUGHTS_TRADES] = TRANSLATABLE("{} makes an even trade."),
        [DRAUGHTS_ATTACKS_A_PIECE] = TRANSLATABLE("{} attacks a piece."),
        [DRAUGHTS_SETS_A_TRAP] = TRANSLATABLE("{} sets a trap."),
        [DRAUGHTS_HOLDS_THE_CENTRE] = TRANSLATABLE("{} holds the centre."),
        [DRAUGHTS_BACKS_UP] = TRANSLATABLE("{} backs up a man."),
        [DRAUGHTS_KEEPS_THE_BACK_ROW] = TRANSLATABLE("{} keeps the back row."),
        [DRAUGHTS_RUNS_FOR_A_KING] = TRANSLATABLE("{} runs for a king."),
        [DRAUGHTS_CLOSES_IN] = TRANSLATABLE("{} closes in."),
    };
    _Static_assert(sizeof REASONS / sizeof *REASONS == DRAUGHTS_REASONS, "each has its words");
    return phrase_with(translate(language, REASONS[reason]), move);
}

Phrase words_marked_move(const Language *language, DraughtsReason reason)
{
    return words_reason(language, reason, translate(language, "The marked move"));
}
