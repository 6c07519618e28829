/* The tour's walk through the library: finding games, keeping a study, and the collections. */
#include "support/panel.h"
#include "support/stick.h"
#include "support/stored.h"
#include "support/tour.h"

#define PIN " pin-2 pin-4 pin-6 pin-8 pin-enter"

/* In Cyrillic, which the check for untranslated texts passes. */
static const char LONG_NAME[] = "Первенства города по шашкам среди библиотек и читальных залов.pdn";

static void stop(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    char id[32];
    for (int used = 0; sscanf(presses, "%31s%n", id, &used) == 1; presses += used) {
        stick_press(rig, id);
        rig_skip(rig, 500);
    }
    if (name)
        tour_look(tour, rig, name);
}

static void stock(Rig *rig)
{
    static const char *const GAMES[] = {"11-15 1-0", "11-15 0-1", "9-14 1/2-1/2", "11-16 1-0",
                                        "10-15 *",   "10-14 0-1", "12-16 1-0",    "9-13 0-1"};
    Phrase pdn = {""};
    for (int i = 0; i < COUNT(GAMES); i++)
        phrase_append(&pdn, phrase_with("[Event \"Тур\"][Date \"1990\"] 1. {}\n", GAMES[i]).text);
    stored_add_collection(rig, LONG_NAME, pdn.text);
    stored_add_collection(
        rig, "Задачи.pdn",
        "[Event \"Тур\"][FEN \"W:W18:B1\"] * [Event \"Тур\"][GameType \"20\"] 1. 32-28 *");
    stick_empty();
    stick_put_text(LONG_NAME, "1. 9-13 *");
}

static void tour_keeping(const Tour *tour, Rig *rig)
{
    stop(tour, rig, "coach study more explore", "explorer");
    stop(tour, rig, "found-move", "explorer-end");
    stop(tour, rig, "previous found-close", NULL);
    rig_drag(rig, 9, 13);
    rig_skip(rig, 1000);
    stop(tour, rig, "more comment", "study-typing");
    stop(tour, rig, "cancel more keep-study", "study-pin");
    stop(tour, rig, PIN, "study-name");
    stop(tour, rig, "key-signs key key-done", "study-kept");
    stop(tour, rig, "cancel more", "study-more-club");
    stop(tour, rig, "make-problem" PIN, "study-aim");
    stop(tour, rig, "aim-win key-signs key key-done", "study-problem-made");
    stop(tour, rig, "cancel more take-home", "study-take-home");
    stop(tour, rig, "cancel cancel coach games studies", "games-studies");
}

static void tour_finding(const Tour *tour, Rig *rig)
{
    stop(tour, rig, "club", "games-with-all-tabs");
    stop(tour, rig, "find", "find");
    stop(tour, rig, "find-collection", "find-collection");
    stop(tour, rig, "cancel find-year year-1 year-9 year-9", "find-year");
    stop(tour, rig, "cancel find-show", "games-found");
    stop(tour, rig, "find find-result find-position find-player", "find-player");
    stop(tour, rig, "key-signs key key-done", "find-filled");
    stop(tour, rig, "cancel", "games-none-found");
    stop(tour, rig, "cancel variants international coach study more take-home as-link",
         "take-home-link");
    stop(tour, rig, "as-mail", "take-home-with-link");
    stop(tour, rig, "cancel cancel", NULL);
}

static void tour_collections(const Tour *tour, Rig *rig)
{
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    stop(tour, rig, "group-learning", "owner-learning-club");
    stop(tour, rig, "owner-studies", "owner-studies");
    stop(tour, rig, "owner-back owner-club", "stick-collections");
    stop(tour, rig, "stick-remove", "stick-which-collection");
    stop(tour, rig, "stick-collection", "stick-remove-collection");
    stop(tour, rig, "cancel stick-choose stick-file", "stick-club-replaces");
    rig_press(rig, "confirm");
    ui_set_job_percent(rig->ui, 40);
    rig_skip(rig, 500);
    tour_look(tour, rig, "stick-progress");
}

void tour_library(const Tour *tour, Rig *rig)
{
    rig->computer_is_silent = true;
    stock(rig);
    tour_keeping(tour, rig);
    tour_finding(tour, rig);
    tour_collections(tour, rig);
}
