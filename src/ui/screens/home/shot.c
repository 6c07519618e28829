/* A capture of several pieces in one move, for a passer-by to find on the home screen's board. */
#include "ui/screens/home/home.h"

#include "draughts/puzzle.h"

enum { SHOWN_MS = 20000, SOLVED_MS = 8000, TRIES = 32 };

/* Finds a capture of two or more pieces in a built-in puzzle's solution. */
static bool find_in_puzzle(DraughtsVariant variant, int index, DraughtsPosition *position,
                           DraughtsMove *move)
{
    DraughtsPuzzle puzzle;
    draughts_puzzle_at(variant, index, &puzzle);
    *position = puzzle.position;
    for (int ply = 0; ply < puzzle.solution.length; ply++) {
        *move = puzzle.solution.moves[ply];
        if (ply % 2 == 0 && draughts_count(move->captured) >= 2)
            return true;
        *position = draughts_after(position, move);
    }
    return false;
}

void shot_begin(Shot *shot, DraughtsVariant variant, CheckersRandom *random, Millis now)
{
    DraughtsPosition position;
    *shot = (Shot){.ends_at = now + SHOWN_MS};
    for (int try = 0; try < TRIES && !shot->shown; try++)
        shot->shown =
            find_in_puzzle(variant, checkers_random_below(random, draughts_puzzle_count(variant)),
                           &position, &shot->solution);
    shot->pieces = draughts_count(shot->solution.captured);
    board_set_position(&shot->board, &position, BOARD_OPEN, now);
}

InputResult shot_touch(Shot *shot, const BoardPlace *place, const Gesture *gesture)
{
    Board *board = &shot->board;
    Millis now = gesture->time;
    Touch touch = board_touch(board, place, gesture);
    if (touch.kind == TOUCH_NOTHING)
        return touch.result;
    if (touch.result == INPUT_ACTED || !shot->has_missed)
        shot->ends_at = now + SHOWN_MS;
    DraughtsPosition position = board->entry.position;
    if (touch.kind == TOUCH_MOVED && draughts_count(board->entry.move.captured) >= shot->pieces) {
        shot->solution = board->entry.move;
        position = draughts_after(&position, &shot->solution);
        board_lock(board, &position);
        shot->solved = true;
        shot->solved_at = motion_glides_end(&board->motion);
        shot->ends_at = now + SOLVED_MS;
        cues_add(&board->cues, SOUND_WIN, shot->solved_at);
    } else if (touch.kind == TOUCH_MOVED) {
        *board = (Board){0};
        board_set_position(board, &position, BOARD_OPEN, now);
    }
    shot->has_missed |= touch.kind == TOUCH_REFUSED || touch.kind == TOUCH_MOVED;
    board->shows_captures = false; /* the solution's arrow is shown instead */
    return touch.result;
}
