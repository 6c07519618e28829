/* Each file in data/puzzles has a first line about itself, and then one for each puzzle: its FEN,
 * grade and moves, with tabs between. */
#include "draughts/puzzle.h"

#include "base/embedded_data.h"
#include "draughts/notation.h"

#include <stdio.h>
#include <string.h>

#define PUZZLES(variant) [DRAUGHTS_##variant] = DRAUGHTS_PUZZLES_##variant

static const char *line_at(DraughtsVariant variant, int index)
{
    static const unsigned char *const FILES[DRAUGHTS_VARIANTS] = {
        PUZZLES(ENGLISH), PUZZLES(INTERNATIONAL), PUZZLES(BRAZILIAN), PUZZLES(RUSSIAN),
        PUZZLES(POOL),    PUZZLES(ITALIAN),       PUZZLES(SPANISH),   PUZZLES(TURKISH)};
    const char *end = strchr((const char *)FILES[variant], '\n');
    for (; end && index > 0; index--)
        end = strchr(end + 1, '\n');
    return end && index == 0 && end[1] ? end + 1 : NULL;
}

int draughts_puzzle_count(DraughtsVariant variant)
{
    int count = 0;
    for (const char *line = line_at(variant, 0); line && (line = strchr(line, '\n')); line++)
        count++;
    return count;
}

/* Copies the word at `*at`, and goes on to what ends it. */
static const char *take_word(const char **at, char word[DRAUGHTS_FEN_SIZE])
{
    int length = (int)strcspn(*at, " \t\n");
    snprintf(word, DRAUGHTS_FEN_SIZE, "%.*s", length, *at);
    *at += length;
    return word;
}

bool draughts_puzzle_at(DraughtsVariant variant, int index_from_zero, DraughtsPuzzle *puzzle)
{
    const char *at = line_at(variant, index_from_zero);
    char word[DRAUGHTS_FEN_SIZE];
    DraughtsPosition position;
    if (!at || !draughts_fen_parse(variant, take_word(&at, word), &position, NULL))
        return false;
    *puzzle = (DraughtsPuzzle){.position = position, .grade = (CheckersGrade)(at[1] - '0')};
    DraughtsLine *line = &puzzle->solution;
    at += 2; /* past the tab and the grade */
    while (line->length < CHECKERS_LONGEST_LINE && *at++ != '\n') {
        if (!draughts_move_parse(&position, take_word(&at, word), &line->moves[line->length], NULL))
            return false;
        position = draughts_after(&position, &line->moves[line->length++]);
    }
    return line->length > 0;
}
