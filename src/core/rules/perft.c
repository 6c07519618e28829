/* Counting lines of play, to hold the generator to published figures. */
#include "core/rules/movegen.h"

typedef struct {
    const DraughtsPosition *position;
    int depth;
    bool merged;
    uint64_t lines;
} Count;

static void count_after(void *context, const DraughtsMove *move)
{
    Count *count = context;
    DraughtsPosition next = draughts_after(count->position, move);
    count->lines += draughts_general_perft(&next, count->depth - 1, count->merged);
}

uint64_t draughts_general_perft(const DraughtsPosition *position, int depth, bool merged)
{
    if (depth <= 0)
        return 1;
    if (depth == 1 && !draughts_must_capture(position))
        return (uint64_t)draughts_count_steps(position);
    Count count = {position, depth, merged, 0};
    if (!merged) {
        draughts_each_path(position, count_after, &count);
        return count.lines;
    }
    DraughtsMoveList legal;
    draughts_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++)
        count_after(&count, &legal.moves[i]);
    return count.lines;
}
