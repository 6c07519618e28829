/* Which screen shows, and the ways from one to another. It holds each screen's state and hands
 * each only its own. */
#ifndef UI_SHELL_NAVIGATOR_H
#define UI_SHELL_NAVIGATOR_H

#include "ui/context/left_game.h"
#include "ui/pickers/pages.h"
#include "ui/screens/game/play.h"
#include "ui/screens/home/home.h"
#include "ui/screens/owner/owner.h"
#include "ui/shell/idle_timer.h"
#include "ui/study/study.h"

typedef enum { SCREEN_HOME, SCREEN_GAME, SCREEN_STUDY, SCREEN_OWNER } Screen;

typedef struct {
    Settings settings;
    Choices choices;
    Counts counts;
    uint32_t setting_changes, count_changes;
    int today;
    Dealer dealer;
    Screen shown;
    Picker pickers[SEATS];
    Home home;
    Millis home_due_at;
    Owner owner;
    Play play;
    LeftGame left;
    Study study;
    Club club;
    Qr qr;
} Screens;

void screens_begin(Screens *screens, const Settings *settings, uint64_t seed, Millis now);
void screens_end(Screens *screens);
void screens_set_settings(Screens *screens, const Settings *settings, Millis now);

void screens_set_club(Screens *screens, const Club *club, Millis now);

/* A NULL `start` follows the visitor's choices. */
void screens_start_game(Screens *screens, Pairing pairing, const CheckersPosition *start,
                        Millis now);
void screens_open_game(Screens *screens, const SavedGame *saved, Millis now);

/* The game to store, if any. It points into `screens`. */
SavedGame screens_saved_game(const Screens *screens);

/* Nobody is there any more. */
void screens_end_visit(Screens *screens, Millis now);
Stake screens_stake(const Screens *screens);

void screens_act(Screens *screens, const Item *control, Millis now);

/* A gesture that began on no control. */
Reply screens_touch(Screens *screens, const Stage *stage, const Scene *scene,
                    const Gesture *gesture);

/* Whose such a gesture is taken to be. */
SeatId screens_seat_in_play(const Screens *screens);
void screens_lose_fingers(Screens *screens, Millis now);

void screens_tick(Screens *screens, bool asleep, Millis now);

/* The one that has fallen due, or SOUND_NONE. */
Sound screens_take_sound(Screens *screens, Millis now);
Effects screens_effects(const Screens *screens);
void screens_draw(const View *view, const Screens *screens);

#endif
