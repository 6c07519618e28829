#include "base/utf8.h"

#include <string.h>

static uint32_t small_letter(uint32_t c)
{
    static const struct {
        uint32_t first, last, step, to_small;
    } capitals[] = {{'A', 'Z', 1, 0x20},    {0xC0, 0xD6, 1, 0x20},   {0xD8, 0xDE, 1, 0x20},
                    {0x100, 0x12E, 2, 1},   {0x139, 0x147, 2, 1},    {0x14A, 0x176, 2, 1},
                    {0x179, 0x17D, 2, 1},   {0x391, 0x3AB, 1, 0x20}, {0x400, 0x40F, 1, 0x50},
                    {0x410, 0x42F, 1, 0x20}};
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals; i++)
        if (c >= capitals[i].first && c <= capitals[i].last &&
            (c - capitals[i].first) % capitals[i].step == 0)
            return c + capitals[i].to_small;
    return c;
}

bool utf8_equal_in_any_case(const char *a, const char *b)
{
    const char *a_end = a + strlen(a);
    const char *b_end = b + strlen(b);
    while (a < a_end && b < b_end)
        if (small_letter(utf8_next(&a, a_end)) != small_letter(utf8_next(&b, b_end)))
            return false;
    return a == a_end && b == b_end;
}
