/* Reading games token by token, from a text that need not mark them off by tags or results. */
#include "draughts/pdn.h"

#include "base/error.h"
#include "base/minmax.h"
#include "core/pdn/annotations.h"
#include "core/pdn/lexer.h"
#include "core/pdn/replay.h"
#include "core/pdn/tags.h"

#include <stdlib.h>

enum { QUOTED_LENGTH = 32, LONGEST_HEADING = 3 /* lines */ };

/* A game's FEN is read only after its last tag, since any of them may name the rule set. */
typedef struct {
    const char *fen;
    int fen_line;     /* 0 if an earlier fault outranks any in the FEN */
    bool has_letters; /* on a board that its players number */
    bool white_first; /* in the lettered form of a rule set that has one */
} Header;

struct DraughtsPdnReader {
    const char *text;
    DraughtsVariant variant;
    bool refuses_others;
    Header header;
    PdnBoard board;
    PdnLexer lexer, at_moves;
    PdnReplay replay;
    PdnTags tags;
    DraughtsPdnRecord record;
    DraughtsGame *game;
    CheckersError error, warning;
};

DraughtsPdnReader *draughts_pdn_open(const char *text, size_t size, DraughtsVariant variant,
                                     CheckersError *error)
{
    if (!draughts_rules(variant)) {
        checkers_fail(error, "there is no rule set number %d", (int)variant);
        return NULL;
    }
    if (!text && size) {
        checkers_fail(error, "there is no text");
        return NULL;
    }
    if (size > CHECKERS_PDN_MAX_BYTES) {
        checkers_fail(error, "it is larger than %d bytes", CHECKERS_PDN_MAX_BYTES);
        return NULL;
    }
    DraughtsPdnReader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        checkers_fail(error, "out of memory");
        return NULL;
    }
    reader->variant = variant;
    reader->text = size ? text : "";
    reader->lexer = draughts_pdn_lex_begin((PdnSpan){reader->text, reader->text + size});
    return reader;
}

void draughts_pdn_close(DraughtsPdnReader *reader)
{
    if (!reader)
        return;
    draughts_game_free(reader->game);
    draughts_pdn_replay_free(&reader->replay);
    free(reader);
}

void draughts_pdn_refuse_others(DraughtsPdnReader *reader)
{
    reader->refuses_others = true;
}

static int quoted_length(PdnSpan text)
{
    return min_int(span_length(text), QUOTED_LENGTH);
}

/* Only the first fault counts; the rest of a bad game is read just to find its end. */
static void refuse(DraughtsPdnReader *reader, int line, const char *cause)
{
    if (reader->record.error)
        return;
    checkers_fail(&reader->error, "line %d: %s", line, cause);
    reader->record.error = reader->error.message;
}

static void refuse_token(DraughtsPdnReader *reader, const char *verdict, const char *cause)
{
    const PdnToken *token = &reader->lexer.token;
    CheckersError fault;
    checkers_fail(&fault, "%s \"%.*s\": %s", verdict, quoted_length(token->text), token->text.at,
                  cause);
    refuse(reader, token->line, fault.message);
}

/* Only the first doubt is kept. */
static void warn(DraughtsPdnReader *reader, int line, const char *doubt)
{
    if (reader->record.warning)
        return;
    checkers_fail(&reader->warning, "line %d: %s", line, doubt);
    reader->record.warning = reader->warning.message;
}

static void pass_over_word(DraughtsPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    CheckersError doubt;
    checkers_fail(&doubt, "passed over \"%.*s\"", quoted_length(token->text), token->text.at);
    warn(reader, token->line, doubt.message);
}

static bool read_game_type(DraughtsPdnReader *reader, const char *tag, const char *value,
                           PdnGameType type, CheckersError *error)
{
    if (!type.said)
        return true;
    reader->record.has_game_type = true;
    if (type.known && (type.variant == reader->variant || !reader->refuses_others)) {
        reader->record.variant = type.variant;
        reader->header.white_first =
            type.white_first && draughts_rules(type.variant)->pdn.lettered_form;
        return true;
    }
    /* The game's kind explains any other fault. */
    reader->record.error = NULL;
    reader->header.fen_line = 0;
    return checkers_fail(error, "this is %s (%s %.40s), not %s", type.title, tag, value,
                         reader->refuses_others ? draughts_rules(reader->variant)->title
                                                : "a rule set that is played here");
}

static bool read_tag(DraughtsPdnReader *reader, CheckersError *error)
{
    const PdnToken *tag = &reader->lexer.token;
    if (tag->kind == PDN_BROKEN_TAG)
        return checkers_fail(error, "the tag %.*s does not end with \"] within %d bytes",
                             quoted_length(tag->name), tag->name.at, CHECKERS_PDN_MAX_VALUE);
    const char *value = draughts_pdn_tags_add(&reader->tags, tag->name, tag->value, error);
    if (!value)
        return false;
    if (span_is(tag->name, "FEN") && *value) {
        reader->header.fen = value;
        reader->header.fen_line = reader->record.error ? 0 : tag->line;
    }
    if (span_is(tag->name, "Result") || span_is(tag->name, "Risultato")) {
        PdnSpan result = span_of(value);
        draughts_pdn_lex_result(&result, &reader->record.outcome);
    }
    return !span_is(tag->name, "GameType") ||
           read_game_type(reader, "GameType", value, draughts_pdn_game_type(value), error);
}

/* Playing sites may name the rule set by this tag alone. */
static void read_variant_tag(DraughtsPdnReader *reader)
{
    const char *value = draughts_pdn_tag(&reader->record, "Variant");
    CheckersError fault;
    if (value && !reader->record.has_game_type &&
        !read_game_type(reader, "Variant", value, draughts_pdn_variant_name(value), &fault))
        refuse(reader, reader->record.line, fault.message);
}

/* A game needs no tags, but a title like "10-12 May" is not one. */
static bool at_game(const PdnLexer *lexer)
{
    const PdnToken *token = &lexer->token;
    if (token->kind != PDN_MOVE)
        return is_tag(token) || token->kind == PDN_SETUP ||
               (token->kind == PDN_GARBLED && token->after_number);
    PdnLexer ahead = *lexer;
    draughts_pdn_lex_next(&ahead);
    return token->after_number || ahead.token.kind == PDN_MOVE || ahead.token.kind == PDN_RESULT;
}

/* Passes over prose. False if no game is left. */
static bool find_game(PdnLexer *lexer)
{
    while (lexer->token.kind != PDN_END && !at_game(lexer)) {
        if (lexer->token.kind == PDN_RESULT)
            draughts_pdn_lex_next(lexer);
        else
            draughts_pdn_lex_past_prose(lexer);
    }
    return lexer->token.kind != PDN_END;
}

/* Whether a tag belongs to the next game, though no move has come since `tags`. Problems may follow
 * one another with neither moves nor a result between them. */
static bool at_next_header(const PdnTags *tags, const PdnToken *tag)
{
    bool has_position = draughts_pdn_tags_have(tags, span_of("FEN"));
    if (draughts_pdn_tags_have(tags, tag->name))
        return has_position || tag->after_empty_line;
    return has_position && tag->after_empty_line && span_is(tag->name, "Event");
}

/* Whether the numbers start again, here or under a heading, after so many moves. */
static bool at_next_moves(const PdnLexer *lexer, int moves)
{
    const PdnToken *token = &lexer->token;
    /* Some writers give the first reply a plain "1." too. */
    if (token->kind == PDN_MOVE)
        return token->opens_play && moves > !token->after_empty_line;
    if (!moves || !token->after_empty_line || token->after_number ||
        (token->kind != PDN_WORD && token->kind != PDN_GARBLED))
        return false;
    PdnLexer ahead = *lexer;
    for (int line = 0; line < LONGEST_HEADING && !at_game(&ahead); line++)
        draughts_pdn_lex_past_prose(&ahead);
    return ahead.token.kind == PDN_MOVE && ahead.token.opens_play;
}

static void read_header(DraughtsPdnReader *reader)
{
    for (const PdnToken *token = &reader->lexer.token;; draughts_pdn_lex_next(&reader->lexer)) {
        CheckersError fault;
        if (token->kind == PDN_WORD)
            pass_over_word(reader);
        else if (!is_tag(token) || at_next_header(&reader->tags, token))
            return;
        else if (!read_tag(reader, &fault))
            refuse(reader, token->line, fault.message);
    }
}

/* Letters may also mean that the game follows other rules. */
static void note_letters(DraughtsPdnReader *reader, int line)
{
    CheckersError doubt;
    reader->header.has_letters = true;
    if (reader->record.has_game_type || reader->record.warning)
        return;
    checkers_fail(&doubt, "squares like c3 are read as %s, since no tag names the rule set",
                  draughts_rules(reader->variant)->title);
    warn(reader, line, doubt.message);
}

static void set_up(DraughtsPdnReader *reader)
{
    Header *header = &reader->header;
    const PdnToken *next = &reader->lexer.token;
    DraughtsVariant variant = reader->record.variant;
    if (next->kind == PDN_MOVE && next->squares.lettered)
        header->white_first |= draughts_rules(variant)->pdn.lettered_form;
    DraughtsPosition start = draughts_start_position(variant);
    start.turn = header->white_first ? CHECKERS_WHITE : start.turn;
    CheckersError cause;
    if (header->fen_line && draughts_pdn_fen_has_foreign_letters(variant, header->fen))
        note_letters(reader, header->fen_line);
    if (header->fen_line && !draughts_pdn_read_fen(reader->board, header->fen, &start, &cause)) {
        CheckersError fault;
        checkers_fail(&fault, "bad FEN: %s", cause.message);
        reader->record.error = NULL; /* any other came after it */
        refuse(reader, header->fen_line, fault.message);
    }
    draughts_pdn_replay_begin(&reader->replay, &start);
}

static void read_move(DraughtsPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    DraughtsVariant variant = reader->record.variant;
    DraughtsMove written;
    CheckersError fault;
    if (draughts_pdn_has_foreign_letters(variant, token))
        note_letters(reader, token->line);
    if (!draughts_pdn_is_readable_move(variant, token))
        refuse_token(reader, "cannot read",
                     draughts_rules(variant)->lettered ? "a move is like c3-d4 or c3xe5xg7"
                                                       : "a move is like 11-15 or 9x18x27");
    else if (!draughts_pdn_read_move(&reader->lexer, reader->board,
                                     &reader->replay.readings[0].position, &written, &fault) ||
             !draughts_pdn_replay_add(&reader->replay, &written, token->line, &fault))
        refuse_token(reader, "cannot play", fault.message);
}

static bool can_play(const DraughtsPdnReader *reader, const DraughtsPosition *position)
{
    PdnLexer lexer = reader->lexer;
    DraughtsMove written;
    DraughtsMoveList routes;
    return draughts_pdn_is_readable_move(position->variant, &lexer.token) &&
           draughts_pdn_read_move(&lexer, reader->board, position, &written, NULL) &&
           draughts_pdn_routes(position, &written, &routes);
}

/* With neither tags nor numbers, only the rules can say whether an empty line parts two games. */
static bool at_next_bare_game(DraughtsPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    if (!token->after_empty_line || token->after_number || reader->record.tag_count ||
        reader->record.error || !reader->replay.plies || !can_play(reader, &reader->replay.start))
        return false;
    if (!can_play(reader, &reader->replay.readings[0].position))
        return true;
    warn(reader, token->line, "this could begin another game; if it does, put \"1.\" before it");
    return false;
}

static void read_main_line_token(DraughtsPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    if (token->kind == PDN_WORD)
        pass_over_word(reader);
    else if (token->kind == PDN_CLOSE_VARIATION)
        refuse(reader, token->line, "\")\" closes no variation");
    else if (token->kind == PDN_SETUP)
        refuse(reader, token->line, "a position can be set up only by a FEN tag");
    else
        read_move(reader);
}

static void read_moves(DraughtsPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    int depth = 0;
    int moves = 0;
    int variation_line = 0;
    for (; token->kind != PDN_END && !is_tag(token); draughts_pdn_lex_next(&reader->lexer)) {
        if (token->kind == PDN_ENDLESS_COMMENT) {
            refuse(reader, token->line, "a comment is not closed");
        } else if (token->kind == PDN_OPEN_VARIATION) {
            variation_line = depth++ ? variation_line : token->line;
        } else if (depth) {
            depth -= token->kind == PDN_CLOSE_VARIATION;
        } else if (token->kind == PDN_RESULT) {
            if (reader->record.outcome == CHECKERS_IN_PLAY)
                reader->record.outcome = token->outcome;
            return;
        } else if (at_next_moves(&reader->lexer, moves) || at_next_bare_game(reader)) {
            return;
        } else {
            moves += token->kind == PDN_MOVE;
            if (!reader->record.error)
                read_main_line_token(reader);
        }
    }
    if (depth)
        refuse(reader, variation_line, "a variation is not closed");
}

static void read_from_seat(DraughtsPdnReader *reader, CheckersSide seat)
{
    reader->board = (PdnBoard){reader->record.variant, seat};
    reader->lexer = reader->at_moves;
    set_up(reader);
    read_moves(reader);
}

/* Sites letter a numbered board from the first mover's seat, and books from White's. If the game
 * is bad both ways, the fault is that of the way that got further. */
static void read_body(DraughtsPdnReader *reader)
{
    DraughtsPdnRecord header = reader->record;
    CheckersSide seat = reader->header.fen ? CHECKERS_WHITE : draughts_rules(header.variant)->first;
    reader->at_moves = reader->lexer;
    read_from_seat(reader, seat);
    if (header.error || !reader->record.error || !reader->header.has_letters)
        return;
    CheckersError first_fault = reader->error;
    int first_plies = reader->replay.plies;
    reader->record = header;
    read_from_seat(reader, checkers_opponent(seat));
    if (reader->record.error && reader->replay.plies <= first_plies)
        reader->error = first_fault;
}

/* "1-0" is a win for the side that moves first from the usual start. */
static void settle_colours(DraughtsPdnReader *reader)
{
    CheckersOutcome *outcome = &reader->record.outcome;
    bool white_first = reader->header.white_first ||
                       draughts_rules(reader->record.variant)->first == CHECKERS_WHITE;
    if (white_first && (*outcome == CHECKERS_RED_WINS || *outcome == CHECKERS_WHITE_WINS))
        *outcome = *outcome == CHECKERS_RED_WINS ? CHECKERS_WHITE_WINS : CHECKERS_RED_WINS;
}

static void build_game(DraughtsPdnReader *reader)
{
    DraughtsPdnRecord *record = &reader->record;
    record->game = reader->game = draughts_pdn_replay_game(&reader->replay);
    if (!record->game) {
        refuse(reader, record->line, "out of memory");
        return;
    }
    if (record->outcome == CHECKERS_IN_PLAY)
        record->outcome = draughts_game_result(record->game).outcome;
    /* This doubt outranks a stray word, because the last position may be wrong. */
    if (reader->replay.reading_count > 1) {
        checkers_fail(&reader->warning, "line %d: no later move settles a capture's route",
                      reader->replay.readings[0].last_choice_line);
        record->warning = reader->warning.message;
    }
}

const DraughtsPdnRecord *draughts_pdn_next(DraughtsPdnReader *reader)
{
    draughts_game_free(reader->game);
    reader->game = NULL;
    if (!find_game(&reader->lexer))
        return NULL;
    DraughtsPdnRecord *record = &reader->record;
    *record = (DraughtsPdnRecord){.number = record->number + 1,
                                  .line = reader->lexer.token.line,
                                  .tags = reader->tags.list,
                                  .variant = reader->variant,
                                  .offset = (size_t)(reader->lexer.token.before.at - reader->text)};
    reader->header = (Header){0};
    reader->tags.count = 0;
    read_header(reader);
    record->tag_count = reader->tags.count;
    read_variant_tag(reader);
    read_body(reader);
    settle_colours(reader);
    if (!record->error)
        build_game(reader);
    if (record->error)
        record->warning = NULL;
    return record;
}

bool draughts_pdn_tree(const DraughtsPdnReader *reader, DraughtsTree *tree)
{
    if (!reader->game || !draughts_tree_of_game(tree, reader->game))
        return false;
    draughts_pdn_annotate(tree, reader->at_moves, reader->lexer.token.text.at, reader->board);
    return true;
}

int draughts_pdn_count_good(const char *text, size_t size, DraughtsVariant variant)
{
    DraughtsPdnReader *reader = draughts_pdn_open(text, size, variant, NULL);
    int good = 0;
    const DraughtsPdnRecord *record = NULL;
    for (int i = 0; reader && i < DRAUGHTS_PDN_GAMES_TRIED && (record = draughts_pdn_next(reader));
         i++)
        good += record->game && !record->has_game_type;
    draughts_pdn_close(reader);
    return good;
}
