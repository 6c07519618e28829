/* data/puzzles.txt has a first line about itself, and then one for each puzzle: its FEN, grade and
 * moves, with tabs between. */
#include "checkers/puzzle.h"

#include "base/embedded_data.h"
#include "core/notation/move_list_text.h"

#include <stdio.h>
#include <string.h>

static const char *line_at(int index)
{
    const char *end = strchr((const char *)CHECKERS_PUZZLES, '\n');
    for (; end && index > 0; index--)
        end = strchr(end + 1, '\n');
    return end && index == 0 && end[1] ? end + 1 : NULL;
}

int checkers_puzzle_count(void)
{
    int count = 0;
    for (const char *line = line_at(0); line && (line = strchr(line, '\n')); line++)
        count++;
    return count;
}

bool checkers_puzzle_at(int index_from_zero, CheckersPuzzle *puzzle)
{
    const char *at = line_at(index_from_zero);
    if (!at)
        return false;
    char fen[CHECKERS_FEN_SIZE];
    int length = (int)strcspn(at, "\t");
    snprintf(fen, sizeof fen, "%.*s", length, at);
    *puzzle = (CheckersPuzzle){.grade = (CheckersGrade)(at[length + 1] - '0')};
    if (!checkers_fen_parse(fen, &puzzle->position, NULL))
        return false;
    CheckersLine *line = &puzzle->solution;
    CheckersPosition position = puzzle->position;
    at += length + 2; /* past the tab and the grade */
    while (line->length < CHECKERS_LONGEST_LINE &&
           next_listed_move(&at, &position, &line->moves[line->length]))
        position = checkers_after(&position, &line->moves[line->length++]);
    return line->length > 0;
}
