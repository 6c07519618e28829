#include "training/learning/learning.h"

#include "base/minmax.h"
#include "core/rules/movegen.h"
#include "draughts/notation.h"
#include "platform/posix/log.h"
#include "training/progress.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SOUND_WITHIN = 7, /* of the best move's score */
    COST_OF_A_PLY = 3,
    MOST_CHILDREN = 12, /* on average; the rest are not followed */
};

/* The book grows where the cost is least: few plies in, by moves that give little away. */
typedef struct {
    DraughtsPosition position;
    int cost;
    bool written;
} Lead;

typedef struct {
    CheckersMaster *master;
    int nodes;
    Lead *leads;
    int count, room;
} Book;

static void add_lead(Book *book, DraughtsPosition position, int cost)
{
    DraughtsMove moves[2];
    while (draughts_list_choices(&position, moves, 2) == 1)
        position = draughts_after(&position, &moves[0]);
    for (Lead *lead = book->leads; lead < book->leads + book->count; lead++) {
        if (draughts_position_equal(&lead->position, &position)) {
            lead->cost = min_int(cost, lead->cost);
            return;
        }
    }
    if (draughts_can_move(&position) && book->count < book->room)
        book->leads[book->count++] = (Lead){position, cost, false};
}

static Lead *cheapest(const Book *book)
{
    Lead *found = NULL;
    for (Lead *lead = book->leads; lead < book->leads + book->count; lead++)
        if (!lead->written && (!found || lead->cost < found->cost))
            found = lead;
    return found;
}

static int score_of(const Book *book, const DraughtsPosition *position, const DraughtsMove *move)
{
    CheckersRequest request = {.position = draughts_after(position, move),
                               .level = CHECKERS_MASTER,
                               .master = book->master,
                               .limits.nodes = (uint64_t)book->nodes};
    CheckersAnswer reply;
    return checkers_choose_move(&request, &reply) ? -reply.score : CHECKERS_SCORE_WIN;
}

static void write_lead(Book *book, Lead *lead, FILE *out)
{
    DraughtsMove moves[DRAUGHTS_MAX_MOVES];
    int scores[DRAUGHTS_MAX_MOVES];
    int best = INT_MIN;
    int count = draughts_list_choices(&lead->position, moves, DRAUGHTS_MAX_MOVES);
    for (int i = 0; i < count; i++) {
        scores[i] = score_of(book, &lead->position, &moves[i]);
        best = max_int(best, scores[i]);
    }
    lead->written = true;
    fputs(draughts_fen(&lead->position).text, out);
    for (int i = 0; i < count; i++) {
        if (best - scores[i] <= SOUND_WITHIN)
            fprintf(out, " %s", checkers_move_text(&moves[i]).text);
        add_lead(book, draughts_after(&lead->position, &moves[i]),
                 lead->cost + COST_OF_A_PLY + best - scores[i]);
    }
    fputc('\n', out);
}

bool book_write(CheckersMaster *master, int positions, int nodes, FILE *out)
{
    Book book = {.master = master, .nodes = nodes, .room = positions * MOST_CHILDREN};
    book.leads = calloc((size_t)book.room, sizeof *book.leads);
    if (!book.leads)
        return log_failure("out of memory");
    fprintf(out, "# Version 1, made by: checkers book --positions %d --nodes %d\n", positions,
            nodes);
    add_lead(&book, checkers_start_position(), 0);
    Progress progress;
    progress_start(&progress, "opening book", (uint64_t)positions);
    for (Lead *lead = NULL; positions > 0 && (lead = cheapest(&book)); positions--) {
        write_lead(&book, lead, out);
        progress_add(&progress, 1);
    }
    free(book.leads);
    return true;
}
