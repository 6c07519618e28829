/* Paints every screen over and over, in more fonts and sprites than the caches hold. Until those
 * are full, a leak looks like one more cache. */
#include "support/easel.h"
#include "support/tour.h"

#include <malloc.h>

enum { ROUNDS = 60, THIRD = ROUNDS / 3, SLACK_BYTES = 16384 };

static void show(Rig *rig, const char *name __attribute__((unused)), void *easel)
{
    easel_paint(easel, rig);
}

static size_t heap_after_a_round(Easel *easel)
{
    static const Tour TOURS[] = {
        {"language=en", .aids = 0},
        {"language=ru", .aids = 1 << AID_CONTRAST, .text_size = TEXT_DOUBLE},
        {"language=de;layout=table", .aids = 1 << AID_NUMBERS}};
    for (int i = 0; i < COUNT(TOURS); i++)
        tour_take(&(Tour){TOURS[i].settings, easel->width, easel->height, TOURS[i].aids, false,
                          show, easel, 0, TOURS[i].text_size});
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* It wavers by some KiB, so the least of several rounds is what counts. */
static size_t least_heap_of_a_third(Easel *easel)
{
    size_t least = SIZE_MAX;
    for (int round = 0; round < THIRD; round++) {
        size_t heap = heap_after_a_round(easel);
        least = heap < least ? heap : least;
    }
    printf("heap after %ld screens: %zu KiB\n", easel->screens, least / 1024);
    return least;
}

TEST(the_heap_stays_level_once_the_caches_are_full)
{
    Easel easel;
    assert_true(easel_open(&easel));
    size_t first = least_heap_of_a_third(&easel);
    least_heap_of_a_third(&easel);
    assert_true(least_heap_of_a_third(&easel) <= first + SLACK_BYTES);
    easel_close(&easel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heap_stays_level_once_the_caches_are_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
