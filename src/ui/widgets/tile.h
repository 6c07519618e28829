/* A button with a picture: a face, or pieces. */
#ifndef UI_WIDGETS_TILE_H
#define UI_WIDGETS_TILE_H

#include "scene/sprite.h"
#include "ui/widgets/button.h"

typedef enum { PICTURE_ICON, PICTURE_FACE, PICTURE_PIECE, PICTURE_PAIR } PictureKind;

typedef struct {
    PictureKind kind;
    int which; /* a Face, or PIECE_ flags; an icon is the button's */
} TilePicture;

void draw_face(const View *view, Point centre, int size, Face face, Mood mood);

/* Nothing for an icon. */
void draw_tile_picture(const View *view, Rect room, TilePicture picture);

/* The picture goes beside the words or above them, as the shape suits. The button's detail is left
 * out where there is no room for it. */
void draw_tile(const View *view, Rect rect, const Button *button, TilePicture picture);

/* A tile that chooses the side taken against the computer. */
void draw_side_tile(const View *view, Rect rect, CheckersSide side);

#endif
