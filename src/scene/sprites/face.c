/* A face is an animal with the eyes, brows and mouth of a mood, which all animals share. */
#include "scene/sprites/animals.h"
#include "scene/sprites/raster.h"

enum { GRID = 200, MAX_SHAPES = 4 };
enum { THROAT = 0x6B2433, TONGUE = 0xFF7F8E, BEAK = 0xFF9430, LOWER_BEAK = 0xE8701A };
static const float RIM_WIDTH = 3;        /* in units of the grid */
static const float THINNEST_RIM = 0.75F; /* in pixels */
static const float SHADE = 0.14F;        /* how far a body darkens towards its rim's colour */
static const float SHEER_OPACITY = 0.32F;

typedef Shape Part[MAX_SHAPES + 1]; /* it ends at a shape without a path */

static const Part WHITES[MOOD_COUNT] = {
    [MOOD_THINKING] = {{MARK, INK, 1, "O0 -1 13 14"}, {MARK, WHITE, 0, "O0 0 12 13"}},
    [MOOD_SURPRISED] = {{MARK, INK, 1, "O0 -1 14 15"}, {MARK, WHITE, 0, "O0 0 13 14"}},
};

static const Part PUPILS[MOOD_COUNT] = {
    [MOOD_CALM] = {{MARK, INK, 1, "O0 0 10 12"},
                   {MARK, WHITE, 0, "O-3 -5 4 4"},
                   {MARK | SHEER, WHITE, 0, "O4 5 3 3"}},
    [MOOD_THINKING] = {{MARK, INK, 0, "O4 -4 9 10"}, {MARK, WHITE, 0, "O3 -8 3 3"}},
    [MOOD_HAPPY] = {{MARK | LINE, INK, 6, "M-10 4 C-8 -8 8 -8 10 4"}},
    [MOOD_SURPRISED] = {{MARK, INK, 0, "O0 0 8 9"}, {MARK, WHITE, 0, "O-3 -4 3 3"}},
};

/* Over the left eye and the right. */
static const Part BROWS[MOOD_COUNT][2] = {
    [MOOD_THINKING] = {{{MARK | LINE, INK, 4, "M-10 -19 Q-2 -23 7 -22"}},
                       {{MARK | LINE, INK, 4, "M-7 -25 Q3 -29 11 -21"}}},
    [MOOD_SURPRISED] = {{{MARK | LINE, INK, 4, "M-11 -22 Q-4 -29 6 -27"}},
                        {{MARK | LINE, INK, 4, "M11 -22 Q4 -29 -6 -27"}}},
};

/* A muzzle hangs from the tip of the nose. The other mouths are placed by their middle. */
static const Part MUZZLES[MOOD_COUNT] = {
    [MOOD_CALM] = {{MARK | LINE | BOTH, INK, 4, "M0 1 L0 6 C2 15 15 16 19 7"}},
    [MOOD_THINKING] = {{MARK | LINE, INK, 4, "M0 1 L0 12 M-7 12 Q6 14 14 7"}},
    [MOOD_HAPPY] = {{MARK | BOTH, THROAT, 0, "M0 6 Q6 13 16 9 C15 23 8 29 0 29"},
                    {MARK | BOTH, TONGUE, 0, "M0 18 Q7 17 10 22 Q6 27 0 27"},
                    {MARK | LINE | BOTH, INK, 4, "M0 1 L0 5 C3 12 16 13 21 4"}},
    [MOOD_SURPRISED] = {{MARK | LINE, INK, 4, "M0 1 L0 8"},
                        {MARK, THROAT, 0, "O0 17 9 10"},
                        {MARK, TONGUE, 0, "O0 22 5 3"}},
};

static const Part WIDE_MOUTHS[MOOD_COUNT] = {
    [MOOD_CALM] = {{MARK | LINE | BOTH, INK, 4, "M0 7 Q21 7 34 -7"}},
    [MOOD_THINKING] = {{MARK | LINE, INK, 4, "M-16 5 Q4 7 20 -2"}},
    [MOOD_HAPPY] = {{MARK | BOTH, THROAT, 4, "M0 -2 Q20 -2 33 -8 C29 11 15 20 0 20"},
                    {MARK | BOTH, TONGUE, 0, "M0 8 Q11 7 17 14 Q9 19 0 19"}},
    [MOOD_SURPRISED] = {{MARK, THROAT, 0, "O0 5 11 13"}, {MARK, TONGUE, 0, "O0 12 7 4"}},
};

static const Part BEAKS[MOOD_COUNT] = {
    [MOOD_CALM] = {{MARK | BOTH, LOWER_BEAK, 2, "M0 -4 L14 -1 Q9 13 0 16"},
                   {MARK | BOTH, BEAK, 2, "M0 -11 Q10 -10 17 -2 Q8 5 0 7"}},
    [MOOD_THINKING] = {{MARK, LOWER_BEAK, 2, "M-10 1 L13 -2 Q11 9 3 13 Q-5 10 -10 1 Z"},
                       {MARK, BEAK, 2, "M-14 0 Q-1 -20 15 -4 Q10 4 2 8 Q-7 6 -14 0 Z"}},
    [MOOD_HAPPY] = {{MARK | BOTH, LOWER_BEAK, 2, "M0 -4 L17 -4 Q13 19 0 23"},
                    {MARK | BOTH, THROAT, 0, "M0 -4 L13 -3 Q9 15 0 18"},
                    {MARK, TONGUE, 0, "O0 13 5 4"},
                    {MARK | BOTH, BEAK, 2, "M0 -12 Q10 -11 18 -5 Q8 1 0 4"}},
    [MOOD_SURPRISED] = {{MARK, LOWER_BEAK, 0, "O0 9 12 15"},
                        {MARK, THROAT, 0, "O0 9 8 11"},
                        {MARK | BOTH, BEAK, 2, "M0 -13 Q9 -12 14 -3 Q7 1 0 3"}},
};

static const Part *const MOUTHS[MOUTH_COUNT] = {
    [MOUTH_MUZZLE] = MUZZLES, [MOUTH_WIDE] = WIDE_MOUTHS, [MOUTH_BEAK] = BEAKS};

typedef struct {
    Surface surface;
    int size;
    Colour rim;
} Portrait;

static Placement in_pixels(const Portrait *portrait, Placement on_grid)
{
    float middle = (float)portrait->size / 2;
    float unit = (float)portrait->size / GRID;
    return (Placement){middle + on_grid.x * unit, middle + on_grid.y * unit, on_grid.scale * unit};
}

static void paint_path(const Portrait *portrait, const Shape *shape, Placement placement,
                       Brush brush)
{
    Outline outline;
    path_flatten(shape->path, placement, shape->style & BOTH, &outline);
    brush.radius += (float)shape->pen * placement.scale / 2;
    raster_paint(portrait->surface, portrait->size, &outline, &brush);
}

static void paint_shapes(const Portrait *portrait, const Shape *shapes, Placement on_grid)
{
    for (const Shape *shape = shapes; shape->path; shape++) {
        Colour colour = COLOUR_BLACK | shape->rgb;
        Colour shaded = COLOUR_BLACK | colour_between(colour, portrait->rim, SHADE);
        Brush brush = {.top = colour,
                       .bottom = shape->style & BODY ? shaded : colour,
                       .opacity = shape->style & SHEER ? SHEER_OPACITY : 1,
                       .fills = !(shape->style & LINE),
                       .blend = shape->style & MARK ? BLEND_ATOP : BLEND_OVER};
        paint_path(portrait, shape, in_pixels(portrait, on_grid), brush);
    }
}

/* It goes on last and underneath, so that it shows only around the whole and no mark covers it. */
static void paint_rim(const Portrait *portrait, const Shape *shapes, Placement on_grid)
{
    Placement placement = in_pixels(portrait, on_grid);
    Brush brush = {.top = portrait->rim,
                   .bottom = portrait->rim,
                   .opacity = 1,
                   .radius = max_float(RIM_WIDTH * placement.scale, THINNEST_RIM),
                   .blend = BLEND_UNDER};
    for (const Shape *shape = shapes; shape->path; shape++)
        if (shape->style & BODY)
            paint_path(portrait, shape, placement, brush);
}

void shade_portrait(const Sprite *sprite, Surface surface)
{
    static const Placement WHOLE_GRID = {0, 0, 1};
    const Animal *animal = &ANIMALS[sprite->variant];
    Mood mood = (Mood)sprite->stroke;
    Portrait portrait = {surface, sprite->size, COLOUR_BLACK | animal->rim};
    surface_clear(surface, sprite->size);

    paint_shapes(&portrait, animal->shapes, WHOLE_GRID);
    for (int side = animal->eye_kind == EYES_PROFILE; side < 2; side++) {
        Placement eye = {side ? animal->eye.x : -animal->eye.x, animal->eye.y, animal->eye.scale};
        if (animal->eye_kind == EYES_BEADS)
            paint_shapes(&portrait, WHITES[mood], eye);
        paint_shapes(&portrait, PUPILS[mood], eye);
        paint_shapes(&portrait, BROWS[mood][side], eye);
    }
    paint_shapes(&portrait, MOUTHS[animal->mouth_kind][mood], animal->mouth);
    paint_rim(&portrait, animal->shapes, WHOLE_GRID);
}
