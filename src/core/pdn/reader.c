/* Where one game ends and the next begins, and what each token does to a game. */
#include "checkers/pdn.h"

#include "base/error.h"
#include "checkers/notation.h"
#include "core/pdn/lexer.h"
#include "core/pdn/replay.h"
#include "core/pdn/tags.h"

#include <stdlib.h>

enum { QUOTED_LENGTH = 32 };

struct CheckersPdnReader {
    PdnLexer lexer;
    PdnReplay replay;
    PdnTags tags;
    CheckersPdnRecord record;
    CheckersGame *game;
    CheckersError error, warning;
};

CheckersPdnReader *checkers_pdn_open(const char *text, size_t size, CheckersError *error)
{
    if (!text && size) {
        checkers_fail(error, "there is no text");
        return NULL;
    }
    if (size > CHECKERS_PDN_MAX_BYTES) {
        checkers_fail(error, "it is larger than %d bytes", CHECKERS_PDN_MAX_BYTES);
        return NULL;
    }
    CheckersPdnReader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        checkers_fail(error, "out of memory");
        return NULL;
    }
    reader->lexer = checkers_pdn_lex_begin(size ? (PdnSpan){text, text + size} : span_of(""));
    return reader;
}

void checkers_pdn_close(CheckersPdnReader *reader)
{
    if (!reader)
        return;
    checkers_game_free(reader->game);
    checkers_pdn_replay_free(&reader->replay);
    free(reader);
}

static int quoted_length(PdnSpan text)
{
    return span_length(text) < QUOTED_LENGTH ? span_length(text) : QUOTED_LENGTH;
}

/* Only the first fault counts; the rest of a bad game is read just to find its end. */
static void refuse(CheckersPdnReader *reader, int line, const char *cause)
{
    if (reader->record.error)
        return;
    checkers_fail(&reader->error, "line %d: %s", line, cause);
    reader->record.error = reader->error.message;
}

static void refuse_token(CheckersPdnReader *reader, const char *verdict, const char *cause)
{
    const PdnToken *token = &reader->lexer.token;
    CheckersError fault;
    checkers_fail(&fault, "%s \"%.*s\": %s", verdict, quoted_length(token->text), token->text.at,
                  cause);
    refuse(reader, token->line, fault.message);
}

static void pass_over_word(CheckersPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    if (reader->record.warning)
        return;
    checkers_fail(&reader->warning, "line %d: passed over \"%.*s\"", token->line,
                  quoted_length(token->text), token->text.at);
    reader->record.warning = reader->warning.message;
}

static bool is_tag(const PdnToken *token)
{
    return token->kind == PDN_TAG || token->kind == PDN_BROKEN_TAG;
}

/* A game needs no tags, but a title like "10-12 May" is not one. */
static bool at_game(const PdnLexer *lexer)
{
    const PdnToken *token = &lexer->token;
    if (token->kind != PDN_MOVE)
        return is_tag(token) || token->kind == PDN_SETUP ||
               (token->kind == PDN_GARBLED && token->after_number);
    PdnLexer ahead = *lexer;
    checkers_pdn_lex_next(&ahead);
    return token->after_number || ahead.token.kind == PDN_MOVE || ahead.token.kind == PDN_RESULT;
}

static bool find_game(PdnLexer *lexer)
{
    while (lexer->token.kind != PDN_END && !at_game(lexer)) {
        if (lexer->token.kind == PDN_RESULT)
            checkers_pdn_lex_next(lexer);
        else
            checkers_pdn_lex_past_prose(lexer);
    }
    return lexer->token.kind != PDN_END;
}

static bool set_up(PdnReplay *replay, const char *fen, CheckersError *error)
{
    CheckersPosition start;
    CheckersError cause;
    if (!checkers_fen_parse(fen, &start, &cause))
        return checkers_fail(error, "bad FEN: %s", cause.message);
    checkers_pdn_replay_begin(replay, &start);
    return true;
}

static bool read_tag(CheckersPdnReader *reader, CheckersError *error)
{
    const PdnToken *tag = &reader->lexer.token;
    if (tag->kind == PDN_BROKEN_TAG)
        return checkers_fail(error, "the tag %.*s does not end with \"] within %d bytes",
                             quoted_length(tag->name), tag->name.at, CHECKERS_PDN_MAX_VALUE);
    const char *value = checkers_pdn_tags_add(&reader->tags, tag->name, tag->value, error);
    if (!value)
        return false;
    if (span_is(tag->name, "FEN") && *value)
        return set_up(&reader->replay, value, error);
    if (span_is(tag->name, "Result")) {
        PdnSpan result = span_of(value);
        checkers_pdn_lex_result(&result, &reader->record.outcome);
    }
    if (!span_is(tag->name, "GameType") || checkers_pdn_check_game_type(value, error))
        return true;
    reader->record.error = NULL; /* the variant explains any earlier fault, such as its FEN */
    return false;
}

/* Problems may follow one another with neither moves nor a result between them. */
static bool at_next_header(const PdnTags *tags, const PdnToken *tag)
{
    bool has_position = checkers_pdn_tags_have(tags, span_of("FEN"));
    if (checkers_pdn_tags_have(tags, tag->name))
        return has_position || tag->after_empty_line;
    return has_position && tag->after_empty_line && span_is(tag->name, "Event");
}

static void read_header(CheckersPdnReader *reader)
{
    for (const PdnToken *token = &reader->lexer.token;; checkers_pdn_lex_next(&reader->lexer)) {
        CheckersError fault;
        if (token->kind == PDN_WORD)
            pass_over_word(reader);
        else if (!is_tag(token) || at_next_header(&reader->tags, token))
            return;
        else if (!read_tag(reader, &fault))
            refuse(reader, token->line, fault.message);
    }
}

static void read_main_line_token(CheckersPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    CheckersError fault;
    if (token->kind == PDN_WORD)
        pass_over_word(reader);
    else if (token->kind == PDN_CLOSE_VARIATION)
        refuse(reader, token->line, "\")\" closes no variation");
    else if (token->kind == PDN_SETUP)
        refuse(reader, token->line, "a position can be set up only by a FEN tag");
    else if (token->kind != PDN_MOVE)
        refuse_token(reader, "cannot read", "a move is like 11-15 or 9x18x27");
    else if (!checkers_pdn_replay_add(&reader->replay, &token->squares, token->line, &fault))
        refuse_token(reader, "cannot play", fault.message);
}

static void read_moves(CheckersPdnReader *reader)
{
    const PdnToken *token = &reader->lexer.token;
    int depth = 0;
    int variation_line = 0;
    for (; token->kind != PDN_END && !is_tag(token); checkers_pdn_lex_next(&reader->lexer)) {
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
        } else if (!reader->record.error) {
            read_main_line_token(reader);
        }
    }
    if (depth)
        refuse(reader, variation_line, "a variation is not closed");
}

static void build_game(CheckersPdnReader *reader)
{
    CheckersPdnRecord *record = &reader->record;
    record->game = reader->game = checkers_pdn_replay_game(&reader->replay);
    if (!record->game) {
        refuse(reader, record->line, "out of memory");
        return;
    }
    if (record->outcome == CHECKERS_IN_PLAY)
        record->outcome = checkers_game_result(record->game).outcome;
    /* This doubt outranks a stray word, because the last position may be wrong. */
    if (reader->replay.reading_count > 1) {
        checkers_fail(&reader->warning, "line %d: no later move settles a capture's route",
                      reader->replay.readings[0].last_choice_line);
        record->warning = reader->warning.message;
    }
}

const CheckersPdnRecord *checkers_pdn_next(CheckersPdnReader *reader)
{
    checkers_game_free(reader->game);
    reader->game = NULL;
    if (!find_game(&reader->lexer))
        return NULL;
    CheckersPdnRecord *record = &reader->record;
    *record = (CheckersPdnRecord){
        .number = record->number + 1, .line = reader->lexer.token.line, .tags = reader->tags.list};
    CheckersPosition start = checkers_start_position();
    checkers_pdn_replay_begin(&reader->replay, &start);
    reader->tags.count = 0;
    read_header(reader);
    record->tag_count = reader->tags.count;
    read_moves(reader);
    if (!record->error)
        build_game(reader);
    if (record->error)
        record->warning = NULL;
    return record;
}
