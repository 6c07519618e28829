#include "support/learner.h"

void learner_play(Rig *rig, const DraughtsMove *move)
{
    rig_skip(rig, 500);
    for (int hop = 0; hop < move->length; hop++)
        rig_tap(rig, move->path[hop]);
}

void learner_watch(Rig *rig)
{
    for (int waits = 0; rig_board(rig)->busy; waits++) {
        assert_true(waits < 20);
        rig_skip(rig, 2000);
    }
}
