#include "scene/sprites/animals.h"
#include "scene/sprites/raster.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = 96, AREA = SIZE * SIZE, PICTURES = FACE_COUNT * MOOD_COUNT };

static Sprite picture(int index, int size)
{
    return (Sprite){.shape = SPRITE_FACE,
                    .size = size,
                    .variant = index / MOOD_COUNT,
                    .stroke = index % MOOD_COUNT};
}

/* Exactly as large as the sprite, so that ASan sees a stray write, and dirty like fresh memory. */
static uint32_t *shaded(Sprite sprite)
{
    size_t bytes = sizeof(uint32_t) * sprite.size * sprite.size;
    uint32_t *pixels = malloc(bytes);
    assert_non_null(pixels);
    memset(pixels, 0x5A, bytes);
    sprite_shade(&sprite, pixels);
    return pixels;
}

static int channel(uint32_t pixel, int which)
{
    return (int)(pixel >> 8 * which & 0xFF);
}

/* How many pixels plainly differ in a channel from `first` on; 3 is alpha. */
static int differences(const uint32_t *a, const uint32_t *b, int first)
{
    int count = 0;
    for (int at = 0; at < AREA; at++) {
        bool differs = false;
        for (int which = first; which < 4; which++)
            differs |= abs(channel(a[at], which) - channel(b[at], which)) > 48;
        count += differs;
    }
    return count;
}

TEST(every_face_fills_its_square_and_stays_clear_of_the_sides)
{
    for (int i = 0; i < PICTURES; i++) {
        uint32_t *pixels = shaded(picture(i, SIZE));
        int opaque = 0;
        int smoothed = 0;
        for (int at = 0; at < AREA; at++) {
            int x = at % SIZE;
            int y = at / SIZE;
            if (x == 0 || y == 0 || x == SIZE - 1 || y == SIZE - 1)
                assert_int_equal(pixels[at], 0);
            int alpha = channel(pixels[at], 3);
            opaque += alpha >= 250;
            smoothed += alpha > 0 && alpha < 250;
        }
        assert_in_range(opaque, AREA * 2 / 5, AREA * 4 / 5);
        assert_in_range(smoothed, 2 * SIZE, 8 * SIZE);
        free(pixels);
    }
}

TEST(every_face_is_premultiplied_at_any_size)
{
    static const int sizes[] = {1, 2, 7, 32, 161};
    for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++)
        for (int i = 0; i < PICTURES; i++) {
            uint32_t *pixels = shaded(picture(i, sizes[s]));
            for (int at = 0; at < sizes[s] * sizes[s]; at++)
                for (int which = 0; which < 3; which++)
                    assert_true(channel(pixels[at], which) <= channel(pixels[at], 3));
            free(pixels);
        }
}

TEST(animals_differ_in_outline_and_moods_only_within_it)
{
    uint32_t *pixels[PICTURES];
    for (int i = 0; i < PICTURES; i++)
        pixels[i] = shaded(picture(i, SIZE));
    for (int a = 0; a < PICTURES; a++)
        for (int b = 0; b < a; b++)
            if (a / MOOD_COUNT == b / MOOD_COUNT) {
                assert_in_range(differences(pixels[a], pixels[b], 0), AREA / 100, AREA / 5);
                assert_int_equal(differences(pixels[a], pixels[b], 3), 0);
            } else {
                assert_in_range(differences(pixels[a], pixels[b], 3), AREA / 20, AREA);
            }
    for (int i = 0; i < PICTURES; i++)
        free(pixels[i]);
}

TEST(each_turn_of_a_face_is_a_quarter_clockwise)
{
    for (int i = 0; i < PICTURES; i += MOOD_COUNT + 1) {
        Sprite sprite = picture(i, SIZE);
        uint32_t *before = shaded(sprite);
        for (sprite.turns = 1; sprite.turns < 4; sprite.turns++) {
            uint32_t *after = shaded(sprite);
            for (int at = 0; at < AREA; at++)
                assert_int_equal(before[at], after[at % SIZE * SIZE + SIZE - 1 - at / SIZE]);
            free(before);
            before = after;
        }
        free(before);
    }
}

/* An outline that is left open would smear to the right when filled. */
TEST(every_filled_shape_is_closed_however_large)
{
    static Outline outline;
    for (int face = 0; face < FACE_COUNT; face++)
        for (const Shape *shape = ANIMALS[face].shapes; shape->path; shape++) {
            path_flatten(shape->path, (Placement){0, 0, 1000}, shape->style & BOTH, &outline);
            for (int y = -99500; y < 100000 && !(shape->style & LINE); y += 1000) {
                int crossings = 0;
                for (int i = 0; i < outline.count; i++)
                    crossings += (outline.edges[i].from[1] > (float)y) !=
                                 (outline.edges[i].to[1] > (float)y);
                assert_int_equal(crossings % 2, 0);
            }
        }
}

static int painted_area(const char *path, bool mirrored, float radius, bool fills)
{
    enum { SIDE = 600 };
    static uint32_t pixels[SIDE * SIDE];
    static Outline outline;
    memset(pixels, 0, sizeof pixels);
    path_flatten(path, (Placement){300.25F, 300.25F, 1}, mirrored, &outline);
    Brush brush = {COLOUR_WHITE, COLOUR_WHITE, 1, radius, fills, BLEND_OVER};
    raster_paint((Surface){pixels, 1, SIDE}, SIDE, &outline, &brush);
    int sum = 0;
    for (int at = 0; at < SIDE * SIDE; at++)
        sum += channel(pixels[at], 3);
    return sum / 255;
}

#define assert_near(area, exact) assert_in_range(area, (exact)*995 / 1000, (exact)*1005 / 1000)

TEST(a_path_covers_the_area_that_geometry_gives)
{
    assert_near(painted_area("O0 0 280 100", false, 0, true), 87965);
    assert_near(painted_area("O0 0 200 200 O0 0 100 100", false, 0, true), 94248);
    assert_near(painted_area("M0 -100 L200 100 L0 100", true, 0, true), 40000);
    assert_near(painted_area("M-150 0 Q0 400 150 0 Z", false, 0, true), 40000);
    assert_near(painted_area("M-200 0 L200 0", false, 10, false), 8314);
    assert_near(painted_area("O0 0 900 900", false, 0, true), 600 * 600);
}

TEST(every_icon_is_drawn_whole_and_unlike_the_others)
{
    uint32_t *pixels[ICON_COUNT];
    for (int icon = 0; icon < ICON_COUNT; icon++) {
        pixels[icon] = shaded((Sprite){.shape = SPRITE_ICON, .size = SIZE, .variant = icon});
        for (int other = 0; other < icon; other++)
            assert_in_range(differences(pixels[icon], pixels[other], 3), AREA / 20, AREA);
        for (int at = 0; at < AREA; at += SIZE)
            assert_int_equal(pixels[icon][at] | pixels[icon][at + SIZE - 1] |
                                 pixels[icon][at / SIZE] | pixels[icon][AREA - 1 - at / SIZE],
                             0);
    }
    for (int icon = 0; icon < ICON_COUNT; icon++)
        free(pixels[icon]);
}

static void assert_shaded_alike(Sprite sprite, Filler *plain)
{
    uint32_t *best = shaded(sprite);
    uint32_t *pixels = calloc((size_t)sprite.size * sprite.size, sizeof *pixels);
    plain(&sprite, (Surface){pixels, 1, sprite.size});
    for (int i = 0; i < 4 * sprite.size * sprite.size; i++)
        assert_in_range(abs(channel(best[i / 4], i % 4) - channel(pixels[i / 4], i % 4)), 0, 1);
    free(pixels);
    free(best);
}

TEST(every_processor_shades_pieces_and_boards_alike)
{
    for (int variant = 0; variant < 8; variant++) {
        assert_shaded_alike((Sprite){SPRITE_PIECE, 9 + 13 * variant, .variant = variant},
                            shade_piece_plain);
        assert_shaded_alike(
            (Sprite){SPRITE_BOARD, 20 + 8 * (3 + 5 * variant), 0, variant, .stroke = 10, .blur = 8},
            shade_board_plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_face_fills_its_square_and_stays_clear_of_the_sides),
        cmocka_unit_test(every_face_is_premultiplied_at_any_size),
        cmocka_unit_test(animals_differ_in_outline_and_moods_only_within_it),
        cmocka_unit_test(each_turn_of_a_face_is_a_quarter_clockwise),
        cmocka_unit_test(every_filled_shape_is_closed_however_large),
        cmocka_unit_test(a_path_covers_the_area_that_geometry_gives),
        cmocka_unit_test(every_icon_is_drawn_whole_and_unlike_the_others),
        cmocka_unit_test(every_processor_shades_pieces_and_boards_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
