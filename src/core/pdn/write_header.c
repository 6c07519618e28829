#include "core/pdn/write_header.h"

#include "base/error.h"
#include "core/pdn/plain_text.h"
#include "core/pdn/span.h"
#include "draughts/notation.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const OWN_TAGS[] = {"GameType", "Result", "SetUp", "FEN"};
enum { OWN_TAG_COUNT = sizeof OWN_TAGS / sizeof *OWN_TAGS };

/* Returns the length of the value as written. */
static size_t write_tag(PdnPage *page, const char *name, const char *value)
{
    draughts_pdn_page_add(page, "[");
    draughts_pdn_page_add(page, name);
    draughts_pdn_page_add(page, " \"");
    size_t start = page->length;
    char *text = draughts_pdn_plain_text(span_of(value));
    page->out_of_memory |= !text;
    for (const char *at = text; at && *at; at++) {
        if (*at == '\\' || *at == '"')
            draughts_pdn_page_add(page, "\\");
        draughts_pdn_page_add(page, (const char[]){*at, '\0'});
    }
    free(text);
    size_t length = page->length - start;
    draughts_pdn_page_add(page, "\"]");
    draughts_pdn_page_end_line(page);
    return length;
}

static bool is_valid_name(PdnSpan name)
{
    return span_begins_with_any(name, PDN_CAPITALS) && span_length(name) <= CHECKERS_PDN_MAX_NAME &&
           span_take_while(&name, PDN_NAME_LETTERS).end == name.end;
}

/* A name that comes twice could be read as the start of another game. */
static bool is_taken(const CheckersPdnTag *tags, int index)
{
    PdnSpan name = span_of(tags[index].name);
    bool taken = false;
    for (int i = 0; i < OWN_TAG_COUNT; i++)
        taken |= span_is(name, OWN_TAGS[i]);
    for (int i = 0; i < index; i++)
        taken |= span_is(name, tags[i].name);
    return taken;
}

static bool write_given_tags(PdnPage *page, const DraughtsPdnOptions *options, CheckersError *error)
{
    int room = CHECKERS_PDN_MAX_TAGS - OWN_TAG_COUNT;
    for (int i = 0; i < options->tag_count; i++) {
        const CheckersPdnTag *tag = &options->tags[i];
        if (is_taken(options->tags, i))
            continue;
        if (!is_valid_name(span_of(tag->name)))
            return checkers_fail(error, "\"%.64s\" cannot be a tag's name", tag->name);
        if (room-- == 0)
            return checkers_fail(error, "there are over %d tags",
                                 CHECKERS_PDN_MAX_TAGS - OWN_TAG_COUNT);
        if (write_tag(page, tag->name, tag->value ? tag->value : "") > CHECKERS_PDN_MAX_VALUE)
            return checkers_fail(error, "the value of %s is over %d bytes", tag->name,
                                 CHECKERS_PDN_MAX_VALUE);
    }
    return true;
}

static int append_ranges(const DraughtsPosition *position, CheckersSide side, char *text)
{
    int length = sprintf(text, ":%c", side == CHECKERS_RED ? 'B' : 'W');
    const char *comma = "";
    for (DraughtsSquares rest = position->pieces[side]; rest; comma = ",") {
        int first = draughts_first(rest);
        bool king = draughts_contains(position->kings, first);
        DraughtsSquares alike = rest & (king ? position->kings : ~position->kings);
        int last = first - 1;
        while (draughts_contains(alike, last + 1))
            rest &= ~draughts_only(++last);
        length += sprintf(text + length, "%s%s%d", comma, king ? "K" : "", first);
        if (last > first)
            length += sprintf(text + length, "-%d", last);
    }
    return length;
}

/* Like "B:W21-32:B1-9", which is never longer than the plain form. */
static DraughtsFen fen_with_ranges(const DraughtsPosition *position)
{
    DraughtsFen fen = draughts_fen(position);
    int length = 1 + append_ranges(position, CHECKERS_WHITE, fen.text + 1);
    append_ranges(position, CHECKERS_RED, fen.text + length);
    return fen;
}

static const char *result_text(const DraughtsRules *rules, CheckersOutcome outcome)
{
    bool two_points = rules->pdn.two_points;
    if (outcome == checkers_win_for(rules->first))
        return two_points ? "2-0" : "1-0";
    if (outcome == checkers_win_for(checkers_opponent(rules->first)))
        return two_points ? "0-2" : "0-1";
    if (outcome == CHECKERS_DRAW)
        return two_points ? "1-1" : "1/2-1/2";
    return "*";
}

static void write_result(PdnPage *page, const DraughtsGame *game, const DraughtsPdnOptions *options)
{
    const DraughtsPosition *last = draughts_game_position(game);
    CheckersOutcome outcome =
        draughts_game_is_over(game) ? draughts_game_result(game).outcome : options->outcome;
    bool board_shows_it = outcome == CHECKERS_IN_PLAY || !draughts_can_move(last);
    if (!options->compact || !board_shows_it)
        write_tag(page, "Result", result_text(draughts_rules(last->variant), outcome));
}

bool draughts_pdn_write_header(PdnPage *page, const DraughtsGame *game,
                               const DraughtsPdnOptions *options, CheckersError *error)
{
    if (!write_given_tags(page, options, error))
        return false;
    write_result(page, game, options);
    const DraughtsPosition *start = draughts_game_position_at(game, 0);
    const DraughtsRules *rules = draughts_rules(start->variant);
    write_tag(page, "GameType", rules->pdn.game_type);
    DraughtsPosition usual = draughts_start_position(start->variant);
    if (draughts_position_equal(start, &usual))
        return true;
    if (!options->compact)
        write_tag(page, "SetUp", "1");
    DraughtsFen fen =
        options->compact && !rules->lettered ? fen_with_ranges(start) : draughts_fen(start);
    write_tag(page, "FEN", fen.text);
    return true;
}
