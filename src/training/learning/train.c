#include "training/learning/learning.h"

#include "base/cpu_dispatch.h"
#include "checkers/engine.h"
#include "platform/files/binary_file.h"
#include "platform/posix/clock.h"
#include "platform/posix/log.h"
#include "training/learning/model.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH = 4000,
    BATCHES_A_MILLION = 1000000 / BATCH,
    WARM_UP_BATCHES = 200,
    REPORTS = 10,
    HELD_OUT_ONE_IN = 100, /* the last of the samples, and so whole games of the newest file */
};

typedef struct {
    Model model, gradient, momentum, variance;
    Network network;
    Sample batch[BATCH];
    CheckersRandom random;
} Trainer;

static void adam_step(Trainer *trainer, float rate)
{
    const float decay = 0.02F;
    const float floor = 1e-9F; /* keeps idle weights' averages clear of slow, denormal numbers */
    float *restrict weights = model_numbers(&trainer->model);
    float *restrict gradients = model_numbers(&trainer->gradient);
    float *restrict momenta = model_numbers(&trainer->momentum);
    float *restrict variances = model_numbers(&trainer->variance);
    size_t count = model_number_count(&trainer->model);
    for (size_t i = 0; i < count; i++) {
        float gradient = gradients[i] + floor;
        gradients[i] = 0;
        momenta[i] += 0.1F * (gradient - momenta[i]);
        variances[i] += 0.005F * (gradient * gradient - variances[i]);
        weights[i] -= rate * (momenta[i] / (sqrtf(variances[i]) + 1e-4F) + decay * weights[i]);
    }
    model_clip(&trainer->model);
}

static bool save(Trainer *trainer, const char *path)
{
    size_t size = checkers_network_file_size(trainer->model.shape.variant);
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return log_failure("out of memory");
    model_to_network(&trainer->model, &trainer->network);
    checkers_network_write(&trainer->network, bytes);
    bool written = binary_file_write(path, bytes, size);
    free(bytes);
    return written;
}

static bool load(Trainer *trainer, const char *path)
{
    size_t size = 0;
    uint8_t *bytes = binary_file_read(path, CHECKERS_LARGEST_WEIGHTS, &size);
    CheckersError error;
    bool read = bytes && (checkers_network_read(&trainer->network, bytes, size, &error) ||
                          log_failure("cannot use %s: %s", path, error.message));
    free(bytes);
    NetworkShape shape = trainer->model.shape;
    if (!read)
        return false;
    if (trainer->network.shape.squares != shape.squares)
        return log_failure("cannot use %s: it is for %s, which has another board", path,
                           draughts_rules(trainer->network.shape.variant)->title);
    model_from_network(&trainer->model, &trainer->network);
    trainer->model.shape = shape;
    return true;
}

static DraughtsSquares mirrored(DraughtsSquares set)
{
    set = (set & 0x5555555555555555U) << 1 | (set >> 1 & 0x5555555555555555U);
    set = (set & 0x3333333333333333U) << 2 | (set >> 2 & 0x3333333333333333U);
    return (set & 0x0F0F0F0F0F0F0F0FU) << 4 | (set >> 4 & 0x0F0F0F0F0F0F0F0FU);
}

/* Where all squares are in play, left and right are alike, and each sample counts as two. */
static void draw_batch(Trainer *trainer, const Samples *all, size_t for_training)
{
    bool symmetric = draughts_rules(all->variant)->board == DRAUGHTS_BOARD_64;
    for (int i = 0; i < BATCH; i++)
        trainer->batch[i] = all->samples[checkers_random_next(&trainer->random) % for_training];
    for (int i = 0; symmetric && i < BATCH; i += 2) {
        MoverView *view = &trainer->batch[i].view;
        *view = (MoverView){mirrored(view->own), mirrored(view->other), mirrored(view->kings)};
    }
}

static bool fit(Trainer *trainer, const Samples *all, const TrainingPlan *plan)
{
    size_t held_out = all->count / HELD_OUT_ONE_IN;
    size_t for_training = all->count - held_out;
    if (held_out == 0)
        return log_failure("there are %zu samples; at least %d are needed", all->count,
                           HELD_OUT_ONE_IN);
    ModelFit *model_fit = TUNED_BEST(model_fit);
    int batches = plan->millions * BATCHES_A_MILLION;
    int between_reports = batches / REPORTS;
    int64_t started = clock_milliseconds();
    double squares = 0;
    for (int done = 1; done <= batches; done++) {
        draw_batch(trainer, all, for_training);
        squares += model_fit(&trainer->model, trainer->batch, BATCH, &trainer->gradient);
        float warm_up = fminf(1, (float)done / WARM_UP_BATCHES);
        adam_step(trainer,
                  (float)plan->rate * 1e-6F * warm_up * (1 - (float)done / (float)batches));
        if (done % between_reports != 0)
            continue;
        double validation = model_fit(&trainer->model, all->samples + for_training, held_out, NULL);
        fprintf(stderr, "%3d%% in %4.0f s: squared error %.5f, and %.5f on samples held out\n",
                done / between_reports * 100 / REPORTS,
                (double)(clock_milliseconds() - started) / 1000, squares / between_reports / BATCH,
                validation / (double)held_out);
        squares = 0;
        if (!save(trainer, plan->path))
            return false;
    }
    return true;
}

bool train_run(const Samples *all, const TrainingPlan *plan)
{
    Trainer *trainer = aligned_alloc(alignof(Trainer), sizeof *trainer);
    if (!trainer)
        return log_failure("out of memory");
    memset(trainer, 0, sizeof *trainer);
    trainer->model.shape = checkers_network_shape(all->variant);
    trainer->random.state = plan->seed;
    if (plan->millions > 0)
        model_randomise(&trainer->model, &trainer->random);
    bool done = (!plan->from_path || load(trainer, plan->from_path)) &&
                (plan->millions > 0 ? fit(trainer, all, plan) : save(trainer, plan->path));
    free(trainer);
    return done;
}
