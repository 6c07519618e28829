#include "apps/cli/hub/protocol.h"

#include "base/error.h"
#include "checkers/engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t";

/* Ends the word at `text` on the first of `stops`, and returns what follows that. */
static char *cut(char *text, const char *stops, char *stopped_by)
{
    char *end = text + strcspn(text, stops);
    *stopped_by = *end;
    if (*end)
        *end++ = '\0';
    return end;
}

bool hub_split(char *text, HubLine *line)
{
    char stop = '\0';
    text += strspn(text, SPACES);
    *line = (HubLine){.command = text};
    text = cut(text, SPACES, &stop);
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        char *name = text;
        text = cut(text, " \t=", &stop);
        char *value = name + strlen(name);
        if (stop == '=') {
            bool quoted = *text == '"';
            value = text + quoted;
            text = cut(value, quoted ? "\"" : SPACES, &stop);
            if (quoted && stop != '"')
                return false;
        }
        if (line->count < HUB_MAX_ARGUMENTS) {
            line->arguments[line->count].name = name;
            line->arguments[line->count++].value = value;
        }
    }
    return true;
}

char *hub_argument(const HubLine *line, const char *name)
{
    for (int i = 0; i < line->count; i++)
        if (strcmp(line->arguments[i].name, name) == 0)
            return line->arguments[i].value;
    return NULL;
}

/* Indexed by side, plus two for a king. */
static const char PIECE_LETTERS[] = "bwBW";

bool hub_send_error(const char *format, ...)
{
    char message[2 * CHECKERS_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* The protocol has no escapes. */
    for (char *c = message; *c; c++)
        if (*c == '"' || (unsigned char)*c < ' ')
            *c = '\'';
    printf("error message=\"%s\"\n", message);
    return false;
}

HubPosition hub_position_text(const DraughtsPosition *position)
{
    HubPosition written = {{position->turn == CHECKERS_RED ? 'B' : 'W'}};
    memset(written.text + 1, 'e', (size_t)draughts_square_count(position->variant));
    for (int side = CHECKERS_RED; side <= CHECKERS_WHITE; side++)
        DRAUGHTS_FOR_EACH_SQUARE (square, position->pieces[side])
            written.text[square] =
                PIECE_LETTERS[side + 2 * draughts_contains(position->kings, square)];
    return written;
}

bool hub_position_parse(DraughtsVariant variant, const char *text, DraughtsPosition *position,
                        CheckersError *error)
{
    int squares = draughts_square_count(variant);
    if ((text[0] != 'B' && text[0] != 'W') || strlen(text) != (size_t)squares + 1)
        return checkers_fail(
            error, "it must be B or W for the side to move, then a letter for each of %d squares",
            squares);
    *position = (DraughtsPosition){.turn = text[0] == 'B' ? CHECKERS_RED : CHECKERS_WHITE,
                                   .variant = variant};
    for (int square = 1; square <= squares; square++) {
        const char *letter = strchr(PIECE_LETTERS, text[square]);
        if (letter) {
            position->pieces[(letter - PIECE_LETTERS) % 2] |= draughts_only(square);
            position->kings |= letter - PIECE_LETTERS >= 2 ? draughts_only(square) : 0;
        } else if (text[square] != 'e') {
            return checkers_fail(error, "square %s is not b, w, B, W or e",
                                 draughts_square_name(variant, square).text);
        }
    }
    return draughts_position_check(position, error);
}

HubMove hub_move_text(const DraughtsMove *move)
{
    DraughtsVariant variant = move->variant;
    HubMove written;
    int length = sprintf(
        written.text, "%s%c%s", draughts_square_name(variant, draughts_move_from(move)).text,
        move->captured ? 'x' : '-', draughts_square_name(variant, draughts_move_to(move)).text);
    DRAUGHTS_FOR_EACH_SQUARE (square, move->captured)
        length += sprintf(written.text + length, "x%s", draughts_square_name(variant, square).text);
    return written;
}

/* Reads the ends and the captured squares into a move that has no real path. */
static bool read_capture(DraughtsVariant variant, const char *text, DraughtsMove *capture)
{
    for (;; text++) {
        char name[DRAUGHTS_MOVE_TEXT_SIZE];
        int length = (int)strcspn(text, "x");
        int square = 0;
        if (snprintf(name, sizeof name, "%.*s", length, text) >= (int)sizeof name ||
            !draughts_square_parse(variant, name, &square, NULL))
            return false;
        if (capture->length < 2)
            capture->path[capture->length++] = (uint8_t)square;
        else
            capture->captured |= draughts_only(square);
        text += length;
        if (!*text)
            return capture->captured != 0;
    }
}

bool hub_move_parse(const DraughtsPosition *position, const char *text, DraughtsMove *move,
                    CheckersError *error)
{
    DraughtsVariant variant = position->variant;
    DraughtsMove capture = {0};
    if (!read_capture(variant, text, &capture))
        return draughts_move_parse(position, text, move, error);
    DraughtsMoveList legal;
    draughts_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        *move = legal.moves[i];
        if (move->captured == capture.captured && draughts_move_from(move) == capture.path[0] &&
            draughts_move_to(move) == capture.path[1])
            return true;
    }
    return checkers_fail(
        error,
        "no whole jump goes from %s to %s and takes just those pieces (a capture is from, "
        "to, then the captured squares)",
        draughts_square_name(variant, capture.path[0]).text,
        draughts_square_name(variant, capture.path[1]).text);
}

/* Scan's scale, which pydraughts expects: a win in n plies is SCAN_WIN - n, and all that is not yet
 * seen to its end is below SCAN_SEEN. */
enum { SCAN_WIN = 10000, SCAN_SEEN = 9000, SCAN_KNOWN_WIN = 8000 };
enum { KNOWN_WIN_SPREAD = CHECKERS_SCORE_KNOWN_WIN / 4 };

static const char *const NAMES[HUB_DIALECTS] = {"standard", "pydraughts"};

const char *hub_dialect_name(HubDialect dialect)
{
    return NAMES[dialect];
}

bool hub_dialect_parse(const char *name, HubDialect *dialect)
{
    for (HubDialect candidate = 0; candidate < HUB_DIALECTS; candidate++) {
        if (strcasecmp(name, NAMES[candidate]) == 0) {
            *dialect = candidate;
            return true;
        }
    }
    return false;
}

static DraughtsSquares turned(DraughtsSquares set)
{
    DraughtsSquares result = 0;
    DRAUGHTS_FOR_EACH_SQUARE (square, set)
        result |= draughts_only(draughts_square_count(DRAUGHTS_ENGLISH) + 1 - square);
    return result;
}

/* pydraughts calls the first mover White and puts it on the high squares, yet numbers its moves in
 * the English way. */
DraughtsPosition hub_dialect_position(HubDialect dialect, const DraughtsPosition *read)
{
    if (dialect != HUB_PYDRAUGHTS || read->variant != DRAUGHTS_ENGLISH)
        return *read;
    return (DraughtsPosition){.pieces = {[CHECKERS_RED] = turned(read->pieces[CHECKERS_WHITE]),
                                         [CHECKERS_WHITE] = turned(read->pieces[CHECKERS_RED])},
                              .kings = turned(read->kings),
                              .turn = checkers_opponent(read->turn)};
}

static int lead_on_scans_scale(int lead)
{
    int past_known = lead - CHECKERS_SCORE_KNOWN_WIN;
    if (past_known > KNOWN_WIN_SPREAD)
        return SCAN_WIN - (CHECKERS_SCORE_WIN - lead);
    if (past_known >= -KNOWN_WIN_SPREAD)
        return SCAN_KNOWN_WIN + past_known * (SCAN_SEEN - SCAN_KNOWN_WIN) / KNOWN_WIN_SPREAD;
    return lead;
}

double hub_dialect_score(HubDialect dialect, int score)
{
    if (dialect == HUB_PYDRAUGHTS)
        score = (score < 0 ? -1 : 1) * lead_on_scans_scale(abs(score));
    return (double)score / CHECKERS_SCORE_MAN;
}
