/* The model's forward and backward passes. */
#include "base/cpu_dispatch.h"
#include "training/learning/model.h"

#include <math.h>
#include <string.h>

#ifdef __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));

typedef float Four __attribute__((vector_size(4 * sizeof(float))));

typedef struct {
    alignas(32) float sums[NETWORK_SUMS]; /* like the layers below, after clipping */
    float products[NETWORK_PRODUCTS];
    float first[NETWORK_FIRST];
    float second[NETWORK_SECOND];
} Activations;

typedef struct {
    int count;
    int rows[2 * DRAUGHTS_MAX_PIECES];
    int phase;
    float material;
} Inputs;

HOT float clipped(float value)
{
    value = value > 0 ? value : 0;
    return value < 1 ? value : 1;
}

/* The clip's derivative: the error passes back only through what was not clipped. */
HOT float clip_backward(float activation, float delta)
{
    delta = activation > 0 ? delta : 0;
    return activation < 1 ? delta : 0;
}

HOT float dot(const float *a, const float *b, int count)
{
    Lanes totals[2] = {{0}};
    FOR_UNROLLED (i, count / LANES)
        totals[i % 2] += ((const Lanes *)a)[i] * ((const Lanes *)b)[i];
    Lanes both = totals[0] + totals[1];
    Four fours[LANES / 4];
    memcpy(fours, &both, sizeof both);
    Four four = LANES == 4 ? fours[0] : fours[0] + fours[LANES / 4 - 1];
    return (four[0] + four[2]) + (four[1] + four[3]);
}

HOT void add_scaled(float *restrict to, const float *restrict from, float scale, int count)
{
    FOR_UNROLLED (i, count / LANES)
        ((Lanes *)to)[i] += ((const Lanes *)from)[i] * scale;
}

HOT Inputs inputs_of(const NetworkShape *shape, const MoverView *view)
{
    const int worth[] = {NETWORK_MAN, -NETWORK_MAN, shape->king, -shape->king};
    const DraughtsSquares planes[] = {view->own & ~view->kings, view->other & ~view->kings,
                                      view->own & view->kings, view->other & view->kings};
    Inputs inputs;
    inputs.count = 0;
    int material = 0;
    for (int plane = 0; plane < NETWORK_PLANES; plane++)
        for (DraughtsSquares rest = planes[plane]; rest; rest &= rest - 1) {
            inputs.rows[inputs.count++] = plane * shape->squares + kernel_lowest(rest);
            material += worth[plane];
        }
    inputs.material = (float)material / NETWORK_SCORE_ONE;
    inputs.phase = network_phase(inputs.count, shape->men);
    return inputs;
}

HOT void sum_rows(const Model *model, const Inputs *inputs, float *sums)
{
    enum { AT_ONCE = 8 };
    for (int start = 0; start < NETWORK_SUMS; start += AT_ONCE * LANES) {
        Lanes held[AT_ONCE];
        FOR_UNROLLED (i, AT_ONCE)
            held[i] = ((const Lanes *)(model->bias + start))[i];
        for (int row = 0; row < inputs->count; row++)
            FOR_UNROLLED (i, AT_ONCE)
                held[i] += ((const Lanes *)(model->rows[inputs->rows[row]] + start))[i];
        FOR_UNROLLED (i, AT_ONCE)
            ((Lanes *)(sums + start))[i] = held[i];
    }
}

HOT float forward(const Model *model, const Inputs *inputs, Activations *at)
{
    const ModelPhase *phase = &model->phases[inputs->phase];
    sum_rows(model, inputs, at->sums);
    for (int i = 0; i < NETWORK_SUMS; i++)
        at->sums[i] = clipped(at->sums[i]);
    for (int i = 0; i < NETWORK_PRODUCTS; i++)
        at->products[i] = at->sums[i] * at->sums[i + NETWORK_PRODUCTS];
    for (int i = 0; i < NETWORK_FIRST; i++)
        at->first[i] = dot(phase->first[i], at->products, NETWORK_PRODUCTS);
    for (int i = 0; i < NETWORK_FIRST; i++)
        at->first[i] = clipped(at->first[i] + phase->first_bias[i]);
    memcpy(at->second, phase->second_bias, sizeof at->second);
    for (int i = 0; i < NETWORK_FIRST; i++)
        add_scaled(at->second, phase->second[i], at->first[i], NETWORK_SECOND);
    for (int i = 0; i < NETWORK_SECOND; i++)
        at->second[i] = clipped(at->second[i]);
    return tanhf(inputs->material + phase->output_bias[0] +
                 dot(phase->output, at->second, NETWORK_SECOND));
}

/* `delta` is the error's slope at the output, before its tanh. */
HOT void backward(const Model *model, const Inputs *inputs, const Activations *at, float delta,
                  Model *gradient)
{
    const ModelPhase *phase = &model->phases[inputs->phase];
    ModelPhase *slope = &gradient->phases[inputs->phase];
    Activations deltas;
    FOR_UNROLLED (i, NETWORK_PRODUCTS / LANES)
        ((Lanes *)deltas.products)[i] = (Lanes){0};
    slope->output_bias[0] += delta;
    add_scaled(slope->output, at->second, delta, NETWORK_SECOND);
    for (int i = 0; i < NETWORK_SECOND; i++)
        deltas.second[i] = clip_backward(at->second[i], delta * phase->output[i]);
    add_scaled(slope->second_bias, deltas.second, 1, NETWORK_SECOND);
    for (int i = 0; i < NETWORK_FIRST; i++)
        add_scaled(slope->second[i], deltas.second, at->first[i], NETWORK_SECOND);
    unsigned unclipped = 0;
    for (int i = 0; i < NETWORK_FIRST; i++)
        unclipped |= (unsigned)((at->first[i] > 0) & (at->first[i] < 1)) << i;
    for (; unclipped; unclipped &= unclipped - 1) {
        int i = __builtin_ctz(unclipped);
        deltas.first[i] = dot(phase->second[i], deltas.second, NETWORK_SECOND);
        slope->first_bias[i] += deltas.first[i];
        add_scaled(slope->first[i], at->products, deltas.first[i], NETWORK_PRODUCTS);
        add_scaled(deltas.products, phase->first[i], deltas.first[i], NETWORK_PRODUCTS);
    }
    for (int i = 0, twin = NETWORK_PRODUCTS; i < NETWORK_PRODUCTS; i++, twin++) {
        deltas.sums[i] = clip_backward(at->sums[i], deltas.products[i] * at->sums[twin]);
        deltas.sums[twin] = clip_backward(at->sums[twin], deltas.products[i] * at->sums[i]);
    }
    add_scaled(gradient->bias, deltas.sums, 1, NETWORK_SUMS);
    for (int row = 0; row < inputs->count; row++)
        add_scaled(gradient->rows[inputs->rows[row]], deltas.sums, 1, NETWORK_SUMS);
}

double TUNED(model_fit)(const Model *model, const Sample *samples, size_t count, Model *gradient)
{
    /* Where tanh is flat an error would teach nothing, and how sure a win is would go unlearned. */
    const float least_slope = 0.1F;
    double squares = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Inputs inputs = inputs_of(&model->shape, &sample->view);
        Activations activation;
        float prediction = forward(model, &inputs, &activation);
        float error = prediction - sample->worth;
        squares += error * error;
        if (gradient)
            backward(model, &inputs, &activation,
                     error * (1 + least_slope - prediction * prediction), gradient);
    }
    return squares;
}
