#include "draughts/draws.h"

#include "core/rules/draws.h"
#include "core/rules/grid.h"

static bool on_long_diagonal(DraughtsVariant variant, DraughtsSquares set)
{
    int last = draughts_board_size(variant) - 1;
    DRAUGHTS_FOR_EACH_SQUARE (square, set) {
        int row = draughts_row(variant, square);
        int column = draughts_column(variant, square);
        /* Only one of the board's two diagonals is in play. */
        if (row == column || row + column == last)
            return true;
    }
    return false;
}

/* Whether `side` has an ending against a lone king. `counted` says that its count is running. */
static bool hunts_lone_king(const DraughtsPosition *position, CheckersSide side,
                            DraughtsDrawKind kind, bool counted)
{
    DraughtsSquares lone = position->pieces[checkers_opponent(side)];
    if (lone & (lone - 1) || !(lone & position->kings))
        return false;
    DraughtsSquares hunters = position->pieces[side];
    int pieces = squares_count(hunters);
    int kings = squares_count(hunters & position->kings);
    switch (kind) {
    case DRAUGHTS_TWO_PIECES:
        return kings >= 1 && pieces <= 2;
    case DRAUGHTS_THREE_PIECES:
        return kings >= 1 && pieces == 3;
    case DRAUGHTS_THREE_KINGS:
        return kings == 3 && pieces == 3;
    case DRAUGHTS_THREE_KINGS_OR_MORE:
        return kings >= 3;
    case DRAUGHTS_DIAGONAL_DEFENDED:
        return kings >= 1 && pieces == 3 && on_long_diagonal(position->variant, lone);
    case DRAUGHTS_DIAGONAL_ALONE:
        return kings >= 1 && pieces == 3 && on_long_diagonal(position->variant, lone) &&
               !on_long_diagonal(position->variant, hunters);
    case DRAUGHTS_DIAGONAL_TAKEN:
        return kings == 3 && pieces == 3 &&
               (counted || on_long_diagonal(position->variant, hunters));
    default:
        return false;
    }
}

static bool is_in(const DraughtsEnding *ending, const DraughtsPosition *position, bool counted)
{
    DraughtsSquares dark = position->pieces[CHECKERS_RED];
    DraughtsSquares white = position->pieces[CHECKERS_WHITE];
    if (ending->kind == DRAUGHTS_THREE_PIECES && counted)
        return true;
    if (ending->kind == DRAUGHTS_ONE_PIECE_EACH)
        return dark && white && squares_count(dark | white) == 2 &&
               !draughts_must_capture(position);
    if (!(dark & position->kings) || !(white & position->kings))
        return false;
    if (ending->kind == DRAUGHTS_SAME_MATERIAL)
        return squares_count(dark | white) >= ending->fewest &&
               squares_count(dark | white) <= ending->most;
    if (ending->kind == DRAUGHTS_TWO_EACH_AT_MOST)
        return squares_count(dark) <= 2 && squares_count(white) <= 2 &&
               squares_count((dark | white) & ~position->kings) <= 1;
    return hunts_lone_king(position, CHECKERS_RED, ending->kind, counted) ||
           hunts_lone_king(position, CHECKERS_WHITE, ending->kind, counted);
}

unsigned draughts_endings_at(const DraughtsPosition *position, bool counted)
{
    const DraughtsEnding *endings = rules_of(position)->endings;
    unsigned found = 0;
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS && endings[i].kind; i++)
        found |= (unsigned)is_in(&endings[i], position, counted) << i;
    return found;
}

unsigned draughts_endings_of_material(DraughtsVariant variant)
{
    unsigned found = 0;
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS; i++)
        found |= (unsigned)(DRAUGHTS_RULE_SETS[variant].endings[i].kind == DRAUGHTS_SAME_MATERIAL)
                 << i;
    return found;
}

static bool has_same_material(const DraughtsPosition *a, const DraughtsPosition *b)
{
    return squares_count(a->kings) == squares_count(b->kings) &&
           squares_count(a->pieces[0] | a->pieces[1]) == squares_count(b->pieces[0] | b->pieces[1]);
}

/* Whether a move was played within an ending, and so adds to its count. */
static bool stays_in(const DraughtsEnding *ending, const DraughtsPosition *position,
                     const DraughtsPosition *next, bool counted)
{
    if (!is_in(ending, position, counted))
        return false;
    return ending->kind == DRAUGHTS_SAME_MATERIAL ? has_same_material(position, next)
                                                  : is_in(ending, next, true);
}

void draughts_count_endings(DraughtsCounts *counts, const DraughtsPosition *position,
                            const DraughtsPosition *next)
{
    const DraughtsEnding *endings = rules_of(position)->endings;
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS && endings[i].kind; i++) {
        int plies = counts->endings[i];
        bool stays = stays_in(&endings[i], position, next, plies > 0);
        counts->endings[i] = (uint8_t)(stays ? plies + (plies < UINT8_MAX) : 0);
    }
}

/* Of two as near the later is taken, since an ending says more than a lack of progress. */
static bool is_nearer(DraughtsDraw later, DraughtsDraw earlier)
{
    return !earlier.kind || later.limit - later.count <= earlier.limit - earlier.count;
}

DraughtsDraw draughts_nearest_ending(const DraughtsCounts *counts, const DraughtsPosition *position)
{
    const DraughtsEnding *endings = rules_of(position)->endings;
    DraughtsDraw nearest = {0};
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS && endings[i].kind; i++) {
        DraughtsDraw draw = {endings[i].kind, counts->endings[i], endings[i].plies};
        if (is_nearer(draw, nearest) && is_in(&endings[i], position, draw.count > 0))
            nearest = draw;
    }
    return nearest;
}

int draughts_quiet_limit(DraughtsVariant variant, int draw_after)
{
    int own = DRAUGHTS_RULE_SETS[variant].quiet_plies;
    return draw_after == DRAUGHTS_PLAY_ON ? 0 : own ? own : draw_after;
}

DraughtsCounts draughts_counts_after(const DraughtsCounts *counts, const DraughtsPosition *position,
                                     const DraughtsMove *move)
{
    DraughtsCounts next = *counts;
    next.quiet_plies = draughts_move_is_progress(position, move) ? 0 : counts->quiet_plies + 1;
    if (rules_of(position)->endings[0].kind) {
        DraughtsPosition after = draughts_after(position, move);
        draughts_count_endings(&next, position, &after);
    }
    return next;
}

DraughtsDraw draughts_nearest_draw(const DraughtsCounts *counts, const DraughtsPosition *position,
                                   int draw_after)
{
    DraughtsDraw quiet = {0};
    if (draw_after == DRAUGHTS_PLAY_ON)
        return quiet;
    int quiet_limit = draughts_quiet_limit(position->variant, draw_after);
    if (quiet_limit)
        quiet = (DraughtsDraw){DRAUGHTS_NO_PROGRESS, counts->quiet_plies, quiet_limit};
    DraughtsDraw ending = draughts_nearest_ending(counts, position);
    return ending.kind && is_nearer(ending, quiet) ? ending : quiet;
}
