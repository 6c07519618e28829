/* The smaller and the larger of two numbers, and a number kept between two bounds. */
#ifndef BASE_MINMAX_H
#define BASE_MINMAX_H

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

#endif
