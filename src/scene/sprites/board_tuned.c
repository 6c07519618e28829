/* An inlaid board: maple and green-stained squares in a mitred walnut frame. */
#include "base/cpu_dispatch.h"
#include "scene/colour.h"
#include "scene/sprites/texture.h"

enum { SAMPLES_ALONG = 5 };

/* Each from its darkest to its lightest. Where pieces stand on the light squares too, those must be
 * nearly as dark as the others. */
typedef struct {
    uint32_t dark[2], light[2], played_light[2];
} Woods;

/* For red pieces and for black ones; grained, and plain. Black pieces, white ones and the marks all
 * have three times the contrast only on a narrow band of greens. */
static const Woods WOODS[2][2] = {
    {{{0x12251E, 0x213C32}, {0xC6AC7C, 0xE9D9B4}, {0x263A20, 0x35492B}},
     {{0x000000, 0x000000}, {0xC4C4C4, 0xC4C4C4}, {0x303030, 0x303030}}},
    {{{0x447158, 0x508064}, {0xD2BB8E, 0xEFE1C0}, {0x5A7242, 0x667E4A}},
     {{0x707070, 0x707070}, {0xE6E6E6, 0xE6E6E6}, {0x7A7A7A, 0x7A7A7A}}}};

/* Grain changes slowly along its length, so each line of it is sampled a few times and blended. */
static void sample_grain(int shades[SAMPLES_ALONG + 1][RUN], int first_line, int size,
                         uint32_t seed)
{
    float pixel = 1 / (float)size;
    float slant = 0.08F * noise_at(0, 0, seed);
    for (int sample = 0; sample <= SAMPLES_ALONG; sample++) {
        float along = (float)sample / SAMPLES_ALONG;
        for (int i = 0; i < RUN; i++) {
            float across = (float)(first_line + i) * pixel + slant * along;
            float grain = wood_grain(along, across, seed, pixel);
            shades[sample][i] = (int)(clamp_unit(0.5F + 0.5F * grain) * PIXEL_WHOLE * 256);
        }
    }
}

/* Both ways of blending write pixels that lie side by side, so that they can be vectorised. */
static void shade_veneer(Surface square, int size, const uint32_t wood[2], uint32_t seed)
{
    const uint32_t darkest = COLOUR_BLACK | wood[0];
    const uint32_t lightest = COLOUR_BLACK | wood[1];
    for (int top = 0; top < size; top += RUN) {
        int shades[SAMPLES_ALONG + 1][RUN]; /* in 256ths */
        sample_grain(shades, top, size, seed);
        int lines = min_int(RUN, size - top);
        for (int sample = 0; sample < SAMPLES_ALONG; sample++) {
            int start = size * sample / SAMPLES_ALONG;
            int length = size * (sample + 1) / SAMPLES_ALONG - start;
            const int *from = shades[sample];
            int steps[RUN];
            for (int i = 0; i < RUN; i++)
                steps[i] =
                    (int)((float)(shades[sample + 1][i] - from[i]) / (float)max_int(length, 1));
            uint32_t *corner = surface_pixel(square, start, top);
            for (int x = 0; square.down == 1 && x < length; x++)
                for (int i = 0; i < lines; i++)
                    corner[x * square.across + i] =
                        pixel_between(darkest, lightest, (uint32_t)(from[i] + x * steps[i]) >> 8);
            for (int i = 0; square.down != 1 && i < lines; i++)
                for (int x = 0; x < length; x++)
                    corner[x * square.across + i * square.down] =
                        pixel_between(darkest, lightest, (uint32_t)(from[i] + x * steps[i]) >> 8);
        }
    }
}

static Tint shade_frame(const Sprite *sprite, float x, float y)
{
    float half = (float)sprite->size / 2;
    float width = (float)sprite->stroke;
    float dx = x - half;
    float dy = y - half;
    bool upright_rail = fabsf(dx) > fabsf(dy);
    float outward = upright_rail ? dx : dy;
    float part = (half - fabsf(outward)) / width; /* 0 at the outer edge, 1 at the squares */
    uint32_t rail = 1000U + 20U * upright_rail + 10U * (outward > 0);
    float grain = wood_grain((upright_rail ? y : x) / (5 * width), part / 3, rail, 1 / (3 * width));
    Tint wood = tint_between(tint_of(0x47280F), tint_of(0x7A4D28), clamp_unit(0.5F + 0.5F * grain));

    float inlay = coverage(fabsf(part - 0.8F) * width - max_float(0.04F * width, 0.5F));
    wood = tint_between(wood, tint_of(0xC9A468), 0.9F * inlay);

    float radius = 0.5F * width;
    float corner_x = max_float(fabsf(dx) - half + radius, 0);
    float corner_y = max_float(fabsf(dy) - half + radius, 0);
    float outside = length_of(corner_x, corner_y) - radius;
    float facing_light = (outward < 0 ? 1.0F : -1.0F) * (upright_rail ? 0.6F : 1.0F);
    float bevel = smooth_step(-0.3F * width, 0, outside);
    float mitre = coverage(fabsf(fabsf(dx) - fabsf(dy)));
    float joint = coverage((1 - part) * width - 1);
    float light = 1 + 0.45F * bevel * facing_light - 0.5F * mitre - 0.45F * joint;
    return tint_between(tint_mask(0), tint_lit(wood, light, 0), coverage(outside));
}

/* A straight rail changes slowly along its length too, so its shader is sampled and blended. */
static void shade_rail(const Sprite *sprite, Surface surface, Rect rail)
{
    bool upright = rail.height > rail.width;
    int length = upright ? rail.height : rail.width;
    int stride = max_int(sprite->stroke / 2, 1);
    for (int line = 0; line < sprite->stroke; line++) {
        Point start = {rail.x + (upright ? line : 0), rail.y + (upright ? 0 : line)};
        uint32_t *pixel = surface_pixel(surface, start.x, start.y);
        uint32_t from =
            tint_pixel(shade_frame(sprite, (float)start.x + 0.5F, (float)start.y + 0.5F));
        for (int done = 0; done < length; done += stride) {
            int run = min_int(stride, length - done);
            uint32_t to =
                tint_pixel(shade_frame(sprite, (float)(start.x + (upright ? 0 : done + run)) + 0.5F,
                                       (float)(start.y + (upright ? done + run : 0)) + 0.5F));
            int step = PIXEL_WHOLE * 256 / run;
            for (int i = 0; i < run; i++, pixel += upright ? surface.down : surface.across)
                *pixel = pixel_between(from, to, (uint32_t)(i * step) >> 8);
            from = to;
        }
    }
}

/* Thin pale lines between the squares. */
static void lay_strings(Surface surface, Rect field, int rows, uint32_t colour)
{
    int width = max_int(field.width / rows / 48, 1);
    for (int line = 1; line < rows; line++) {
        for (int i = 0; i < field.width * width; i++) {
            int across = line * (field.width / rows) - width / 2 + i % width;
            *surface_pixel(surface, field.x + across, field.y + i / width) = colour;
            *surface_pixel(surface, field.x + i / width, field.y + across) = colour;
        }
    }
}

__attribute__((flatten)) void TUNED(shade_board)(const Sprite *sprite, Surface surface)
{
    Rect whole = {0, 0, sprite->size, sprite->size};
    Rect field = rect_inset(whole, sprite->stroke, sprite->stroke);
    int corner = min_int(sprite->stroke + 2, sprite->size / 2); /* clear of the mitre */
    for (int turns = 0; turns < 4; turns++) {
        Seat side = {whole, turns};
        Rect rail = {corner, 0, sprite->size - 2 * corner, sprite->stroke};
        surface_fill(surface, seat_rect_to_window(side, (Rect){0, 0, corner, corner}), sprite,
                     shade_frame);
        if (rail.width > rail.height)
            shade_rail(sprite, surface, seat_rect_to_window(side, rail));
    }

    int rows = sprite->blur;
    const Woods *woods =
        &WOODS[(sprite->variant & BOARD_FOR_BLACK) != 0][sprite->variant & BOARD_PLAIN];
    const uint32_t *other = sprite->variant & BOARD_ALL_DARK ? woods->played_light : woods->light;
    bool plain = sprite->variant & BOARD_PLAIN;
    int size = field.width / rows;
    for (int i = 0; i < rows * rows; i++) {
        int column = i % rows;
        int row = i / rows;
        bool dark = (row + column + ((sprite->variant & BOARD_TURNED) != 0)) % 2;
        /* As on a real board, the two woods are laid with their grain crossed. */
        Surface square = {surface_pixel(surface, field.x + column * size, field.y + row * size),
                          dark ? surface.down : surface.across,
                          dark ? surface.across : surface.down};
        shade_veneer(square, size, dark ? woods->dark : other, 4 * (uint32_t)i);
    }
    if (sprite->variant & BOARD_ALL_DARK)
        lay_strings(surface, field, rows, plain ? 0xFFC4C4C4 : 0xFFA88C58);
}
