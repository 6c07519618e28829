/* Making a badge, coming back with it, and its page. */
#include "support/badges.h"
#include "support/tour.h"

static void look(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    rig_press(rig, presses);
    rig_skip(rig, 500);
    tour_look(tour, rig, name);
}

void tour_badges(const Tour *tour, Rig *rig)
{
    badges_add(rig, 2, RIG_FIRST_DAY);
    look(tour, rig, "", "home-with-badges");
    badge_win(rig, "easy");
    look(tour, rig, "", "result-won");
    look(tour, rig, "remember", "badge-animal");
    look(tour, rig, "animal", "badge-colour");
    look(tour, rig, "colour", "badge-secret");
    look(tour, rig, "cancel cancel sign-in", "badge-which-animal");
    look(tour, rig, "animal", "badge-which-colour");
    look(tour, rig, "colour", "badge-which-pictures");
    for (int i = 0; i < 4 * SECRET_LENGTH; i++) {
        badge_press(rig, "picture", 1 + i % 2);
        if (i == SECRET_LENGTH - 1)
            look(tour, rig, "", "badge-wrong");
    }
    look(tour, rig, "", "badge-wait");
    rig_skip(rig, 10000);
    for (int place = 0; place < SECRET_LENGTH; place++)
        badge_press(rig, "picture", 0);
    look(tour, rig, "", "progress");
    look(tour, rig, "forget", "forget");
    look(tour, rig, "cancel own-games", "games-own");
    look(tour, rig, "cancel", "home-signed-in");
    rig_press(rig, "play-medium");
    rig_moves(rig, "11-15");
    rig_see_it_out(rig);
    look(tour, rig, "", "game-with-badge");
    rig_press(rig, "menu resign confirm");
    rig_see_it_out(rig);
    rig_press(rig, "new-game play-easy");
    rig_moves(rig, "11-15");
    look(tour, rig, "menu new-game my-badge", "progress-with-game");
    look(tour, rig, "home play-two menu", "menu-with-badge");
}
