/* Code that is built twice on x86-64: once for any processor, and once for those with AVX2, BMI2
 * and popcount. The Makefile does so for each file named *_tuned.c. */
#ifndef BASE_CPU_DISPATCH_H
#define BASE_CPU_DISPATCH_H

#include <stdbool.h>

/* For the inner loops: each copy is compiled with its caller's constants and instructions. */
#define HOT static inline __attribute__((always_inline))

/* The name under which the file being compiled defines a function. */
#ifdef TUNED_FOR_AVX2
#define TUNED(name) name##_avx2
#else
#define TUNED(name) name##_plain
#endif

#ifdef __x86_64__
static inline bool tuned_has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("fma") && __builtin_cpu_supports("popcnt");
}
#define TUNED_BEST(name) (tuned_has_avx2() ? name##_avx2 : name##_plain)
#else
#define TUNED_BEST(name) name##_plain
#endif

#endif
