#include "ui/screens/home/demo.h"

#include "ui/board/replay.h"

enum {
    HUSH_MS = 8000,
    MOVE_MS = 3200,
    HOP_MS = 560,
    REST_MS = 8000,
    DRAW_AFTER = 16, /* kings that wander are dull to watch */
};

static void set_up(Demo *demo, bool flipped, Millis now)
{
    CheckersPosition start = checkers_start_position();
    *demo = (Demo){.flipped = flipped, .club_game = demo->club_game, .next_move_at = now + MOVE_MS};
    board_lock(&demo->board, &start);
}

void demo_hush(Demo *demo, Millis now)
{
    demo->question = (Question){0};
    demo->next_move_at = now + HUSH_MS;
}

void demo_reset(Demo *demo, Millis now)
{
    set_up(demo, false, now);
    demo_hush(demo, now);
}

void demo_show_start(Demo *demo, const CheckersPosition *start)
{
    if (demo->plies == 0 && !checkers_position_equal(start, &demo->board.entry.position))
        board_lock(&demo->board, start);
}

static void play(Demo *demo, const CheckersMove *move, Millis now)
{
    bool progress = checkers_move_is_progress(&demo->board.entry.position, move);
    board_show_move(&demo->board, move, HOP_MS, now);
    demo->last_move = *move;
    demo->plies++;
    demo->quiet_plies = progress ? 0 : demo->quiet_plies + 1;
    demo->next_move_at = motion_glides_end(&demo->board.motion) +
                         (checkers_can_move(&demo->board.entry.position) ? MOVE_MS : REST_MS);
}

void demo_tick(Demo *demo, Context *context, Millis now)
{
    const Club *club = &context->club;
    if (now < demo->next_move_at)
        return;
    if (demo->plies == 0 && club->game_count)
        demo->club_game = (demo->club_game + 1) % club->game_count;
    const ClubGame *game = club->game_count ? &club->games[demo->club_game] : NULL;
    if (game && demo->plies < game->length) {
        play(demo, &game->moves[demo->plies], now);
    } else if (game || demo->quiet_plies >= DRAW_AFTER) {
        set_up(demo, !demo->flipped, now);
    } else {
        CheckersRequest request = {.position = demo->board.entry.position,
                                   .level = CHECKERS_MEDIUM};
        demo->question = context_question(context, QUESTION_MOVE, request);
        demo->next_move_at = NEVER;
    }
}

void demo_hear(Demo *demo, const Answer *answer, Millis now)
{
    if (answer->id != demo->question.id)
        return;
    demo->question = (Question){0};
    if (checkers_move_is_legal(&demo->board.entry.position, &answer->move))
        play(demo, &answer->move, now);
    else
        set_up(demo, !demo->flipped, now);
}
