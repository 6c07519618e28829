/* The network's layers, for AVX2, SSE2 and NEON, and in plain C. All give the same numbers. */
#ifndef CORE_NETWORK_LAYERS_H
#define CORE_NETWORK_LAYERS_H

#include "base/minmax.h"
#include "core/kernels/board.h"
#include "core/network/network.h"

#include <string.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

enum { PRODUCT_SHIFT = 9, FIRST_SHIFT = 3, SECOND_SHIFT = 10 };

#if defined(__AVX2__)

HOT __m256i layers_load(const void *from)
{
    return _mm256_load_si256((const __m256i *)from);
}

HOT __m256i layers_repeat(const void *four_bytes)
{
    int32_t word;
    memcpy(&word, four_bytes, sizeof word);
    return _mm256_set1_epi32(word);
}

/* A negative product is left for the packing to clip. */
HOT __m256i layers_product(const int16_t *sums)
{
    __m256i one = _mm256_set1_epi16(NETWORK_SUM_ONE);
    __m256i a = _mm256_max_epi16(_mm256_min_epi16(layers_load(sums), one), _mm256_setzero_si256());
    __m256i b = _mm256_min_epi16(layers_load(sums + NETWORK_PRODUCTS), one);
    return _mm256_mulhi_epi16(_mm256_slli_epi16(a, 16 - PRODUCT_SHIFT), b);
}

HOT void layers_multiply(const int16_t *sums, uint8_t *products)
{
    for (int i = 0; i < NETWORK_PRODUCTS; i += 32) {
        __m256i mixed =
            _mm256_packus_epi16(layers_product(sums + i), layers_product(sums + i + 16));
        _mm256_store_si256((__m256i *)(products + i), _mm256_permute4x64_epi64(mixed, 0xD8));
    }
}

/* Sixteen totals, shifted and clipped. */
HOT void layers_store(int16_t *hidden, __m256i low, __m256i high, int shift)
{
    __m256i mixed =
        _mm256_packus_epi32(_mm256_srai_epi32(low, shift), _mm256_srai_epi32(high, shift));
    mixed = _mm256_min_epu16(mixed, _mm256_set1_epi16(NETWORK_HIDDEN_ONE));
    _mm256_store_si256((__m256i *)hidden, _mm256_permute4x64_epi64(mixed, 0xD8));
}

HOT void layers_first(const NetworkPhase *phase, const uint8_t *products, int16_t *hidden)
{
    __m256i totals[2] = {layers_load(phase->first_bias), layers_load(phase->first_bias + 8)};
#pragma GCC unroll 4
    for (size_t i = 0; i < NETWORK_PRODUCTS / 4; i++) {
        __m256i inputs = layers_repeat(products + 4 * i);
        for (size_t half = 0; half < 2; half++) {
            __m256i pairs = _mm256_maddubs_epi16(inputs, layers_load(phase->first[i][8 * half]));
            totals[half] =
                _mm256_add_epi32(totals[half], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    layers_store(hidden, totals[0], totals[1], FIRST_SHIFT);
}

HOT void layers_second(const NetworkPhase *phase, const int16_t *inputs, int16_t *hidden)
{
    for (int out = 0; out < NETWORK_SECOND; out += 16) {
        __m256i low = layers_load(phase->second_bias + out);
        __m256i high = layers_load(phase->second_bias + out + 8);
        for (size_t i = 0; i < NETWORK_FIRST / 2; i++) {
            __m256i pair = layers_repeat(inputs + 2 * i);
            low =
                _mm256_add_epi32(low, _mm256_madd_epi16(pair, layers_load(phase->second[i][out])));
            high = _mm256_add_epi32(
                high, _mm256_madd_epi16(pair, layers_load(phase->second[i][out + 8])));
        }
        layers_store(hidden + out, low, high, SECOND_SHIFT);
    }
}

#else

/* Compilers turn this and the second layer into good vector code by themselves. */
HOT void layers_multiply(const int16_t *sums, uint8_t *products)
{
    for (int i = 0; i < NETWORK_PRODUCTS; i++) {
        uint16_t a = (uint16_t)clamp_int(sums[i], 0, NETWORK_SUM_ONE);
        uint16_t b = (uint16_t)clamp_int(sums[i + NETWORK_PRODUCTS], 0, NETWORK_SUM_ONE);
        products[i] = (uint8_t)((uint16_t)(a * b) >> PRODUCT_SHIFT);
    }
}

#if defined(__ARM_NEON)

HOT int8x16_t layers_repeat(const uint8_t *four_bytes)
{
    uint32_t word;
    memcpy(&word, four_bytes, sizeof word);
    return vreinterpretq_s8_u32(vdupq_n_u32(word));
}

/* Eight inputs at a time, since two products fit 16 bits. Each total is kept as two halves. */
HOT void layers_add_all(const NetworkPhase *phase, const uint8_t *products, int32_t *totals)
{
    int32x4_t halves[NETWORK_FIRST / 2];
    FOR_UNROLLED (two, NETWORK_FIRST / 2)
        halves[two] = vdupq_n_s32(0);
    for (size_t i = 0; i < NETWORK_PRODUCTS / 4; i += 2) {
        int8x16_t these = layers_repeat(products + 4 * i);
        int8x16_t next = layers_repeat(products + 4 * i + 4);
        FOR_UNROLLED (four, NETWORK_FIRST / 4) {
            int8x16_t first = vld1q_s8((const int8_t *)phase->first[i] + 16 * four);
            int8x16_t second = vld1q_s8((const int8_t *)phase->first[i + 1] + 16 * four);
            int16x8_t low = vmlal_s8(vmull_s8(vget_low_s8(these), vget_low_s8(first)),
                                     vget_low_s8(next), vget_low_s8(second));
            int16x8_t high = vmlal_s8(vmull_s8(vget_high_s8(these), vget_high_s8(first)),
                                      vget_high_s8(next), vget_high_s8(second));
            halves[2 * four] = vpadalq_s16(halves[2 * four], low);
            halves[2 * four + 1] = vpadalq_s16(halves[2 * four + 1], high);
        }
    }
    FOR_UNROLLED (two, NETWORK_FIRST / 2) {
        int32x2_t sums = vpadd_s32(vget_low_s32(halves[two]), vget_high_s32(halves[two]));
        vst1_s32(totals + 2 * two, vadd_s32(vld1_s32(totals + 2 * two), sums));
    }
}

#else

/* Adds four inputs, weighted, to each of four totals. */
HOT void layers_add_four(const int8_t *weights, const uint8_t *inputs, int32_t *totals)
{
#if defined(__SSE2__)
    int32_t word;
    memcpy(&word, inputs, sizeof word);
    __m128i twice = _mm_unpacklo_epi8(_mm_set1_epi32(word), _mm_setzero_si128());
    __m128i bytes = _mm_load_si128((const __m128i *)weights);
    __m128i signs = _mm_cmplt_epi8(bytes, _mm_setzero_si128());
    __m128i pairs = _mm_packs_epi32(_mm_madd_epi16(twice, _mm_unpacklo_epi8(bytes, signs)),
                                    _mm_madd_epi16(twice, _mm_unpackhi_epi8(bytes, signs)));
    __m128i *four = (__m128i *)totals;
    _mm_store_si128(four,
                    _mm_add_epi32(_mm_load_si128(four), _mm_madd_epi16(pairs, _mm_set1_epi16(1))));
#else
    for (int out = 0; out < 4; out++, weights += 4)
        totals[out] += inputs[0] * weights[0] + inputs[1] * weights[1] + inputs[2] * weights[2] +
                       inputs[3] * weights[3];
#endif
}

HOT void layers_add_all(const NetworkPhase *phase, const uint8_t *products, int32_t *totals)
{
    for (size_t i = 0; i < NETWORK_PRODUCTS / 4; i++) {
        FOR_UNROLLED (four, NETWORK_FIRST / 4)
            layers_add_four((const int8_t *)phase->first[i] + 16 * four, products + 4 * i,
                            totals + 4 * four);
    }
}

#endif

HOT void layers_first(const NetworkPhase *phase, const uint8_t *products, int16_t *hidden)
{
    alignas(16) int32_t totals[NETWORK_FIRST];
    memcpy(totals, phase->first_bias, sizeof totals);
    layers_add_all(phase, products, totals);
    for (int out = 0; out < NETWORK_FIRST; out++)
        hidden[out] = (int16_t)clamp_int(totals[out] >> FIRST_SHIFT, 0, NETWORK_HIDDEN_ONE);
}

HOT void layers_second(const NetworkPhase *phase, const int16_t *inputs, int16_t *hidden)
{
    int32_t totals[NETWORK_SECOND];
    memcpy(totals, phase->second_bias, sizeof totals);
    for (size_t i = 0; i < NETWORK_FIRST / 2; i++)
        for (int out = 0; out < NETWORK_SECOND; out++)
            totals[out] += inputs[2 * i] * phase->second[i][out][0] +
                           inputs[2 * i + 1] * phase->second[i][out][1];
    for (int out = 0; out < NETWORK_SECOND; out++)
        hidden[out] = (int16_t)clamp_int(totals[out] >> SECOND_SHIFT, 0, NETWORK_HIDDEN_ONE);
}

#endif

/* The network's correction to the material, from the sums of its inputs. */
HOT int layers_output(const NetworkPhase *phase, const int16_t *sums)
{
    alignas(32) uint8_t products[NETWORK_PRODUCTS];
    alignas(32) int16_t first[NETWORK_FIRST];
    alignas(32) int16_t second[NETWORK_SECOND];
    layers_multiply(sums, products);
    layers_first(phase, products, first);
    layers_second(phase, first, second);
    int32_t total = phase->output_bias;
    for (int i = 0; i < NETWORK_SECOND; i++)
        total += second[i] * phase->output[i];
    return total / (NETWORK_HIDDEN_ONE * NETWORK_WEIGHT_ONE / NETWORK_SCORE_ONE);
}

#endif
