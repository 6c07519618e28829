/* The game that the home screen plays by itself: one of the club's, or the computer's own. */
#include "ui/screens/home/home.h"

#include "ui/board/replay.h"

enum {
    PAUSE_MS = 8000,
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

void demo_pause(Demo *demo, Millis now)
{
    demo->question = (Question){0};
    demo->next_move_at = now + PAUSE_MS;
}

void demo_reset(Demo *demo, DraughtsVariant variant, Millis now)
{
    set_up(demo, variant, false, now);
    demo_pause(demo, now);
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

/* The one on the board or, before its first move, the next of that rule set. NULL for none. */
static const ClubGame *club_game(Demo *demo, const Club *club)
{
    for (int tried = 0; tried < club->game_count; tried++) {
        demo->club_game = (demo->club_game + (demo->plies == 0)) % club->game_count;
        if (club->games[demo->club_game].variant == demo->board.entry.position.variant)
            return &club->games[demo->club_game];
    }
    return NULL;
}

void demo_tick(Demo *demo, const Club *club, Requests *requests, Millis now)
{
    if (now < demo->next_move_at)
        return;
    const ClubGame *game = club_game(demo, club);
    if (game && demo->plies < game->length) {
        play(demo, &game->moves[demo->plies], now);
    } else if (game || demo->quiet_plies >= DRAW_AFTER) {
        set_up(demo, demo->board.entry.position.variant, !demo->flipped, now);
    } else {
        CheckersRequest request = {.position = demo->board.entry.position,
                                   .level = CHECKERS_MEDIUM};
        demo->question = requests_question(requests, QUESTION_MOVE, request);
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
