#include "ui/board/motion.h"

#include <stdlib.h>
#include <string.h>

Route route_of_move(DraughtsVariant variant, const DraughtsMove *move)
{
    Route route = {.length = move ? move->length : 0};
    for (int hop = 0; hop < route.length; hop++) {
        route.path[hop] = move->path[hop];
        route.jumped[hop] = (uint8_t)draughts_move_jumped(variant, move, hop);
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

/* A king that flies far takes longer, though less than in proportion. */
static int stretched(DraughtsVariant variant, const Route *route, int hop_ms)
{
    int longest = 2;
    for (int hop = 1; hop < route->length; hop++) {
        int from = route->path[hop - 1];
        int to = route->path[hop];
        longest = max_int(
            longest, max_int(abs(draughts_row(variant, to) - draughts_row(variant, from)),
                             abs(draughts_column(variant, to) - draughts_column(variant, from))));
    }
    return hop_ms * (longest + 4) / 6;
}

/* When the piece on that square is passed over; 0 if that was before this glide. */
static Millis passing_time(const Glide *glide, int square)
{
    for (int hop = 1; hop < glide->route.length; hop++)
        if (glide->route.jumped[hop] == square)
            return glide->start + (Millis)glide->hop_ms * hop - glide->hop_ms / 4;
    return 0;
}

void motion_play(Motion *motion, const DraughtsPosition *before, const DraughtsPosition *after,
                 Glide glide)
{
    const Route *route = &glide.route;
    CheckersSide victim = checkers_opponent(before->turn);
    glide.piece = piece_on(before, route->path[0]);
    glide.hop_ms =
        glide.from_finger ? glide.hop_ms : stretched(before->variant, route, glide.hop_ms);
    motion->glides[0] = glide;
    motion->glide_count = 1;
    keep_airborne_flights(motion, glide.start);
    DRAUGHTS_FOR_EACH_SQUARE (square, before->pieces[victim] & ~after->pieces[victim]) {
        Millis passed = passing_time(&glide, square);
        Millis leaves = draughts_rules(before->variant)->lifts_at_once ? passed : glide_end(&glide);
        if (motion->flight_count < DRAUGHTS_MAX_PATH)
            motion->flights[motion->flight_count++] =
                (Flight){piece_on(before, square), square, passed, leaves};
    }
    bool crowns = !(glide.piece & PIECE_KING) && piece_on(after, route_end(route)) & PIECE_KING;
    motion->crowned = crowns ? route_end(route) : 0;
    motion->crowned_at = glide_end(&glide);
}

void motion_play_move(Motion *motion, const DraughtsPosition *before, const DraughtsMove *move,
                      int hop_ms, Millis now)
{
    DraughtsPosition after = draughts_after(before, move);
    motion_play(motion, before, &after,
                (Glide){.route = route_of_move(before->variant, move),
                        .crowning_hop = draughts_move_crowning_hop(before, move),
                        .start = now,
                        .hop_ms = hop_ms});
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
    if (motion->glide_count == MOTION_MAX_GLIDES)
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

void cues_add(Cues *cues, Sound sound, Millis at)
{
    if (cues->count == sizeof cues->waiting / sizeof *cues->waiting)
        return;
    cues->waiting[cues->count].sound = sound;
    cues->waiting[cues->count++].at = at;
}

void cues_follow(Cues *cues, const Motion *motion)
{
    const Glide *glide = &motion->glides[0];
    cues->count = 0;
    for (int hop = 1; hop < glide->route.length; hop++) {
        Sound sound = glide->route.jumped[hop] ? SOUND_CAPTURE : SOUND_MOVE;
        bool crowns = motion->crowned && hop == glide->route.length - 1;
        cues_add(cues, crowns ? SOUND_CROWN : sound, glide->start + (Millis)hop * glide->hop_ms);
    }
}

Millis cues_next_at(const Cues *cues)
{
    return cues->count ? cues->waiting[0].at : NEVER;
}

Sound cues_take(Cues *cues, Millis now)
{
    Sound sound = SOUND_NONE;
    while (cues_next_at(cues) <= now) {
        sound = cues->waiting[0].sound;
        memmove(cues->waiting, cues->waiting + 1, (size_t)--cues->count * sizeof *cues->waiting);
    }
    return sound;
}
