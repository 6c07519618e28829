#include "core/pdn/notation.h"

#include "base/error.h"
#include "core/notation/move_text.h"
#include "core/notation/scanner.h"

#include <stdio.h>

/* Past the limit, so that a text that is cut short here is still refused as too long. */
enum { NUMBERED_SIZE = DRAUGHTS_MAX_NOTATION + 8 };

bool draughts_pdn_has_foreign_letters(DraughtsVariant variant, const PdnToken *token)
{
    return token->kind == PDN_MOVE && token->squares.lettered &&
           !takes_lettered_squares(draughts_rules(variant));
}

bool draughts_pdn_is_readable_move(DraughtsVariant variant, const PdnToken *token)
{
    return token->kind == PDN_MOVE &&
           !(token->squares.file && draughts_pdn_has_foreign_letters(variant, token));
}

/* In a FEN, the letter after a colon names a side or a counter. */
static bool is_at_lettered_square(const char *text, const char *at)
{
    if (ascii_upper(*at) < 'A' || ascii_upper(*at) > 'J' || at[1] < '1' || at[1] > '9')
        return false;
    while (at > text && at[-1] == ' ')
        at--;
    return at == text || at[-1] != ':';
}

/* Copies a text with a number for each lettered square, which is never the longer. */
static bool number_squares(PdnBoard board, const char *text, char *copy, CheckersError *error)
{
    int size = draughts_board_size(board.variant);
    char *end = copy + NUMBERED_SIZE - sizeof "50";
    for (const char *at = text; *at && copy < end;) {
        if (!is_at_lettered_square(text, at)) {
            *copy++ = *at++;
            continue;
        }
        int file = ascii_upper(*at) - 'A';
        int digits = at[2] >= '0' && at[2] <= '9' ? 2 : 1;
        int rank = digits == 2 ? 10 * (at[1] - '0') + at[2] - '0' : at[1] - '0';
        int square = board.seat == CHECKERS_WHITE
                         ? draughts_square_at(board.variant, size - rank, file)
                         : draughts_square_at(board.variant, rank - 1, size - 1 - file);
        if (!square)
            return checkers_fail(error, "there is no square %.*s in %s", 1 + digits, at,
                                 draughts_rules(board.variant)->title);
        copy = stpcpy(copy, draughts_square_name(board.variant, square).text);
        at += 1 + digits;
    }
    *copy = '\0';
    return true;
}

bool draughts_pdn_fen_has_foreign_letters(DraughtsVariant variant, const char *fen)
{
    for (const char *at = fen; *at && !takes_lettered_squares(draughts_rules(variant)); at++)
        if (is_at_lettered_square(fen, at))
            return true;
    return false;
}

bool draughts_pdn_read_fen(PdnBoard board, const char *fen, DraughtsPosition *position,
                           CheckersError *error)
{
    char numbered[NUMBERED_SIZE];
    if (!draughts_pdn_fen_has_foreign_letters(board.variant, fen))
        return draughts_fen_parse(board.variant, fen, position, error);
    return number_squares(board, fen, numbered, error) &&
           draughts_fen_parse(board.variant, numbered, position, error);
}

/* Any square of the file stands in for the start. */
static bool read_short_move(DraughtsVariant variant, const PdnSquares *squares,
                            DraughtsMove *written, CheckersError *error)
{
    DraughtsSquares file = 0;
    for (int row = 0; row < draughts_board_size(variant); row++)
        file |= draughts_only(draughts_square_at(variant, row, squares->file - 'a'));
    if (!file)
        return checkers_fail(error, "there is no file %c", squares->file);
    char text[NUMBERED_SIZE];
    snprintf(text, sizeof text, "%s-%s", draughts_square_name(variant, draughts_first(file)).text,
             squares->text);
    bool read = draughts_read_path(variant, text, written, error);
    written->captured = file;
    return read;
}

static bool read_token(PdnBoard board, const PdnToken *token, DraughtsMove *written,
                       CheckersError *error)
{
    char numbered[NUMBERED_SIZE];
    if (token->squares.file)
        return read_short_move(board.variant, &token->squares, written, error);
    if (!draughts_pdn_has_foreign_letters(board.variant, token))
        return draughts_read_path(board.variant, token->squares.text, written, error);
    return number_squares(board, token->squares.text, numbered, error) &&
           draughts_read_path(board.variant, numbered, written, error);
}

/* No reply can start where a capture has just landed, so such a move must be its next hop. */
static bool accept_hop(PdnLexer *lexer, PdnBoard board, DraughtsMove *written)
{
    PdnLexer ahead = *lexer;
    DraughtsMove hop = {0};
    draughts_pdn_lex_next(&ahead);
    if (ahead.token.kind != PDN_MOVE || ahead.token.squares.file ||
        !read_token(board, &ahead.token, &hop, NULL) ||
        draughts_move_from(&hop) != draughts_move_to(written) ||
        written->length + hop.length - 1 > DRAUGHTS_MAX_PATH)
        return false;
    for (int i = 1; i < hop.length; i++)
        written->path[written->length++] = hop.path[i];
    *lexer = ahead;
    return true;
}

bool draughts_pdn_read_move(PdnLexer *lexer, PdnBoard board, const DraughtsPosition *position,
                            DraughtsMove *written, CheckersError *error)
{
    if (!read_token(board, &lexer->token, written, error))
        return false;
    if (draughts_must_capture(position))
        while (accept_hop(lexer, board, written))
            continue;
    return true;
}

typedef struct {
    const DraughtsPosition *position;
    const DraughtsMove *written;
    DraughtsMoveList *routes;
} RouteSearch;

static void add_if_same_victims(void *context, const DraughtsMove *move)
{
    const RouteSearch *search = context;
    const DraughtsMove *written = search->written;
    if (move->length != written->length || draughts_move_from(move) != draughts_move_from(written))
        return;
    for (int hop = 1; hop < move->length; hop++)
        if (draughts_move_jumped(search->position->variant, move, hop) != written->path[hop])
            return;
    draughts_add_route(search->position, move, search->routes);
}

static void add_if_from_file(void *context, const DraughtsMove *move)
{
    const RouteSearch *search = context;
    const DraughtsMove *written = search->written;
    bool same_path = move->length == written->length &&
                     memcmp(move->path + 1, written->path + 1, move->length - 1U) == 0;
    bool same_end = written->length == 2 && draughts_move_to(move) == draughts_move_to(written);
    if (draughts_contains(written->captured, draughts_move_from(move)) && (same_path || same_end))
        draughts_add_route(search->position, move, search->routes);
}

int draughts_pdn_routes(const DraughtsPosition *position, const DraughtsMove *written,
                        DraughtsMoveList *routes)
{
    RouteSearch search = {position, written, routes};
    routes->count = 0;
    if (written->captured)
        draughts_each_path(position, add_if_from_file, &search);
    else if (!draughts_routes(position, written, routes) &&
             draughts_rules(position->variant)->pdn.victims_form)
        draughts_each_path(position, add_if_same_victims, &search);
    return routes->count;
}
