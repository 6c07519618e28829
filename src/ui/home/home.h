/* The home screen: one touch starts a game. Left alone, it plays a game of its own. */
#ifndef UI_HOME_HOME_H
#define UI_HOME_HOME_H

#include "checkers/random.h"
#include "settings/settings.h"
#include "storage/club.h"
#include "ui/board/board.h"
#include "ui/view.h"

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
    FingerId holder; /* of the title, on the way to the owner's screen */
    Millis held_until;
} Home;

/* A fresh board. Also for whenever the screen is entered. */
void home_reset(Home *home, Millis now);

/* Someone is here: the picture keeps still for a while. */
void home_hush(Home *home, Millis now);

/* Returns when it is next due. */
Millis home_tick(Home *home, bool plays_demo, const Club *club, CheckersRandom *random, Millis now);

/* Follows fingers on the title. home_is_held is then true once one has stayed long enough. */
void home_follow_hold(Home *home, const Scene *scene, const Event *event);
bool home_is_held(const Home *home, Millis now);

void home_draw(const View *view, const Home *home, const Settings *settings, bool can_continue);

#endif
