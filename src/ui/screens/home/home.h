/* The home screen: one touch starts a game. Left alone, it plays a game of its own. */
#ifndef UI_SCREENS_HOME_HOME_H
#define UI_SCREENS_HOME_HOME_H

#include "checkers/random.h"
#include "settings/settings.h"
#include "storage/club.h"
#include "ui/board/board.h"
#include "ui/widgets/view.h"

typedef struct {
    Board board;
    CheckersMove last_move;
    int plies, quiet_plies;
    bool flipped; /* every other game, so that no square shows one colour all day */
    Millis next_move_at;
} Demo;

typedef struct {
    Demo demo;
    int club_game; /* which of the owner's games is shown, if there are any */
    int drift;     /* how many times the picture has been shifted to spare the panel */
    Millis next_drift_at;
} Home;

/* A fresh board. Also for whenever the screen is entered. */
void home_reset(Home *home, Millis now);

/* Someone is here: the picture keeps still for a while. */
void home_hush(Home *home, Millis now);

/* Returns when it is next due. */
Millis home_tick(Home *home, bool plays_demo, const Club *club, CheckersRandom *random, Millis now);

/* Whether it is a hold on the title. */
bool home_asks_for_owner(const Scene *scene, const Gesture *gesture);

void home_draw(const View *view, const Home *home, const Settings *settings, bool can_continue);

#endif
