/* The club: its members, an evening for nine with a game on the table, and one for 64. */
#include "support/badges.h"
#include "support/club_night.h"
#include "support/stick.h"
#include "support/tour.h"

static void look(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    stick_press(rig, presses);
    rig_skip(rig, 500);
    tour_look(tour, rig, name);
}

static void tour_members(const Tour *tour, Rig *rig)
{
    look(tour, rig, "", "home-with-club");
    look(tour, rig, rig_item(rig, "more") ? "more" : "coach", "behind-club");
    look(tour, rig, "cancel club", "club-pin");
    look(tour, rig, ORGANISER_PIN, "club-empty");
    look(tour, rig, "add", "club-nickname");
    stick_empty();
    stick_put_text("1.csv", "Name,Rating\nAda,1500\nBen,15");
    look(tour, rig, "cancel load-members stick-file", "stick-members-bad");
    stick_put_text("2.csv", "Ada\nBen\nCleo\nDev\nEva\nFinn\nGita\nHugo\nInes");
    look(tour, rig, "stick-again stick-file", "stick-members");
    look(tour, rig, "confirm cancel", "club-who");
    look(tour, rig, "everyone", "club-everyone");
}

static void tour_evening(const Tour *tour, Rig *rig)
{
    look(tour, rig, "begin-swiss first-wins", "club-boards");
    look(tour, rig, "board", "club-board");
    look(tour, rig, "no-result menu", "club-menu");
    look(tour, rig, "attendance member", "club-attendance");
    look(tour, rig, "rests", "club-present");
    look(tour, rig, "menu members member", "club-member");
    look(tour, rig, "remove", "club-remove");
    look(tour, rig, "cancel club-back play-here", "club-game");
    look(tour, rig, "match", "club-match");
    look(tour, rig, "cancel menu", "club-game-menu");
    look(tour, rig, "other-boards " ORGANISER_PIN, "club-game-waits");
    rig_press(rig, "back-to-game menu resign");
    rig_press(rig, rig_item(rig, "confirm") ? "confirm" : "resign-red");
    rig_see_it_out(rig);
    look(tour, rig, "", "club-result");
    look(tour, rig, "club", "club-pairings");
    look(tour, rig, "home", "home-pairings");
    look(tour, rig, "club organiser " ORGANISER_PIN " menu end-evening", "club-end");
    look(tour, rig, "confirm menu", "club-menu-after");
    look(tour, rig, "export", "stick-evening");
    look(tour, rig, "cancel menu delete", "club-delete");
    rig_press(rig, "confirm");
}

static void tour_sheets(const Tour *tour, Rig *rig)
{
    club_store_evening(rig, CHECKERS_ALL_PLAY_ALL, 7, 7);
    look(tour, rig, "club-back standings", "club-standings");
    look(tour, rig, "crosstable", "club-crosstable");
    look(tour, rig, "pairings", "club-rounds");
    look(tour, rig, "home", "home-standings");
    club_add_members(rig, 9, 56);
    club_store_evening(rig, CHECKERS_SWISS, CHECKERS_MAX_PLAYERS, 6);
    look(tour, rig, "", "home-standings-64");
    look(tour, rig, "club " ORGANISER_PIN, "club-who-65");
    look(tour, rig, "club-back", "club-standings-64");
    look(tour, rig, "crosstable next", "club-crosstable-64");
    look(tour, rig, "season next", "club-season");
    look(tour, rig, "menu go-on next-round next", "club-boards-64");
    look(tour, rig, "menu lock", "club-pairings-64");
}

void tour_club(const Tour *tour, Rig *rig)
{
    tour_members(tour, rig);
    tour_evening(tour, rig);
    tour_sheets(tour, rig);
}
