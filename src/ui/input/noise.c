#include "ui/input/noise.h"

#include "ui/input/limits.h"

static Spot *spot_at(Noise *noise, Point at, float radius, Millis now)
{
    Spot *stalest = noise->spots;
    for (Spot *spot = noise->spots; spot < noise->spots + NOISE_SPOTS; spot++) {
        if (now < spot->forgotten_at && point_distance(spot->at, at) <= radius)
            return spot;
        if (spot->forgotten_at < stalest->forgotten_at)
            stalest = spot;
    }
    *stalest = (Spot){.at = at};
    return stalest;
}

bool noise_count(Noise *noise, Point at, float radius, Millis now)
{
    Spot *spot = spot_at(noise, at, radius, now);
    bool is_noise = spot->fruitless == FRUITLESS_TAPS || spot->landings == ENDLESS_TAPS;
    spot->forgotten_at = now + NOISE_MEMORY_MS;
    spot->fruitless = min_int(spot->fruitless + 1, FRUITLESS_TAPS);
    spot->landings = min_int(spot->landings + 1, ENDLESS_TAPS);
    return is_noise;
}

void noise_excuse(Noise *noise, Point at, float radius)
{
    for (Spot *spot = noise->spots; spot < noise->spots + NOISE_SPOTS; spot++) {
        spot->fruitless = 0;
        if (point_distance(spot->at, at) > radius)
            spot->landings = 0;
    }
}
