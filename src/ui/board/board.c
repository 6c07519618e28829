#include "ui/board/board.h"

enum { STEP_MS = 170, JUMP_MS = 240, DROP_MS = 90, RETURN_MS = 200 };

static CheckersSquares movable_pieces(const Board *board)
{
    CheckersMoveList legal;
    if (board->access != BOARD_OPEN || checkers_entry_has_hopped(&board->entry))
        return 0;
    CheckersSquares movable = 0;
    for (int i = checkers_legal_moves(&board->entry.position, &legal) - 1; i >= 0; i--)
        movable |= checkers_only(checkers_move_from(&legal.moves[i]));
    return movable;
}

static void list_captures(BoardShown *shown, CheckersEntry entry)
{
    int held = checkers_entry_held(&entry);
    CHECKERS_FOR_EACH_SQUARE (from,
                              held ? shown->capturers & checkers_only(held) : shown->capturers) {
        checkers_entry_pick(&entry, from);
        CHECKERS_FOR_EACH_SQUARE (to, checkers_entry_targets(&entry))
            if (shown->capture_count < BOARD_MOST_HOPS)
                shown->captures[shown->capture_count++] = (Hop){from, to};
    }
}

static void refresh(Board *board)
{
    const CheckersEntry *entry = &board->entry;
    board->shown = (BoardShown){.pieces = checkers_entry_board(entry),
                                .hops = route_of_move(&entry->move),
                                .held = board->early ? board->early : checkers_entry_held(entry),
                                .marks = checkers_entry_targets(entry),
                                .movable = movable_pieces(board),
                                .capturers = checkers_entry_capturers(entry)};
    if (board->access == BOARD_OPEN)
        list_captures(&board->shown, *entry);
}

void board_set_position(Board *board, const CheckersPosition *position, BoardAccess access,
                        Millis now)
{
    *board = (Board){.entry = checkers_entry_begin(position),
                     .access = access,
                     .motion = board->motion,
                     .cues = board->cues,
                     .set_at = now};
    refresh(board);
}

void board_lock(Board *board, const CheckersPosition *position)
{
    board_set_position(board, position, BOARD_LOCKED, 0);
}

static void glide_home(Board *board, int square, Point from, Millis now)
{
    uint8_t home = (uint8_t)square;
    motion_return(&board->motion, (Glide){.piece = piece_on(&board->shown.pieces, home),
                                          .route = route_of_step(home, home),
                                          .lifted = true,
                                          .from_finger = true,
                                          .finger = from,
                                          .start = now,
                                          .hop_ms = RETURN_MS});
}

CheckersRefusal board_keep_early_piece(Board *board, const Board *waiting, Millis now)
{
    const CheckersPosition *position = &board->entry.position;
    int early = waiting->early;
    Carrier carrier = waiting->carrier;
    if (board->access != BOARD_OPEN || !checkers_contains(position->pieces[position->turn], early))
        return CHECKERS_ALLOWED;
    CheckersRefusal refusal = checkers_entry_pick(&board->entry, early);
    if (refusal == CHECKERS_ALLOWED)
        board->carrier = carrier;
    else if (carrier.contact)
        glide_home(board, early, carrier.at, now);
    board->refused_pick = refusal;
    board->shows_captures = refusal == CHECKERS_REFUSED_MUST_CAPTURE;
    refresh(board);
    return refusal;
}

void board_release(Board *board, Millis now)
{
    if (board->carrier.contact)
        glide_home(board, board->shown.held, board->carrier.at, now);
    board->carrier = (Carrier){0};
    board->on_mark = board->on_piece = (Press){0};
}

static bool is_waiting_sides(const Board *board, int square)
{
    const CheckersPosition *position = &board->entry.position;
    return checkers_contains(position->pieces[checkers_opponent(position->turn)], square);
}

bool board_can_pick(const Board *board, int square)
{
    return board->access == BOARD_WAITING ? is_waiting_sides(board, square)
                                          : checkers_contains(board->shown.movable, square);
}

CheckersRefusal board_pick(Board *board, int square, Millis now)
{
    CheckersEntry entry = square ? board->entry : checkers_entry_begin(&board->entry.position);
    CheckersRefusal refusal = CHECKERS_ALLOWED;
    if (square && board->access == BOARD_OPEN)
        refusal = checkers_entry_pick(&entry, square);
    else if (square && !board_can_pick(board, square))
        refusal = CHECKERS_REFUSED_NOT_YOUR_TURN;
    if (refusal != CHECKERS_ALLOWED || square == board->shown.held)
        return refusal;
    board_release(board, now);
    board->entry = entry;
    board->early = board->access == BOARD_WAITING ? square : 0;
    board->refused_pick = CHECKERS_ALLOWED;
    board->motion.lifted_at = now;
    refresh(board);
    return CHECKERS_ALLOWED;
}

CheckersRefusal board_step(Board *board, int square, bool carried_on, Millis now)
{
    CheckersPosition before = board->shown.pieces;
    CheckersMove hop = {.length = 2, .path = {(uint8_t)board->shown.held, (uint8_t)square}};
    CheckersRefusal refusal = board->access == BOARD_OPEN
                                  ? checkers_entry_step(&board->entry, square)
                                  : CHECKERS_REFUSED_NOT_YOUR_TURN;
    if (refusal != CHECKERS_ALLOWED)
        return refusal;
    bool dropped = board->carrier.contact;
    int tapped_ms = board->entry.move.captured ? JUMP_MS : STEP_MS;
    motion_play(&board->motion, &before, &hop,
                (Glide){.lifted = true,
                        .from_finger = dropped,
                        .finger = board->carrier.at,
                        .start = now,
                        .hop_ms = carried_on ? 1
                                  : dropped  ? DROP_MS
                                             : tapped_ms});
    cues_follow(&board->cues, &board->motion);
    if (!carried_on)
        board->carrier = (Carrier){0};
    board->on_mark = board->on_piece = board->lifter = (Press){0};
    board->shows_captures = false;
    refresh(board);
    return CHECKERS_ALLOWED;
}

void board_step_back(Board *board)
{
    CheckersMove hops = board->entry.move;
    board->entry = checkers_entry_begin(&board->entry.position);
    checkers_entry_pick(&board->entry, hops.path[0]);
    for (int hop = 1; hop < hops.length - 1; hop++)
        checkers_entry_step(&board->entry, hops.path[hop]);
    board->motion.flight_count = board->motion.glide_count = 0;
    refresh(board);
}
