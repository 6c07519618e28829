/* Pictures that are shaded from a description, once for each size. */
#ifndef SCENE_SPRITE_H
#define SCENE_SPRITE_H

#include "base/image.h"
#include "scene/geometry.h"

#include <stdint.h>

typedef enum {
    SPRITE_CLOTH, /* repeats without a seam */
    SPRITE_BOARD,
    SPRITE_PIECE,
    SPRITE_FACE,  /* its `variant` is a Face and its `stroke` a Mood */
    SPRITE_IMAGE, /* `stroke` high, with corners of radius `blur`; `variant` tells images apart */
    /* From here on they are masks, which take their colour from the scene. */
    SPRITE_DISC,
    SPRITE_CORNER,      /* the top left quarter of a disc */
    SPRITE_ARROW,       /* to the bottom right corner, from `variant` pixels along the diagonal */
    SPRITE_LEVEL_ARROW, /* the same, through the middle to the right edge */
    SPRITE_ICON,
    SPRITE_HAND,    /* `blur` fattens it */
    SPRITE_MODULES, /* eight by eight of a QR code, as the bits of `variant` and then `stroke` */
} SpriteShape;

enum {
    PIECE_WHITE = 1,
    PIECE_KING = 2,
    PIECE_FACES_AWAY = 4 /* its crown does */,
    PIECE_BLACK = 8 /* and not red */
};
enum {
    BOARD_PLAIN = 1,
    BOARD_TURNED = 2 /* its top left square is dark */,
    BOARD_ALL_DARK = 4,
    BOARD_FOR_BLACK = 8
};

/* The computer opponents' faces. */
typedef enum {
    FACE_CHICK,
    FACE_MOUSE,
    FACE_RABBIT,
    FACE_FROG,
    FACE_CAT,
    FACE_DOG,
    FACE_FOX,
    FACE_WOLF,
    FACE_BEAR,
    FACE_TIGER,
    FACE_OWL,
    FACE_LION,
    FACE_CHAMELEON,
    FACE_COUNT
} Face;

typedef enum { MOOD_CALM, MOOD_THINKING, MOOD_HAPPY, MOOD_SURPRISED, MOOD_COUNT } Mood;

typedef enum {
    ICON_NONE,
    ICON_UNDO,
    ICON_MENU,
    ICON_HOME,
    ICON_AGAIN,
    ICON_FLAG,
    ICON_EQUAL,
    ICON_TICK,
    ICON_CROSS,
    ICON_PLAY,
    ICON_BOARD,
    ICON_GLOBE,
    ICON_EYE,
    ICON_SLIDERS,
    ICON_BULB,
    ICON_BOOK,
    ICON_GRAPH,
    ICON_CODE,
    ICON_PREVIOUS,
    ICON_NEXT,
    ICON_PAUSE,
    ICON_PUZZLE,
    ICON_LADDER,
    ICON_CLOCK,
    ICON_STAR,
    ICON_MONITOR,
    ICON_SPEAKER,
    ICON_LOCK,
    ICON_PLUS,
    ICON_CALENDAR,
    ICON_PULSE,
    ICON_WARNING,
    ICON_BELL,
    ICON_HOURGLASS,
    ICON_STICK,
    ICON_FINGER,
    ICON_SAVE,
    ICON_LOAD,
    ICON_COPY,
    ICON_PICTURE,
    ICON_SHEET,
    ICON_FIRST,
    ICON_LAST,
    ICON_FORK,
    ICON_SEARCH,
    ICON_PENCIL,
    ICON_UNPLUGGED,
    ICON_CUP,
    ICON_BADGE,
    ICON_WIFI,
    ICON_UPDATE,
    ICON_COUNT
} Icon;

/* All but the image is the key under which the picture is cached. */
typedef struct {
    SpriteShape shape;
    int size;    /* its width; all but an image are square */
    int turns;   /* quarter turns clockwise */
    int variant; /* PIECE_ flags, BOARD_ flags, or an Icon */
    int stroke;  /* the width of a board's frame, or of a disc's outline; 0 fills the disc */
    int blur;    /* how far in from its edge a disc fades; an arrow's fattening; a board's rows */
    const Image *image; /* good until the frame is painted */
} Sprite;

/* Its pixels, once it is turned. */
static inline Rect sprite_bounds(const Sprite *sprite)
{
    int height = sprite->shape == SPRITE_IMAGE ? sprite->stroke : sprite->size;
    return sprite->turns % 2 ? (Rect){0, 0, height, sprite->size}
                             : (Rect){0, 0, sprite->size, height};
}

static inline bool sprite_is_mask(const Sprite *sprite)
{
    return sprite->shape >= SPRITE_DISC;
}

static inline bool sprite_equal(const Sprite *a, const Sprite *b)
{
    return a->shape == b->shape && a->size == b->size && a->turns == b->turns &&
           a->variant == b->variant && a->stroke == b->stroke && a->blur == b->blur;
}

/* Fills its bounds with premultiplied ARGB. */
void sprite_shade(const Sprite *sprite, uint32_t *pixels);

#endif
