#include "ui/screens/games/shelves.h"

#include "ui/words/games.h"
#include "ui/words/opponents.h"
#include "ui/words/variants.h"

#include <stdlib.h>
#include <string.h>

static void add_result_and_rules(const View *view, Phrase *detail, CheckersOutcome outcome,
                                 DraughtsVariant variant)
{
    words_add_part(detail, words_outcome(view->language, outcome));
    if (variant != view->choices->variant)
        words_add_part(detail, variant_name(view->language, variant));
}

static bool keeps_games(const Context *context)
{
    return context->venue.settings.keep_games;
}

static int count_played(const Games *games)
{
    return games->context->venue.archive.count;
}

static ShelfEntry played_entry(const View *view, const Games *games, int index)
{
    const ArchivedGame *stored = &games->context->venue.archive.games[index];
    ShelfEntry entry = {
        words_players(view->language, stored->pairing, stored->variant, stored->outcome),
        words_day(view->language, stored->day),
        {PICTURE_PAIR, 0}};
    if (stored->pairing.computer)
        entry.picture = (TilePicture){PICTURE_FACE, (int)opponent_face(stored->pairing.level)};
    add_result_and_rules(view, &entry.detail,
                         stored->pairing.computer ? CHECKERS_IN_PLAY : stored->outcome,
                         stored->variant);
    return entry;
}

static bool choose_played(Games *games, int index)
{
    return notebook_open_archived(&games->context->visit.notebook,
                                  &games->context->venue.archive.games[index]);
}

static bool has_club_games(const Context *context)
{
    return context->venue.club.catalogue.count;
}

static int count_club(const Games *games)
{
    return games->context->venue.club.catalogue.count;
}

static ShelfEntry club_entry(const View *view, const Games *games, int index)
{
    const CatalogueEntry *listed = &games->context->venue.club.catalogue.entries[index];
    ShelfEntry entry = {.title = phrase_with_number("{}. ", listed->number)};
    phrase_append(&entry.title, *listed->players ? listed->players : listed->occasion);
    add_result_and_rules(view, &entry.detail, listed->outcome, listed->variant);
    words_add_part(&entry.detail, *listed->players ? listed->occasion : "");
    return entry;
}

static bool choose_club(Games *games, int index)
{
    return notebook_open_club_game(&games->context->visit.notebook,
                                   &games->context->venue.club.catalogue, index);
}

static bool is_always_offered(const Context *context)
{
    (void)context;
    return true;
}

static int compare_moves(const void *a, const void *b)
{
    return memcmp(((const DraughtsMove *)a)->path, ((const DraughtsMove *)b)->path, 2);
}

static int list_next_moves(const Games *games, DraughtsMoveList *legal)
{
    DraughtsPosition position = draughts_start_position(games->context->visit.choices.variant);
    for (int ply = 0; ply < games->plies; ply++)
        position = draughts_after(&position, &games->opening[ply]);
    qsort(legal->moves, (size_t)draughts_legal_moves(&position, legal), sizeof *legal->moves,
          compare_moves);
    return legal->count;
}

static int count_openings(const Games *games)
{
    DraughtsMoveList legal;
    return list_next_moves(games, &legal);
}

static Games with_move(const Games *games, int index)
{
    DraughtsMoveList legal;
    list_next_moves(games, &legal);
    Games longer = *games;
    longer.opening[longer.plies++] = legal.moves[index];
    return longer;
}

static ShelfEntry opening_entry(const View *view, const Games *games, int index)
{
    Games longer = with_move(games, index);
    DraughtsVariant variant = view->choices->variant;
    bool is_whites = (draughts_rules(variant)->first == CHECKERS_WHITE) == (games->plies % 2 == 0);
    ShelfEntry entry = {.title = words_moves(variant, longer.opening, longer.plies),
                        .picture = {PICTURE_PIECE, is_whites ? PIECE_WHITE : 0}};
    phrase_append(&entry.title, longer.plies < DRAUGHTS_OPENING_PLIES ? " …" : "");
    return entry;
}

static bool choose_opening(Games *games, int index)
{
    Games longer = with_move(games, index);
    if (longer.plies == DRAUGHTS_OPENING_PLIES)
        return notebook_open_opening(&games->context->visit.notebook,
                                     games->context->visit.choices.variant, longer.opening);
    *games = longer;
    games->first = 0;
    return false;
}

const Shelf GAME_SHELVES[SHELVES] = {
    [SHELF_PLAYED] = {"played", TRANSLATABLE("Played here"), "played-game", keeps_games,
                      count_played, played_entry, choose_played},
    [SHELF_CLUB] = {"club", TRANSLATABLE("Club games"), "club-game", has_club_games, count_club,
                    club_entry, choose_club},
    [SHELF_OPENINGS] = {"openings", TRANSLATABLE("Openings"), "opening-move", is_always_offered,
                        count_openings, opening_entry, choose_opening}};
