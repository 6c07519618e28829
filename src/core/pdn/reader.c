/* Where one game ends and the next begins, and what each token does to a game. */
#include "draughts/pdn.h"

#include "base/error.h"
#include "core/notation/move_text.h"
#include "core/notation/scanner.h"
#include "core/pdn/game_type.h"
#include "core/pdn/lexer.h"
#include "core/pdn/replay.h"
#include "core/pdn/tags.h"

#include <stdlib.h>

enum { QUOTED_LENGTH = 32 };

/* A game's FEN is read only after its last tag, since any of them may name the rule set. */
typedef struct {
    const char *fen;
    int fen_line;     /* 0 if an earlier fault outranks any in the FEN */
    bool white_first; /* in the lettered form of a rule set that has one */
} Header;

struct DraughtsPdnReader {
    DraughtsVariant variant;
    bool refuses_others;
    Header header;
    PdnLexer lexer;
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
    reader->lexer = draughts_pdn_lex_begin(size ? (PdnSpan){text, text + size} : span_of(""));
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
    return span_length(text) < QUOTED_LENGTH ? span_length(text) : QUOTED_LENGTH;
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

static void pass_over_word(DraughtsPdnReader *reader)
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
    draughts_pdn_lex_next(&ahead);
    return token->after_number || ahead.token.kind == PDN_MOVE || ahead.token.kind == PDN_RESULT;
}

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

static bool read_game_type(DraughtsPdnReader *reader, const char *value, CheckersError *error)
{
    PdnGameType type = draughts_pdn_game_type(value);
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
    return checkers_fail(error, "this is %s (GameType %.40s), not %s", type.title, value,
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
    return !span_is(tag->name, "GameType") || read_game_type(reader, value, error);
}

/* Problems may follow one another with neither moves nor a result between them. */
static bool at_next_header(const PdnTags *tags, const PdnToken *tag)
{
    bool has_position = draughts_pdn_tags_have(tags, span_of("FEN"));
    if (draughts_pdn_tags_have(tags, tag->name))
        return has_position || tag->after_empty_line;
    return has_position && tag->after_empty_line && span_is(tag->name, "Event");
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
    if (header->fen_line && !draughts_fen_parse(variant, header->fen, &start, &cause)) {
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
    const DraughtsRules *rules = draughts_rules(reader->record.variant);
    DraughtsMove written;
    CheckersError fault;
    if (token->kind != PDN_MOVE || (token->squares.lettered && !takes_lettered_squares(rules)))
        refuse_token(reader, "cannot read",
                     rules->lettered ? "a move is like c3-d4 or c3xe5xg7"
                                     : "a move is like 11-15 or 9x18x27");
    else if (!draughts_read_path(reader->record.variant, token->squares.text, &written, &fault) ||
             !draughts_pdn_replay_add(&reader->replay, &written, token->line, &fault))
        refuse_token(reader, "cannot play", fault.message);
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
        } else if (!reader->record.error) {
            read_main_line_token(reader);
        }
    }
    if (depth)
        refuse(reader, variation_line, "a variation is not closed");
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
                                  .variant = reader->variant};
    reader->header = (Header){0};
    reader->tags.count = 0;
    read_header(reader);
    record->tag_count = reader->tags.count;
    set_up(reader);
    read_moves(reader);
    settle_colours(reader);
    if (!record->error)
        build_game(reader);
    if (record->error)
        record->warning = NULL;
    return record;
}
