#include "ui/screens/home/demo.h"

#include "draughts/english.h"

#include "ui/board/replay.h"

enum {
    HUSH_MS = 8000,
    MOVE_MS = 3200,
    HOP_MS = 560,
    REST_MS = 8000,
    DRAW_AFTER = 16, /* kings that wander are dull to watch */
};

static void set_up(Demo *demo, DraughtsVariant variant, bool flipped, Millis now)
{
    DraughtsPosition start = draughts_start_position(variant);
    *demo = (Demo){.flipped = flipped, .club_game = demo->club_game, .next_move_at = now + MOVE_MS};
    board_lock(&demo->board, &start);
}

void demo_hush(Demo *demo, Millis now)
{
    demo->question = (Question){0};
    demo->next_move_at = now + HUSH_MS;
}

void demo_reset(Demo *demo, DraughtsVariant variant, Millis now)
{
    set_up(demo, variant, false, now);
    demo_hush(demo, now);
}

void demo_show_start(Demo *demo, const DraughtsPosition *start)
{
    if (demo->plies == 0 && !draughts_position_equal(start, &demo->board.entry.position))
        board_lock(&demo->board, start);
}

static void play(Demo *demo, const DraughtsMove *move, Millis now)
{
    bool progress = draughts_move_is_progress(&demo->board.entry.position, move);
    board_show_move(&demo->board, move, HOP_MS, now);
    demo->last_move = *move;
    demo->plies++;
    demo->quiet_plies = progress ? 0 : demo->quiet_plies + 1;
    demo->next_move_at = motion_glides_end(&demo->board.motion) +
                         (draughts_can_move(&demo->board.entry.position) ? MOVE_MS : REST_MS);
}

void demo_tick(Demo *demo, Context *context, Millis now)
{
    const Club *club = &context->club;
    if (now < demo->next_move_at)
        return;
    bool has_games = club->game_count && demo->board.entry.position.variant == DRAUGHTS_ENGLISH;
    if (demo->plies == 0 && has_games)
        demo->club_game = (demo->club_game + 1) % club->game_count;
    const ClubGame *game = has_games ? &club->games[demo->club_game] : NULL;
    if (game && demo->plies < game->length) {
        DraughtsMove move = draughts_from_move(&game->moves[demo->plies]);
        play(demo, &move, now);
    } else if (game || demo->quiet_plies >= DRAW_AFTER) {
        set_up(demo, demo->board.entry.position.variant, !demo->flipped, now);
    } else {
        DraughtsRequest request = {.position = demo->board.entry.position,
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
    if (draughts_move_is_legal(&demo->board.entry.position, &answer->move))
        play(demo, &answer->move, now);
    else
        set_up(demo, demo->board.entry.position.variant, !demo->flipped, now);
}
