/* The game that the home screen plays by itself: one of the club's, or the computer's own. */
#ifndef UI_SCREENS_HOME_DEMO_H
#define UI_SCREENS_HOME_DEMO_H

#include "ui/board/board.h"
#include "ui/state/venue.h"

typedef struct {
    Board board;
    DraughtsMove last_move;
    int plies, quiet_plies;
    bool flipped;  /* every other game, so that no square shows one colour all day */
    int club_game; /* which of the owner's games is shown, if there are any */
    Question question;
    Millis next_move_at; /* NEVER while the computer thinks */
} Demo;

void demo_reset(Demo *demo, DraughtsVariant variant, Millis now);

/* Until it begins, it shows this in place of the usual start. */
void demo_show_start(Demo *demo, const DraughtsPosition *start);

/* It keeps still for a while. */
void demo_hush(Demo *demo, Millis now);

void demo_tick(Demo *demo, const Club *club, Requests *requests, Millis now);
void demo_hear(Demo *demo, const Answer *answer, Millis now);

#endif
