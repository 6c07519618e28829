/* The animals as tables of shapes, without the eyes and mouth that their mood gives them.
 * The square runs from -100 to 100 each way, with y downwards. */
#ifndef SCENE_SPRITES_ANIMALS_H
#define SCENE_SPRITES_ANIMALS_H

#include "scene/sprite.h"
#include "scene/sprites/path.h"

#include <stdint.h>

/* A shape's style is one of the first three, with any of the rest. */
enum {
    BODY = 1,   /* part of the silhouette: shaded, and given a rim */
    MARK = 2,   /* shows only on what is drawn already */
    LOOSE = 4,  /* may stand out from the silhouette, with no rim */
    BOTH = 8,   /* the right side is given, and the left mirrors it */
    LINE = 16,  /* not filled */
    SHEER = 32, /* lets most of what is below show through */
};

enum { INK = 0x33232A, WHITE = 0xFFFFFF, CREAM = 0xFFF4E2, PINK = 0xFFA9B4, BLUSH = 0xFF5C70 };

typedef struct {
    int style;
    uint32_t rgb;
    int pen; /* the width of a line; around a filled shape, it rounds the corners */
    const char *path;
} Shape;

typedef enum {
    EYES_BEADS,   /* their whites show only in some moods */
    EYES_LARGE,   /* their whites are among the animal's shapes */
    EYES_PROFILE, /* one large eye */
} Eyes;

typedef enum { MOUTH_MUZZLE, MOUTH_WIDE, MOUTH_BEAK, MOUTH_COUNT } Mouth;

typedef struct {
    uint32_t rim; /* a dark tone of the coat, which sets it off from a light background */
    Eyes eye_kind;
    Placement eye; /* the right one */
    Mouth mouth_kind;
    Placement mouth;
    const Shape *shapes; /* from back to front, up to one without a path */
} Animal;

extern const Animal ANIMALS[FACE_COUNT];

#endif
