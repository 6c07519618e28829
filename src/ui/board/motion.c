#include "ui/board/motion.h"

#include "scene/sprite.h"

#include <string.h>

int piece_on(const CheckersPosition *position, int square)
{
    return (checkers_contains(position->pieces[CHECKERS_WHITE], square) ? PIECE_WHITE : 0) |
           (checkers_contains(position->kings, square) ? PIECE_KING : 0);
}

Route route_of_move(const CheckersMove *move)
{
    Route route = {.length = move ? move->length : 0};
    for (int hop = 0; hop < route.length; hop++) {
        route.path[hop] = move->path[hop];
        route.jumped[hop] = (uint8_t)checkers_move_jumped(move, hop);
    }
    return route;
}

bool route_equal(const Route *a, const Route *b)
{
    return a->length == b->length && memcmp(a->path, b->path, (size_t)a->length) == 0;
}

Millis glide_end(const Glide *glide)
{
    return glide->start + (Millis)glide->hop_ms * (glide->route.length - 1);
}

/* Pieces already in the air fly on; the rest are gone from the board by now. */
static void keep_airborne_flights(Motion *motion, Millis now)
{
    int kept = 0;
    for (int i = 0; i < motion->flight_count; i++)
        if (motion->flights[i].start <= now && now < motion->flights[i].start + FLIGHT_MS)
            motion->flights[kept++] = motion->flights[i];
    motion->flight_count = kept;
}

void motion_play(Motion *motion, const CheckersPosition *before, const CheckersMove *move,
                 Glide glide)
{
    const Route *route = &glide.route;
    glide.route = route_of_move(move);
    glide.piece = piece_on(before, checkers_move_from(move));
    motion->glides[0] = glide;
    motion->glide_count = 1;
    keep_airborne_flights(motion, glide.start);
    for (int hop = 1; hop < route->length && motion->flight_count < CHECKERS_MAX_PATH; hop++) {
        int jumped = route->jumped[hop];
        Millis passed = glide.start + (Millis)glide.hop_ms * hop - glide.hop_ms / 4;
        if (jumped)
            motion->flights[motion->flight_count++] =
                (Flight){piece_on(before, jumped), jumped, passed};
    }
    motion->crowned = checkers_move_crowns(before, move) ? checkers_move_to(move) : 0;
    motion->crowned_at = glide_end(&glide);
}

void motion_land(Motion *motion, int square)
{
    int kept = 0;
    for (int i = 0; i < motion->glide_count; i++)
        if (route_end(&motion->glides[i].route) != square)
            motion->glides[kept++] = motion->glides[i];
    motion->glide_count = kept;
}

void motion_return(Motion *motion, Glide glide)
{
    motion_land(motion, route_end(&glide.route));
    if (motion->glide_count == MOTION_MOST_GLIDES)
        motion_land(motion, route_end(&motion->glides[0].route));
    motion->glides[motion->glide_count++] = glide;
}

Millis motion_glides_end(const Motion *motion)
{
    Millis end = 0;
    for (int i = 0; i < motion->glide_count; i++)
        end = later_of(end, glide_end(&motion->glides[i]));
    return end;
}

Millis motion_end(const Motion *motion)
{
    Millis end = motion_glides_end(motion);
    for (int i = 0; i < motion->flight_count; i++)
        end = later_of(end, motion->flights[i].start + FLIGHT_MS);
    return motion->crowned ? later_of(end, motion->crowned_at + CROWNING_MS) : end;
}
