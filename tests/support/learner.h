/* Someone at a lesson, who skips the frames between. */
#ifndef SUPPORT_LEARNER_H
#define SUPPORT_LEARNER_H

#include "support/rig.h"
#include "ui/screens/lesson/lesson.h"

void learner_play(Rig *rig, const DraughtsMove *move);

/* Until nothing is being played out. */
void learner_watch(Rig *rig);

#endif
