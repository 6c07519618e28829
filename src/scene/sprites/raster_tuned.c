/* Works a tile at a time. Distances are measured only near an edge; the rest of a row is inside or
 * outside by the number of edges to its left. The loops over a run of pixels have no branch. */
#include "base/cpu_dispatch.h"
#include "scene/sprites/raster.h"

#include <string.h>

enum { TILE_WIDTH = 256, TILE_HEIGHT = 16 }; /* small enough for the stack */
enum { SHORT_RUN = 8 };
static const float FAR = 1e9F;

typedef struct {
    float
        nearest[TILE_WIDTH + SHORT_RUN]; /* the square of each pixel's distance from the outline */
    uint8_t crossed[TILE_WIDTH +
                    SHORT_RUN]; /* whether inside and outside change places before the pixel */
} Row;

typedef struct {
    Rect rect;
    Row rows[TILE_HEIGHT];
} Tile;

/* How many of `count` pixels have their centre before `position`. */
static int pixels_before(float position, int count)
{
    return (int)min_float(max_float(position + 0.5F, 0), (float)count);
}

static Rect bounds_of(const Outline *outline, float reach, int size)
{
    float least[2] = {FAR, FAR};
    float most[2] = {-FAR, -FAR};
    for (const Edge *edge = outline->edges; edge < outline->edges + outline->count; edge++)
        for (int axis = 0; axis < 2; axis++) {
            least[axis] = min_float(least[axis], min_float(edge->from[axis], edge->to[axis]));
            most[axis] = max_float(most[axis], max_float(edge->from[axis], edge->to[axis]));
        }
    int x = pixels_before(least[0] - reach, size);
    int y = pixels_before(least[1] - reach, size);
    return (Rect){x, y, pixels_before(most[0] + reach, size) - x,
                  pixels_before(most[1] + reach, size) - y};
}

static void measure_edge(Tile *tile, const Edge *edge, float reach)
{
    /* From the tile's corner. */
    const float from_x = edge->from[0] - (float)tile->rect.x;
    const float from_y = edge->from[1] - (float)tile->rect.y;
    const float to_y = edge->to[1] - (float)tile->rect.y;
    const float top = min_float(from_y, to_y);
    const float bottom = max_float(from_y, to_y);
    const int first = pixels_before(top - reach, tile->rect.height);
    const int last = pixels_before(bottom + reach, tile->rect.height) - 1;
    if (first > last)
        return;
    const float dx = edge->to[0] - edge->from[0];
    const float dy = to_y - from_y;
    const float per_length = 1 / (dx * dx + dy * dy + 1e-9F);
    const float per_dy = top < bottom ? 1 / dy : FAR;
    for (int y = first; y <= last; y++) {
        Row *row = &tile->rows[y];
        float middle = (float)y + 0.5F;
        float down = middle - from_y;
        float xs[3]; /* where the edge is a reach above, here, and a reach below; or its ends */
        for (int i = 0; i < 3; i++)
            xs[i] =
                from_x + dx * min_float(max_float((down + (float)(i - 1) * reach) * per_dy, 0), 1);
        row->crossed[pixels_before(xs[1], tile->rect.width)] ^= top <= middle && middle < bottom;
        int end = pixels_before(max_float(xs[0], xs[2]) + reach, tile->rect.width);
        for (int x = pixels_before(min_float(xs[0], xs[2]) - reach, tile->rect.width); x < end;
             x += SHORT_RUN) {
            float *nearest = row->nearest + x;
#pragma GCC unroll 1
            for (int i = 0; i < SHORT_RUN; i++) {
                float across = (float)(x + i) + 0.5F - from_x;
                float part = clamp_unit((across * dx + down * dy) * per_length);
                float off_x = across - dx * part;
                float off_y = down - dy * part;
                nearest[i] = min_float(nearest[i], off_x * off_x + off_y * off_y);
            }
        }
    }
}

HOT uint32_t blended(Blend blend, uint32_t pixel, Colour colour, uint32_t weight)
{
    uint32_t alpha = pixel >> 24;
    if (blend == BLEND_UNDER)
        return pixel + pixel_between(0, colour, weight * (PIXEL_WHOLE - alpha) / PIXEL_WHOLE);
    return pixel_between(pixel, blend == BLEND_ATOP ? pixel_between(0, colour, alpha + 1) : colour,
                         weight);
}

static void weigh_row(const Row *row, int width, const Brush *brush, uint32_t *restrict weights)
{
    const float full = (float)(int)(brush->opacity * PIXEL_WHOLE);
    const float radius = brush->radius;
    const uint32_t fills = brush->fills;
    for (uint32_t x = 0, inside = 0; x < (uint32_t)width; x++)
        weights[x] = inside ^= row->crossed[x] & fills;
    for (int x = 0; x < width; x++) {
        float outside = sqrtf(row->nearest[x]) * (float)(1 - 2 * (int)weights[x]);
        weights[x] = (uint32_t)(int)(min_float(max_float(0.5F + radius - outside, 0), 1) * full);
    }
}

static void paint_tile(Surface surface, const Tile *tile, const Brush *brush, Rect box)
{
    const Rect rect = tile->rect;
    const Blend blend = brush->blend;
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        Colour colour = pixel_between(brush->top, brush->bottom,
                                      (uint32_t)((y - box.y) * PIXEL_WHOLE / box.height));
        uint32_t weights[TILE_WIDTH];
        weigh_row(&tile->rows[y - rect.y], rect.width, brush, weights);
        uint32_t *pixels = surface_pixel(surface, rect.x, y);
        for (int x = 0; x < rect.width; x++)
            pixels[x * surface.across] =
                blended(blend, pixels[x * surface.across], colour, weights[x]);
    }
}

static void clear_tile(Tile *tile)
{
    const int width = tile->rect.width + SHORT_RUN;
    for (Row *row = tile->rows; row < tile->rows + tile->rect.height; row++) {
        for (int x = 0; x < width; x++)
            row->nearest[x] = FAR;
        memset(row->crossed, 0, (size_t)width);
    }
}

void TUNED(raster_paint)(Surface surface, int size, const Outline *outline, const Brush *brush)
{
    float reach = brush->radius + 0.5F;
    Rect box = bounds_of(outline, reach, size);
    Tile tile;
    for (int top = box.y; top < rect_bottom(box); top += TILE_HEIGHT) {
        for (int left = box.x; left < rect_right(box); left += TILE_WIDTH) {
            tile.rect = rect_overlap(box, (Rect){left, top, TILE_WIDTH, TILE_HEIGHT});
            clear_tile(&tile);
            for (int i = 0; i < outline->count; i++)
                measure_edge(&tile, &outline->edges[i], reach);
            paint_tile(surface, &tile, brush, box);
        }
    }
}
