/* Writing a game's moves and notes. */
#include "checkers/pdn.h"

#include "base/error.h"
#include "checkers/notation.h"
#include "core/pdn/plain_text.h"
#include "core/pdn/replay.h"
#include "core/pdn/span.h"
#include "core/pdn/write_header.h"

#include <stdio.h>
#include <stdlib.h>

enum { LINE_WIDTH = 79, MAX_NAG = 255, NUMBER_SIZE = 24 };

/* `turn` counts plies from 0 as if Red had begun. White's move is numbered only on request. */
static void write_numbered(PdnPage *page, const CheckersMove *move, int turn, bool number_white)
{
    if (turn % 2 == 0 || number_white) {
        char number[NUMBER_SIZE];
        snprintf(number, sizeof number, "%d%s ", turn / 2 + 1, turn % 2 ? "..." : ".");
        checkers_pdn_page_add(page, number);
    }
    checkers_pdn_page_add(page, checkers_move_text(move).text);
}

/* PDN has no escapes in comments, so braces become parentheses. */
static void write_comment(PdnPage *page, const char *comment)
{
    checkers_pdn_page_gap(page);
    checkers_pdn_page_add(page, "{");
    bool begun = false;
    bool space_due = false;
    char *text = checkers_pdn_plain_text(span_of(comment));
    page->out_of_memory |= !text;
    for (const char *at = text; at && *at; at++) {
        const char character[] = {*at, '\0'};
        if (*character == ' ') {
            space_due = begun;
            continue;
        }
        /* At the start of a line, some readers take these for a tag or a line to skip. */
        if (space_due && strchr("[%", *character))
            checkers_pdn_page_add(page, " ");
        else if (space_due)
            checkers_pdn_page_gap(page);
        checkers_pdn_page_add(page, *character == '{' ? "(" : *character == '}' ? ")" : character);
        begun = true;
        space_due = false;
    }
    free(text);
    checkers_pdn_page_add(page, "}");
}

static bool write_variation(PdnPage *page, const CheckersPdnNote *note, CheckersPosition position,
                            int turn)
{
    for (int i = 0; i < note->variation_length; i++) {
        if (!checkers_move_is_legal(&position, &note->variation[i]))
            return false;
        checkers_pdn_page_gap(page);
        checkers_pdn_page_add(page, i == 0 ? "(" : "");
        write_numbered(page, &note->variation[i], turn + i, i == 0);
        checkers_pdn_page_add(page, i == note->variation_length - 1 ? ")" : "");
        position = checkers_after(&position, &note->variation[i]);
    }
    return true;
}

static bool write_in_full(PdnPage *page, const CheckersGame *game,
                          const CheckersPdnOptions *options, CheckersError *error)
{
    int turn = checkers_game_position_at(game, 0)->turn == CHECKERS_WHITE;
    bool interrupted = true;
    checkers_pdn_page_end_line(page);
    for (int ply = 0; ply < checkers_game_plies(game); ply++, turn++) {
        CheckersPdnNote note =
            ply < options->note_count ? options->notes[ply] : (CheckersPdnNote){0};
        if (note.nag < 0 || note.nag > MAX_NAG)
            return checkers_fail(error, "note %d: there is no NAG %d", ply, note.nag);
        checkers_pdn_page_gap(page);
        write_numbered(page, checkers_game_move_at(game, ply), turn, interrupted);
        if (note.nag) {
            char nag[NUMBER_SIZE];
            snprintf(nag, sizeof nag, " $%d", note.nag);
            checkers_pdn_page_add(page, nag);
        }
        bool has_comment = note.comment && *note.comment;
        if (has_comment)
            write_comment(page, note.comment);
        if (!write_variation(page, &note, *checkers_game_position_at(game, ply), turn))
            return checkers_fail(error, "note %d: its variation has an illegal move", ply);
        interrupted = has_comment || note.variation_length > 0;
    }
    /* PDN 3.0 ends every game with a star, and leaves the result to its tag. */
    checkers_pdn_page_gap(page);
    checkers_pdn_page_add(page, "*");
    checkers_pdn_page_end_line(page);
    return true;
}

static void write_compactly(PdnPage *page, const CheckersGame *game)
{
    for (int ply = 0; ply < checkers_game_plies(game); ply++) {
        const CheckersMove *move = checkers_game_move_at(game, ply);
        CheckersMove ends = {.captured = move->captured,
                             .length = 2,
                             .path = {move->path[0], (uint8_t)checkers_move_to(move)}};
        CheckersMoveList routes;
        checkers_pdn_routes(checkers_game_position_at(game, ply), &ends, &routes);
        bool ends_suffice = routes.count == 1 && checkers_move_equal(&routes.moves[0], move);
        checkers_pdn_page_gap(page);
        checkers_pdn_page_add(page, checkers_move_text(ends_suffice ? &ends : move).text);
    }
}

char *checkers_pdn_write(const CheckersGame *game, const CheckersPdnOptions *options,
                         CheckersError *error)
{
    static const CheckersPdnOptions defaults = {0};
    options = options ? options : &defaults;
    PdnPage page = {.width = options->compact ? 0 : LINE_WIDTH};
    bool written = checkers_pdn_write_header(&page, game, options, error);
    if (written && options->compact)
        write_compactly(&page, game);
    else if (written)
        written = write_in_full(&page, game, options, error);
    if (written && page.out_of_memory)
        written = checkers_fail(error, "out of memory");
    if (written)
        return page.text;
    free(page.text);
    return NULL;
}
