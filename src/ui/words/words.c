#include "ui/words/words.h"

const char *words_side(const Language *language, CheckersSide side)
{
    return translate(language, side == CHECKERS_RED ? TRANSLATABLE("Red") : TRANSLATABLE("White"));
}

const char *words_switch(const Language *language, bool on)
{
    return on ? translate(language, "On") : translate(language, "Off");
}

const char *words_refusal(const Language *language, CheckersRefusal refusal)
{
    static const char *const rules[] = {
        [CHECKERS_REFUSED_NO_PIECE] = TRANSLATABLE("Touch one of your pieces first."),
        [CHECKERS_REFUSED_NOT_YOUR_TURN] = TRANSLATABLE("That is the computer’s piece."),
        [CHECKERS_REFUSED_BLOCKED] = TRANSLATABLE("That piece is blocked. Try another."),
        [CHECKERS_REFUSED_MUST_CAPTURE] = TRANSLATABLE("Captures are compulsory."),
        [CHECKERS_REFUSED_FINISH_JUMP] = TRANSLATABLE("Finish your jump."),
        [CHECKERS_REFUSED_ONE_HOP_AT_A_TIME] = TRANSLATABLE("Jump one piece at a time."),
        [CHECKERS_REFUSED_NOT_DIAGONAL] = TRANSLATABLE("Pieces move diagonally, on dark squares."),
        [CHECKERS_REFUSED_OCCUPIED] = TRANSLATABLE("A piece must land on an empty square."),
        [CHECKERS_REFUSED_MEN_GO_FORWARD] = TRANSLATABLE("Men only go forward."),
        [CHECKERS_REFUSED_MEN_GO_ONE_SQUARE] = TRANSLATABLE("Men go one square at a time."),
        [CHECKERS_REFUSED_KINGS_GO_ONE_SQUARE] = TRANSLATABLE("Kings go one square at a time."),
        [CHECKERS_REFUSED_JUMPS_OWN_PIECE] = TRANSLATABLE("You cannot jump your own piece."),
        [CHECKERS_REFUSED_CROWNING_ENDS_MOVE] = TRANSLATABLE("Crowning ends the move."),
        [CHECKERS_REFUSED_MOVE_IS_OVER] = TRANSLATABLE("The move is over."),
    };
    return translate(language, rules[refusal]);
}

bool is_rule_of_movement(CheckersRefusal refusal)
{
    return refusal == CHECKERS_REFUSED_MEN_GO_FORWARD ||
           refusal == CHECKERS_REFUSED_JUMPS_OWN_PIECE;
}

Phrase words_compulsion(const Language *language, CheckersRefusal refusal)
{
    Phrase words = {""};
    if (is_rule_of_movement(refusal) || refusal == CHECKERS_REFUSED_ONE_HOP_AT_A_TIME)
        words = phrase_with("{}\n", words_refusal(language, refusal));
    phrase_append(&words, words_refusal(language, CHECKERS_REFUSED_MUST_CAPTURE));
    return words;
}

Phrase words_each_side(const Language *language, Phrase rule, int plies)
{
    phrase_append(&rule, " ");
    if (plies % 2 == 0)
        phrase_append(&rule,
                      phrase_with_number(translate(language, "That is {} each."), plies / 2).text);
    else
        phrase_append(&rule, translate(language, "Both sides’ moves count."));
    return rule;
}

Phrase words_draw_rule(const Language *language, int draw_after)
{
    const char *rule = translate_plural(
        language, "A game is drawn after {} move with no capture and no man moved.",
        "A game is drawn after {} moves in a row with no capture and no man moved.", draw_after);
    return words_each_side(language, phrase_with_number(rule, draw_after), draw_after);
}

const char *words_advice(const Language *language, const CheckersAdvice *advice)
{
    static const char *const motives[] = {
        [CHECKERS_IS_SOUND] = TRANSLATABLE("The marked move is a sound one."),
        [CHECKERS_SAVES_A_PIECE] = TRANSLATABLE("The marked move saves a piece."),
        [CHECKERS_GETS_A_KING] = TRANSLATABLE("The marked move leads to a king."),
        [CHECKERS_WINS_A_PIECE] = TRANSLATABLE("The marked move wins a piece."),
        [CHECKERS_TWO_FOR_ONE] = TRANSLATABLE("The marked move gets two for one."),
        [CHECKERS_WINS_THE_GAME] = TRANSLATABLE("The marked move wins the game.")};
    if (advice->motive == CHECKERS_IS_SOUND && advice->score < -CHECKERS_FULL_LEAD / 2)
        return translate(language, "The marked move holds out best.");
    return translate(language, motives[advice->motive]);
}
