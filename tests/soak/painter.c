/* Paints every screen over and over, in more fonts and sprites than the caches hold. Visitors take
 * hours to fill those, and until then a leak would look like one more cache. */
#include "support/tour.h"
#include "x11/window.h"

#include <malloc.h>

enum { ROUNDS = 60, THIRD = ROUNDS / 3, SLACK_BYTES = 16384 };

typedef struct {
    GameWindow *window;
    long screens;
} Easel;

static void show(Rig *rig, const char *name __attribute__((unused)), void *context)
{
    Easel *easel = context;
    Event ignored;
    while (window_next_event(easel->window, &ignored) ||
           !window_show(easel->window, &rig_frame(rig)->scene))
        continue;
    easel->screens++;
}

static size_t heap_after_a_round(Easel *easel, const Event *size)
{
    static const Tour TOURS[] = {{"language=en", .aids = 0},
                                 {"language=ru", .aids = 1 << AID_CONTRAST},
                                 {"language=de;layout=table", .aids = 1 << AID_NUMBERS}};
    for (int i = 0; i < COUNT(TOURS); i++)
        tour_take(&(Tour){TOURS[i].settings, size->width, size->height, TOURS[i].aids, false, show,
                          easel});
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* It wavers by some KiB, so the least of several rounds is what counts. */
static size_t least_heap_of_a_third(Easel *easel, const Event *size)
{
    size_t least = SIZE_MAX;
    for (int round = 0; round < THIRD; round++) {
        size_t heap = heap_after_a_round(easel, size);
        least = heap < least ? heap : least;
    }
    printf("heap after %ld screens: %zu KiB\n", easel->screens, least / 1024);
    return least;
}

TEST(the_heap_stays_level_once_the_caches_are_full)
{
    Typeface *typeface = typeface_open("fonts");
    assert_non_null(typeface);
    Easel easel = {.window = window_open(&(WindowOptions){0}, typeface)};
    Event size = {0};
    assert_true(easel.window && window_next_event(easel.window, &size));
    size_t first = least_heap_of_a_third(&easel, &size);
    least_heap_of_a_third(&easel, &size);
    assert_true(least_heap_of_a_third(&easel, &size) <= first + SLACK_BYTES);
    window_close(easel.window);
    typeface_close(typeface);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heap_stays_level_once_the_caches_are_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
