#include "ui/screens/home/home.h"

#include "ui/board/replay.h"

#include <string.h>

enum {
    HUSH_MS = 8000,
    DEMO_MOVE_MS = 3200,
    DEMO_HOP_MS = 560,
    DEMO_REST_MS = 8000,
    DEMO_DRAW_AFTER = 16, /* kings that wander are dull to watch */
    DRIFT_MS = 60000,
};

static void set_up(Demo *demo, bool flipped, Millis now)
{
    CheckersPosition start = checkers_start_position();
    *demo = (Demo){.flipped = flipped, .next_move_at = now + DEMO_MOVE_MS};
    board_lock(&demo->board, &start);
}

void home_hush(Home *home, Millis now)
{
    home->demo.next_move_at = now + HUSH_MS;
    home->next_drift_at = now + DRIFT_MS;
}

void home_reset(Home *home, Millis now)
{
    set_up(&home->demo, false, now);
    home_hush(home, now);
}

/* Medium answers in well under a millisecond, so it needs no thread. */
static bool next_move(const Demo *demo, const ClubGame *game, CheckersRandom *random,
                      CheckersMove *move)
{
    if (game && demo->plies < game->length)
        *move = game->moves[demo->plies];
    if (game)
        return demo->plies < game->length;
    CheckersRequest request = {.position = demo->board.entry.position,
                               .level = CHECKERS_MEDIUM,
                               .seed = checkers_random_next(random)};
    CheckersAnswer answer;
    if (demo->quiet_plies >= DEMO_DRAW_AFTER || !checkers_choose_move(&request, &answer))
        return false;
    *move = answer.move;
    return true;
}

static void play_on(Home *home, const Club *club, CheckersRandom *random, Millis now)
{
    Demo *demo = &home->demo;
    if (demo->plies == 0 && club->game_count)
        home->club_game = (home->club_game + 1) % club->game_count;
    const ClubGame *game = club->game_count ? &club->games[home->club_game] : NULL;
    if (!next_move(demo, game, random, &demo->last_move)) {
        set_up(demo, !demo->flipped, now);
        return;
    }
    bool progress = checkers_move_is_progress(&demo->board.entry.position, &demo->last_move);
    board_show_move(&demo->board, &demo->last_move, DEMO_HOP_MS, now);
    demo->plies++;
    demo->quiet_plies = progress ? 0 : demo->quiet_plies + 1;
    demo->next_move_at =
        motion_glides_end(&demo->board.motion) +
        (checkers_can_move(&demo->board.entry.position) ? DEMO_MOVE_MS : DEMO_REST_MS);
}

Millis home_tick(Home *home, bool plays_demo, const Club *club, CheckersRandom *random, Millis now)
{
    if (plays_demo && now >= home->demo.next_move_at)
        play_on(home, club, random, now);
    if (now >= home->next_drift_at) {
        home->drift = (home->drift + 1) % 1000;
        home->next_drift_at = now + DRIFT_MS;
    }
    return earlier_of(home->next_drift_at, plays_demo ? home->demo.next_move_at : NEVER);
}

static bool is_on_title(const Scene *scene, Point at)
{
    for (int i = 0; i < scene->item_count; i++)
        if (strcmp(scene->items[i].id, "title") == 0 && rect_contains(scene->items[i].rect, at))
            return true;
    return false;
}

bool home_asks_for_owner(const Scene *scene, const Gesture *gesture)
{
    return gesture->kind == GESTURE_HOLD && is_on_title(scene, gesture->landing) &&
           is_on_title(scene, gesture->at);
}
