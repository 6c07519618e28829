/* The library's three tabs: what each lists, and what choosing an entry does. */
#include "ui/screens/library/library.h"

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

static int count_listed(const Games *games)
{
    return games->page.total;
}

static const ListedGame *listed_at(const Games *games, int index)
{
    return &games->page.games[index - games->page.first];
}

bool shelf_has(const Games *games, int index)
{
    return games->shelf == SHELF_OPENINGS ||
           (index >= games->page.first && index < games->page.first + games->page.count);
}

static void ask(Games *games, JobKind kind, int64_t number)
{
    GameList list = games->shelf == SHELF_PLAYED ? LIST_PLAYED : LIST_CLUB;
    games->request = requests_start_job(&games->context->requests,
                                        (JobRequest){.kind = kind, .numbers = {list, number}});
}

/* Half before it and half after, since only drawing knows where its page begins. */
void shelf_turn_to(Games *games, int index)
{
    games->wanted = index;
    if (games->shelf == SHELF_OPENINGS)
        games->first = index;
    else
        ask(games, JOB_READ_PAGE, max_int(index - PAGE_MOST_GAMES / 2, 0));
}

static ShelfEntry played_entry(const View *view, const Games *games, int index)
{
    const PlayedGame *stored = &listed_at(games, index)->played;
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

static bool choose_listed(Games *games, int index)
{
    games->chosen = *listed_at(games, index);
    ask(games, JOB_READ_GAME, games->chosen.id);
    return false;
}

static bool has_club_games(const Context *context)
{
    return context->venue.club.all_games || context->venue.club.all_problems;
}

static ShelfEntry club_entry(const View *view, const Games *games, int index)
{
    const ClubEntry *listed = &listed_at(games, index)->club;
    ShelfEntry entry = {.title = phrase_with_number("{}. ", listed->number)};
    phrase_append(&entry.title, *listed->players ? listed->players : listed->occasion);
    add_result_and_rules(view, &entry.detail, listed->outcome, listed->variant);
    words_add_part(&entry.detail, *listed->players ? listed->occasion : "");
    return entry;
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

/* The moves so far, and that one. */
static void add_move(const Games *games, int index, DraughtsMove opening[CHECKERS_OPENING_PLIES])
{
    DraughtsMoveList legal;
    list_next_moves(games, &legal);
    memmove(opening, games->opening, sizeof games->opening);
    opening[games->plies] = legal.moves[index];
}

static ShelfEntry opening_entry(const View *view, const Games *games, int index)
{
    DraughtsMove opening[CHECKERS_OPENING_PLIES];
    add_move(games, index, opening);
    DraughtsVariant variant = view->choices->variant;
    bool is_whites = (draughts_rules(variant)->first == CHECKERS_WHITE) == (games->plies % 2 == 0);
    ShelfEntry entry = {.title = words_moves(opening, games->plies + 1),
                        .picture = {PICTURE_PIECE, is_whites ? PIECE_WHITE : 0}};
    phrase_append(&entry.title, games->plies + 1 < CHECKERS_OPENING_PLIES ? " …" : "");
    return entry;
}

static bool choose_opening(Games *games, int index)
{
    add_move(games, index, games->opening);
    if (games->plies + 1 == CHECKERS_OPENING_PLIES)
        return notebook_open_opening(&games->context->visit.notebook,
                                     games->context->visit.choices.variant, games->opening);
    games->plies++;
    shelf_turn_to(games, 0);
    return false;
}

const Shelf GAME_SHELVES[SHELVES] = {
    [SHELF_PLAYED] = {"played", TRANSLATABLE("Played here"), "played-game", keeps_games,
                      count_listed, played_entry, choose_listed},
    [SHELF_CLUB] = {"club", TRANSLATABLE("Club games"), "club-game", has_club_games, count_listed,
                    club_entry, choose_listed},
    [SHELF_OPENINGS] = {"openings", TRANSLATABLE("Openings"), "opening-move", is_always_offered,
                        count_openings, opening_entry, choose_opening}};
