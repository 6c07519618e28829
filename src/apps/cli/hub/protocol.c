#include "apps/cli/hub/protocol.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

HubPosition hub_position_text(const CheckersPosition *position)
{
    HubPosition written = {{position->turn == CHECKERS_RED ? 'B' : 'W'}};
    memset(written.text + 1, 'e', CHECKERS_SQUARES);
    for (int side = CHECKERS_RED; side <= CHECKERS_WHITE; side++)
        CHECKERS_FOR_EACH_SQUARE (square, position->pieces[side])
            written.text[square] =
                PIECE_LETTERS[side + 2 * checkers_contains(position->kings, square)];
    return written;
}

bool hub_position_parse(const char *text, CheckersPosition *position, CheckersError *error)
{
    if ((text[0] != 'B' && text[0] != 'W') || strlen(text) != CHECKERS_SQUARES + 1) {
        snprintf(error->message, sizeof error->message,
                 "it must be B or W for the side to move, then a letter for each of 32 squares");
        return false;
    }
    *position = (CheckersPosition){.turn = text[0] == 'B' ? CHECKERS_RED : CHECKERS_WHITE};
    for (int square = 1; square <= CHECKERS_SQUARES; square++) {
        const char *letter = strchr(PIECE_LETTERS, text[square]);
        if (letter) {
            position->pieces[(letter - PIECE_LETTERS) % 2] |= checkers_only(square);
            position->kings |= letter - PIECE_LETTERS >= 2 ? checkers_only(square) : 0;
        } else if (text[square] != 'e') {
            snprintf(error->message, sizeof error->message, "square %d is not b, w, B, W or e",
                     square);
            return false;
        }
    }
    return checkers_position_check(position, error);
}

HubMove hub_move_text(const CheckersMove *move)
{
    HubMove written;
    int length = sprintf(written.text, "%d%c%d", checkers_move_from(move),
                         move->captured ? 'x' : '-', checkers_move_to(move));
    CHECKERS_FOR_EACH_SQUARE (square, move->captured)
        length += sprintf(written.text + length, "x%d", square);
    return written;
}

/* Reads the ends and the captured squares into a move that has no real path. */
static bool read_capture(const char *text, CheckersMove *capture)
{
    for (char *end = NULL;; text = end + 1) {
        long square = strtol(text, &end, 10);
        if (square < 1 || square > CHECKERS_SQUARES || (*end && *end != 'x'))
            return false;
        if (capture->length < 2)
            capture->path[capture->length++] = (uint8_t)square;
        else
            capture->captured |= checkers_only((int)square);
        if (!*end)
            return capture->captured != 0;
    }
}

bool hub_move_parse(const CheckersPosition *position, const char *text, CheckersMove *move,
                    CheckersError *error)
{
    CheckersMove capture = {0};
    if (!read_capture(text, &capture))
        return checkers_move_parse(position, text, move, error);
    CheckersMoveList legal;
    checkers_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        *move = legal.moves[i];
        if (move->captured == capture.captured && checkers_move_from(move) == capture.path[0] &&
            checkers_move_to(move) == capture.path[1])
            return true;
    }
    snprintf(error->message, sizeof error->message,
             "no whole jump goes from %d to %d and takes just those pieces (a capture is from, "
             "to, then the captured squares)",
             capture.path[0], capture.path[1]);
    return false;
}
