/* Works a row at a time. Distances are measured only near an edge; the rest of a row is inside or
 * outside by the number of edges to its left. */
#include "scene/sprites/raster.h"

enum { STRIP = 256 }; /* wider rows are done in parts, so that nothing is allocated */
enum { WHOLE = 256 }; /* a weight of one */
static const float FAR = 1e9F;

typedef struct {
    int left, y, width;
    float nearest[STRIP]; /* each pixel's distance from the outline, or FAR */
    bool crossed[STRIP];  /* whether inside and outside change places before the pixel */
} Row;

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

/* Where an edge is at height `y`, or its end that is nearer to that. It must not be level. */
static float edge_x_at(const Edge *edge, float y)
{
    float part = min_float(max_float((y - edge->from[1]) / (edge->to[1] - edge->from[1]), 0), 1);
    return edge->from[0] + (edge->to[0] - edge->from[0]) * part;
}

static void measure_edge(Row *row, const Edge *edge, float reach)
{
    float y = (float)row->y + 0.5F;
    float top = min_float(edge->from[1], edge->to[1]);
    float bottom = max_float(edge->from[1], edge->to[1]);
    if (y < top - reach || y > bottom + reach)
        return;
    float left = (float)row->left;
    if (top <= y && y < bottom) {
        int before = pixels_before(edge_x_at(edge, y) - left, row->width);
        if (before < row->width)
            row->crossed[before] = !row->crossed[before];
    }
    float a = top < bottom ? edge_x_at(edge, y - reach) : edge->from[0];
    float b = top < bottom ? edge_x_at(edge, y + reach) : edge->to[0];
    int end = pixels_before(max_float(a, b) + reach - left, row->width);
    for (int x = pixels_before(min_float(a, b) - reach - left, row->width); x < end; x++)
        row->nearest[x] = min_float(
            row->nearest[x], distance_to_segment(left + (float)x + 0.5F, y, edge->from, edge->to));
}

/* From `a` at a weight of 0 to `b` at WHOLE, two channels at a time. */
static uint32_t mix(uint32_t a, uint32_t b, uint32_t weight)
{
    const uint32_t even = 0x00FF00FF;
    uint32_t red_blue = (a & even) * (WHOLE - weight) + (b & even) * weight;
    uint32_t alpha_green = (a >> 8 & even) * (WHOLE - weight) + (b >> 8 & even) * weight;
    return (red_blue >> 8 & even) | (alpha_green & ~even);
}

static uint32_t blended(Blend blend, uint32_t pixel, Colour colour, uint32_t weight)
{
    uint32_t alpha = pixel >> 24;
    if (blend == BLEND_UNDER)
        return pixel + mix(0, colour, weight * (WHOLE - alpha) / WHOLE);
    if (blend == BLEND_ATOP && alpha < 0xFF)
        colour = mix(0, colour, alpha + 1);
    return weight == WHOLE ? colour : mix(pixel, colour, weight);
}

static void paint_row(Surface surface, const Row *row, const Brush *brush, Colour colour)
{
    const Brush with = *brush;
    const uint32_t full = (uint32_t)(with.opacity * WHOLE);
    bool inside = false;
    for (int x = 0; x < row->width; x++) {
        inside ^= row->crossed[x] && with.fills;
        uint32_t weight = inside ? full : 0;
        if (row->nearest[x] < FAR) {
            float outside = inside ? -row->nearest[x] : row->nearest[x];
            weight = (uint32_t)(coverage(outside - with.radius) * (float)full);
        }
        if (weight) {
            uint32_t *pixel = surface_pixel(surface, row->left + x, row->y);
            *pixel = blended(with.blend, *pixel, colour, weight);
        }
    }
}

void raster_paint(Surface surface, int size, const Outline *outline, const Brush *brush)
{
    float reach = brush->radius + 0.5F;
    Rect box = bounds_of(outline, reach, size);
    Row row;
    for (row.y = box.y; row.y < rect_bottom(box); row.y++) {
        Colour colour =
            mix(brush->top, brush->bottom, (uint32_t)((row.y - box.y) * WHOLE / box.height));
        for (row.left = box.x; row.left < rect_right(box); row.left += STRIP) {
            row.width = min_int(rect_right(box) - row.left, STRIP);
            for (int x = 0; x < row.width; x++) {
                row.nearest[x] = FAR;
                row.crossed[x] = false;
            }
            for (int i = 0; i < outline->count; i++)
                measure_edge(&row, &outline->edges[i], reach);
            paint_row(surface, &row, brush, colour);
        }
    }
}
