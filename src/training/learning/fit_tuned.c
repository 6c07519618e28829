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
} Activity;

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

/* Blame passes back only through what was not clipped. */
HOT float if_live(float activity, float blame)
{
    blame = activity > 0 ? blame : 0;
    return activity < 1 ? blame : 0;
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

HOT float forward(const Model *model, const Inputs *inputs, Activity *at)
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

/* `blame` is the error's slope at the output, before its tanh. */
HOT void backward(const Model *model, const Inputs *inputs, const Activity *at, float blame,
                  Model *gradient)
{
    const ModelPhase *phase = &model->phases[inputs->phase];
    ModelPhase *slope = &gradient->phases[inputs->phase];
    Activity blames;
    FOR_UNROLLED (i, NETWORK_PRODUCTS / LANES)
        ((Lanes *)blames.products)[i] = (Lanes){0};
    slope->output_bias[0] += blame;
    add_scaled(slope->output, at->second, blame, NETWORK_SECOND);
    for (int i = 0; i < NETWORK_SECOND; i++)
        blames.second[i] = if_live(at->second[i], blame * phase->output[i]);
    add_scaled(slope->second_bias, blames.second, 1, NETWORK_SECOND);
    for (int i = 0; i < NETWORK_FIRST; i++)
        add_scaled(slope->second[i], blames.second, at->first[i], NETWORK_SECOND);
    unsigned live = 0;
    for (int i = 0; i < NETWORK_FIRST; i++)
        live |= (unsigned)((at->first[i] > 0) & (at->first[i] < 1)) << i;
    for (; live; live &= live - 1) {
        int i = __builtin_ctz(live);
        blames.first[i] = dot(phase->second[i], blames.second, NETWORK_SECOND);
        slope->first_bias[i] += blames.first[i];
        add_scaled(slope->first[i], at->products, blames.first[i], NETWORK_PRODUCTS);
        add_scaled(blames.products, phase->first[i], blames.first[i], NETWORK_PRODUCTS);
    }
    for (int i = 0, twin = NETWORK_PRODUCTS; i < NETWORK_PRODUCTS; i++, twin++) {
        blames.sums[i] = if_live(at->sums[i], blames.products[i] * at->sums[twin]);
        blames.sums[twin] = if_live(at->sums[twin], blames.products[i] * at->sums[i]);
    }
    add_scaled(gradient->bias, blames.sums, 1, NETWORK_SUMS);
    for (int row = 0; row < inputs->count; row++)
        add_scaled(gradient->rows[inputs->rows[row]], blames.sums, 1, NETWORK_SUMS);
}

double TUNED(model_fit)(const Model *model, const Sample *samples, size_t count, Model *gradient)
{
    /* Where tanh is flat an error would teach nothing, and how sure a win is would go unlearned. */
    const float least_slope = 0.1F;
    double squares = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Inputs inputs = inputs_of(&model->shape, &sample->view);
        Activity activity;
        float guess = forward(model, &inputs, &activity);
        float error = guess - sample->worth;
        squares += error * error;
        if (gradient)
            backward(model, &inputs, &activity, error * (1 + least_slope - guess * guess),
                     gradient);
    }
    return squares;
}
