/* Pieces on their way. Motion follows what has already been played and holds no game state, so it
 * can be dropped at any moment. */
#ifndef UI_BOARD_MOTION_H
#define UI_BOARD_MOTION_H

#include "audio/sounds.h"
#include "draughts/move.h"
#include "ui/input/event.h"
#include "ui/widgets/board_place.h"

enum { MOTION_MAX_GLIDES = 2, LIFT_MS = 110, FLIGHT_MS = 380, CROWNING_MS = 480 };

/* A move as it is shown. A zeroed one is none. */
typedef struct {
    int length;
    uint8_t path[DRAUGHTS_MAX_PATH];
    uint8_t jumped[DRAUGHTS_MAX_PATH]; /* on the way to each square of the path, or 0 */
} Route;

/* A piece going along a route. It is drawn in place of the piece on the route's last square. */
typedef struct {
    int piece; /* PIECE_ flags */
    Route route;
    int crowning_hop; /* after which it goes on as a king, or 0 */
    bool lifted;      /* it starts in the air */
    bool from_finger; /* it starts at `finger`, not on the route's first square */
    Point finger;
    Millis start;
    int hop_ms;
} Glide;

/* A captured piece: it is dimmed once `passed`, and at `start` flies to its captor's tray. */
typedef struct {
    int piece, square;
    Millis passed, start;
} Flight;

typedef struct {
    int glide_count, flight_count;
    Glide glides[MOTION_MAX_GLIDES];
    Flight flights[DRAUGHTS_MAX_PATH];
    int crowned; /* a square, or 0 */
    Millis crowned_at;
    Millis lifted_at; /* when the held piece was picked up */
} Motion;

/* `move` may be NULL. */
Route route_of_move(DraughtsVariant variant, const DraughtsMove *move);
bool route_equal(const Route *a, const Route *b);

static inline Route route_of_step(uint8_t from, uint8_t to)
{
    return (Route){.length = 2, .path = {from, to}};
}

static inline int route_end(const Route *route)
{
    return route->path[route->length - 1];
}

/* Sends a piece along `glide.route`, with the captures and crowning that lead from the one board
 * to the other. Whatever was gliding arrives at once. */
void motion_play(Motion *motion, const DraughtsPosition *before, const DraughtsPosition *after,
                 Glide glide);

/* The same for a whole move. */
void motion_play_move(Motion *motion, const DraughtsPosition *before, const DraughtsMove *move,
                      int hop_ms, Millis now);

/* Adds a glide that captures nothing: a piece going back. */
void motion_return(Motion *motion, Glide glide);

/* Lands at once any piece that is gliding to `square`. */
void motion_land(Motion *motion, int square);

Millis glide_end(const Glide *glide);
Millis motion_glides_end(const Motion *motion);
Millis motion_end(const Motion *motion);

/* Sounds waiting for the moment at which their piece lands. */
typedef struct {
    int count;
    struct {
        Sound sound;
        Millis at;
    } waiting[DRAUGHTS_MAX_PATH + 1];
} Cues;

/* In place of any others, one for each landing of the piece that has just set off. */
void cues_follow(Cues *cues, const Motion *motion);

/* No earlier than the last one added. */
void cues_add(Cues *cues, Sound sound, Millis at);

/* Takes all that are due, and returns the last; SOUND_NONE if none is. */
Sound cues_take(Cues *cues, Millis now);
Millis cues_next_at(const Cues *cues);

#endif
