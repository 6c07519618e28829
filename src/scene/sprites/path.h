/* Outlines written as text, and flattened into straight edges.
 *
 * A path is SVG path data cut down to whole numbers, spaces, and the absolute commands M, L, Q, C
 * and Z. One command is added: "O x y rx ry" is an ellipse. Paths are the program's own constants,
 * so a faulty one fails an assertion. */
#ifndef SCENE_SPRITES_PATH_H
#define SCENE_SPRITES_PATH_H

#include <stdbool.h>

enum { PATH_MAX_EDGES = 512 };

/* Where a path's origin lies in pixels, and how many pixels make one of its units. */
typedef struct {
    float x, y, scale;
} Placement;

typedef struct {
    float from[2], to[2];
} Edge;

typedef struct {
    Edge edges[PATH_MAX_EDGES];
    int count;
} Outline;

/* `mirrored` adds the path's reflection in x = 0, which also closes a half that ends there. */
void path_flatten(const char *path, Placement placement, bool mirrored, Outline *outline);

#endif
