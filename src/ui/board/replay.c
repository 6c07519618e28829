#include "ui/board/replay.h"

enum { HOP_MS = 450, PAUSE_MS = 550 };

void board_show_move(Board *board, const DraughtsMove *move, int hop_ms, Millis now)
{
    DraughtsPosition before = board->entry.position;
    DraughtsPosition after = draughts_after(&before, move);
    motion_play_move(&board->motion, &before, move, hop_ms, now);
    board_lock(board, &after);
}

void replay_start(Replay *replay, Board *board, const DraughtsLine *line, int rest_ms, Millis now)
{
    DraughtsPosition position = board->entry.position;
    board_lock(board, &position);
    *replay = (Replay){.line = *line,
                       .running = true,
                       .next_at = later_of(now, motion_end(&board->motion)) + PAUSE_MS,
                       .rest_ms = rest_ms};
}

bool replay_tick(Replay *replay, Board *board, Millis now)
{
    if (now < replay_due_at(replay))
        return false;
    if (replay->played == replay->line.length) {
        replay->running = false;
        return true;
    }
    board_show_move(board, &replay->line.moves[replay->played++], HOP_MS, now);
    bool more = replay->played < replay->line.length;
    replay->next_at = motion_glides_end(&board->motion) + (more ? PAUSE_MS : replay->rest_ms);
    return false;
}
