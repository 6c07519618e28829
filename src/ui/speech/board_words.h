/* All that a board shows without words, in words. */
#ifndef UI_SPEECH_BOARD_WORDS_H
#define UI_SPEECH_BOARD_WORDS_H

#include "ui/speech/script.h"
#include "ui/widgets/frame.h"

/* What stands there, and whether it is held or marked. */
Phrase square_words(const Language *language, const BoardReport *board, int square);

/* Who moved, where, and what was captured and crowned. */
Phrase played_words(const Language *language, const DraughtsPosition *before,
                    const DraughtsMove *move);

/* The held piece and where it can go, or else the ringed ones. Empty for neither. */
Phrase choice_words(const Language *language, const BoardReport *board);

/* The moves that arrows suggest or cross out. Empty for none. */
Phrase arrow_words(const Language *language, const BoardReport *board);

void tell_position(Script *script, const DraughtsPosition *position);
void tell_legal_moves(Script *script, const BoardReport *board);

#endif
