/* The home screen's state. One touch starts a game; left alone, it plays one of its own. */
#ifndef UI_SCREENS_HOME_HOME_H
#define UI_SCREENS_HOME_HOME_H

#include "ui/screens/home/demo.h"
#include "ui/screens/home/shot.h"
#include "ui/state/screen.h"

enum { ACTION_PLAY_TWO = ACTION_OWN, ACTION_PLAY_COMPUTER /* a level */, ACTION_CONTINUE };
enum { DIALOG_LEARN = NO_DIALOG + 1, DIALOG_PUZZLES };

typedef struct {
    Context *context;
    Demo demo;
    Shot shot;
    int moves_to_shot; /* that the demonstration makes first */
    int drift;         /* how many times the picture has been shifted to spare the panel */
    Millis next_drift_at;
} Home;

#endif
