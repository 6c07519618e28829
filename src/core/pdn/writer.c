/* Writing a game's moves and notes. */
#include "draughts/pdn.h"

#include "base/error.h"
#include "core/notation/move_text.h"
#include "core/pdn/plain_text.h"
#include "core/pdn/span.h"
#include "core/pdn/write_header.h"

#include <stdio.h>
#include <stdlib.h>

enum { LINE_WIDTH = 79, MAX_NAG = 255, NUMBER_SIZE = 24 };

typedef struct {
    const DraughtsPosition *position;
    DraughtsMove move;
    bool found;
} FirstPath;

static void keep_first_path(void *context, const DraughtsMove *move)
{
    FirstPath *first = context;
    if (!first->found && draughts_move_same_result(first->position, move, &first->move))
        *first = (FirstPath){first->position, *move, true};
}

/* A capture by its ends, if they leave no doubt. If not, by the first path to its result, which
 * is the standard's: on a straight run it lands just behind each piece. */
static DraughtsMove shortest_form(const DraughtsPosition *position, const DraughtsMove *move)
{
    DraughtsMove ends = {.captured = move->captured,
                         .length = 2,
                         .path = {move->path[0], (uint8_t)draughts_move_to(move)}};
    DraughtsMoveList routes;
    if (draughts_routes(position, &ends, &routes) == 1 &&
        draughts_move_same_result(position, &routes.moves[0], move))
        return ends;
    FirstPath first = {position, *move, false};
    if (!draughts_rules(position->variant)->whole_paths)
        draughts_each_path(position, keep_first_path, &first);
    return first.move;
}

static void write_move(PdnPage *page, const DraughtsPosition *position, const DraughtsMove *move,
                       bool compact)
{
    const DraughtsRules *rules = draughts_rules(position->variant);
    DraughtsMove form = rules->whole_paths && !compact ? *move : shortest_form(position, move);
    form.variant = (uint8_t)position->variant; /* a variation may be built by hand */
    DraughtsMoveText written = checkers_move_text(&form);
    for (char *letter = written.text; *letter; letter++)
        if (*letter == 'x')
            *letter = rules->pdn.capture_sign;
    draughts_pdn_page_add(page, written.text);
}

/* `turn` counts plies from 0 as if the usual side had begun. A reply is numbered on request. */
static void write_numbered(PdnPage *page, const DraughtsPosition *position,
                           const DraughtsMove *move, int turn, bool number_reply)
{
    if (turn % 2 == 0 || number_reply) {
        char number[NUMBER_SIZE];
        snprintf(number, sizeof number, "%d%s ", turn / 2 + 1, turn % 2 ? "..." : ".");
        draughts_pdn_page_add(page, number);
    }
    write_move(page, position, move, false);
}

/* PDN has no escapes in comments, so braces become parentheses. */
static void write_comment(PdnPage *page, const char *comment)
{
    draughts_pdn_page_gap(page);
    draughts_pdn_page_add(page, "{");
    bool begun = false;
    bool space_due = false;
    char *text = draughts_pdn_plain_text(span_of(comment));
    page->out_of_memory |= !text;
    for (const char *at = text; at && *at; at++) {
        const char character[] = {*at, '\0'};
        if (*character == ' ') {
            space_due = begun;
            continue;
        }
        /* At the start of a line, some readers take these for a tag or a line to skip. */
        if (space_due && strchr("[%", *character))
            draughts_pdn_page_add(page, " ");
        else if (space_due)
            draughts_pdn_page_gap(page);
        draughts_pdn_page_add(page, *character == '{' ? "(" : *character == '}' ? ")" : character);
        begun = true;
        space_due = false;
    }
    free(text);
    draughts_pdn_page_add(page, "}");
}

static bool write_variation(PdnPage *page, const DraughtsPdnNote *note, DraughtsPosition position,
                            int turn)
{
    for (int i = 0; i < note->variation_length; i++) {
        if (!draughts_move_is_legal(&position, &note->variation[i]))
            return false;
        draughts_pdn_page_gap(page);
        draughts_pdn_page_add(page, i == 0 ? "(" : "");
        write_numbered(page, &position, &note->variation[i], turn + i, i == 0);
        draughts_pdn_page_add(page, i == note->variation_length - 1 ? ")" : "");
        position = draughts_after(&position, &note->variation[i]);
    }
    return true;
}

static bool write_in_full(PdnPage *page, const DraughtsGame *game,
                          const DraughtsPdnOptions *options, CheckersError *error)
{
    const DraughtsPosition *start = draughts_game_position_at(game, 0);
    int turn = start->turn != draughts_rules(start->variant)->first;
    bool interrupted = true;
    draughts_pdn_page_end_line(page);
    for (int ply = 0; ply < draughts_game_plies(game); ply++, turn++) {
        DraughtsPdnNote note =
            ply < options->note_count ? options->notes[ply] : (DraughtsPdnNote){0};
        if (note.nag < 0 || note.nag > MAX_NAG)
            return checkers_fail(error, "note %d: there is no NAG %d", ply, note.nag);
        draughts_pdn_page_gap(page);
        const DraughtsPosition *position = draughts_game_position_at(game, ply);
        write_numbered(page, position, draughts_game_move_at(game, ply), turn, interrupted);
        if (note.nag) {
            char nag[NUMBER_SIZE];
            snprintf(nag, sizeof nag, " $%d", note.nag);
            draughts_pdn_page_add(page, nag);
        }
        bool has_comment = note.comment && *note.comment;
        if (has_comment)
            write_comment(page, note.comment);
        if (!write_variation(page, &note, *position, turn))
            return checkers_fail(error, "note %d: its variation has an illegal move", ply);
        interrupted = has_comment || note.variation_length > 0;
    }
    /* PDN 3.0 ends every game with a star, and leaves the result to its tag. */
    draughts_pdn_page_gap(page);
    draughts_pdn_page_add(page, "*");
    draughts_pdn_page_end_line(page);
    return true;
}

static void write_compactly(PdnPage *page, const DraughtsGame *game)
{
    for (int ply = 0; ply < draughts_game_plies(game); ply++) {
        draughts_pdn_page_gap(page);
        write_move(page, draughts_game_position_at(game, ply), draughts_game_move_at(game, ply),
                   true);
    }
}

char *draughts_pdn_write(const DraughtsGame *game, const DraughtsPdnOptions *options,
                         CheckersError *error)
{
    static const DraughtsPdnOptions defaults = {0};
    options = options ? options : &defaults;
    PdnPage page = {.width = options->compact ? 0 : LINE_WIDTH};
    bool written = draughts_pdn_write_header(&page, game, options, error);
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
