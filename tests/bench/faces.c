/* How long a face takes to shade, beside a piece of the same size. */
#include "platform/posix/clock.h"
#include "scene/sprite.h"

#include <stdio.h>

enum { SIZE = 160, RUNS = 50, TARGET_MS = 1 };

/* The best run, since the others also measure what else the machine was doing. */
static double milliseconds_for(Sprite sprite)
{
    static uint32_t pixels[SIZE * SIZE];
    int64_t best = INT64_MAX;
    for (int run = 0; run < RUNS; run++) {
        int64_t started = clock_microseconds();
        sprite_shade(&sprite, pixels);
        int64_t took = clock_microseconds() - started;
        best = took < best ? took : best;
    }
    return (double)best / 1000;
}

int main(void)
{
    double sum = 0;
    double slowest = 0;
    for (int face = 0; face < FACE_COUNT; face++)
        for (int mood = 0; mood < MOOD_COUNT; mood++) {
            double took = milliseconds_for(
                (Sprite){.shape = SPRITE_FACE, .size = SIZE, .variant = face, .stroke = mood});
            sum += took;
            slowest = took > slowest ? took : slowest;
        }
    printf("A face of %d pixels: mean %.2f ms, slowest %.2f ms (target %d ms). A piece: %.2f ms.\n",
           SIZE, sum / (FACE_COUNT * MOOD_COUNT), slowest, TARGET_MS,
           milliseconds_for((Sprite){.shape = SPRITE_PIECE, .size = SIZE}));
}
