/* Deriving a rule set's calibration from the built-in weights, by seeded games. */
#ifndef TRAINING_CALIBRATION_CALIBRATE_H
#define TRAINING_CALIBRATION_CALIBRATE_H

#include "checkers/engine.h"

/* Of Master's databases: those that every build has. */
static inline int calibration_pieces(DraughtsVariant variant)
{
    return variant == DRAUGHTS_ENGLISH ? 4 : 0;
}

typedef struct {
    const char *folder;
    DraughtsVariant variant;
    int shrink; /* divides the numbers of games */
} CalibrationPlan;

/* Writes the rule set's file after each stage, and passes over the stages that it has already.
 * Failures are logged with their cause. */
bool calibrate_run(CheckersMaster *master, const CalibrationPlan *plan);

/* What a calibration notes of the weights that it is for. */
int calibrate_weights_checksum(DraughtsVariant variant);

#endif
