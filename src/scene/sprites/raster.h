/* Paints an outline with smooth edges, touching only the pixels of its bounding box. */
#ifndef SCENE_SPRITES_RASTER_H
#define SCENE_SPRITES_RASTER_H

#include "base/cpu_dispatch.h"
#include "scene/colour.h"
#include "scene/sprites/path.h"
#include "scene/sprites/shading.h"

/* Porter and Duff's operators: ATOP shows only on what is painted already; UNDER goes behind it. */
typedef enum { BLEND_OVER, BLEND_ATOP, BLEND_UNDER } Blend;

typedef struct {
    Colour top, bottom; /* opaque; the colour runs from one to the other */
    float opacity;
    float radius; /* of the round pen that follows the outline, in pixels */
    bool fills;   /* by the even-odd rule */
    Blend blend;
} Brush;

typedef void RasterPainter(Surface surface, int size, const Outline *outline, const Brush *brush);
RasterPainter raster_paint_plain, raster_paint_avx2;

static inline void raster_paint(Surface surface, int size, const Outline *outline,
                                const Brush *brush)
{
    TUNED_BEST(raster_paint)(surface, size, outline, brush);
}

#endif
