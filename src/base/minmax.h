#ifndef CORE_LEVELS_CLAMP_H
#define CORE_LEVELS_CLAMP_H

static inline int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

#endif
