/* The home screen, and what is chosen from it. */
#include "support/tour.h"

#include "checkers/engine.h"
#include "ui/words/variants.h"

void tour_home(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    tour_look(tour, rig, "home");
    if (rig_is_table(rig)) {
        tour_visit(tour, rig, "more", "more");
        rig_press(rig, "cancel");
    }
    tour_visit(tour, rig, "language", "language");
    if (rig_item(rig, "home-rules"))
        tour_visit(tour, rig, "home-rules", "home-rules");
    tour_visit(tour, tour_arrive(tour, "variants=english;"), "variants", "one-variant");
    rig = tour_arrive(tour, "speech=yes;");
    tour_visit(tour, rig, "aids", "aids");
    tour_visit(tour, rig, "speech-menu read-aloud", "speech");
    rig_press(rig, "read-aloud");
    tour_visit(tour, rig, "cancel play-two", "start");
    tour_visit(tour, rig, "odds odds-white", "odds");
    tour_visit(tour, rig, "cancel clock increment", "clock-choice");
    tour_visit(tour, rig, "clock-3", "start-chosen");
    tour_drag(rig, 11, 15);
    rig_skip(rig, 61000);
    tour_look(tour, rig, "clock");
    tour_visit(tour, rig, "pause", "paused");
    tour_visit(tour, rig, "cancel menu", "menu-with-clock");
    rig_press(rig, "cancel");
    rig_skip(rig, 125000);
    tour_look(tour, rig, "lost-on-time");

    rig = tour_arrive(tour, "venue=Riverside Community Library and Reading Rooms;");
    tour_look(tour, rig, "home-venue");
    rig_press(rig, "play-two");
    tour_drag(rig, 11, 15);
    rig_skip(rig, 301000);
    tour_look(tour, rig, "idle");
    for (int i = 0; i < 8; i++)
        rig_skip(rig, 30000);
    rig_skip(rig, 3000);
    tour_look(tour, rig, "demo");
    rig_skip(rig, 600000);
    rig_skip(rig, 3000);
    tour_look(tour, rig, "demo-alone");
    for (int i = 0; i < 20 && rig_board(rig)->shown && !rig_item(rig, "shot"); i++)
        rig_skip(rig, 9000);
    tour_look(tour, rig, "shot");
}

void tour_panel_faults(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    for (int burst = 0; burst < 40; burst++) {
        for (int i = 0; i < 6; i++)
            rig_send(rig, (Event){.kind = i < 3 ? EVENT_FINGER_DOWN : EVENT_FINGER_UP,
                                  .finger = (FingerId)i % 3,
                                  .device = 1});
        rig_skip(rig, 100);
    }
    tour_look(tour, rig, "flicker");
    ui_set_panel(rig->ui, PANEL_WORKS, rig->now);
    for (PanelState state = PANEL_MISSING; state <= PANEL_REFUSED; state++) {
        ui_set_panel(rig->ui, state, rig->now);
        rig_skip(rig, 4000);
        tour_look(tour, rig, state == PANEL_MISSING ? "no-panel" : "panel-refused");
    }
}

/* A short game against each, won or lost. */
void tour_opponents(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    tour_visit(tour, rig, "play-adaptive", "adaptive");
    rig_skip(rig, 8000);
    rig_skip(rig, 900);
    tour_look(tour, rig, "hand");
    rig_tap(rig, 1);
    rig_skip(rig, 1000);
    tour_look(tour, rig, "movable");
    rig_press(rig, "clock clock-3");
    for (int rung = 3; rung <= (tour->every_notice ? CHECKERS_RUNGS : 3); rung += 3) {
        rig_start(rig, checkers_level_name(checkers_rung_level(rung)), "B:W14,23:B9,1,K20");
        rig_skip(rig, 500);
        tour_drag(rig, 9, 27);
        rig_skip(rig, 1000);
        rig_skip(rig, 1000);
        tour_look(tour, rig, "win");
    }
    rig_skip(rig, 3000);
    tour_visit(tour, rig, "rematch", "rematch");
    tour_visit(tour, rig, "menu resign confirm new-game", "home-with-stars");
    tour_visit(tour, rig, "all-opponents", "opponents");

    rig = tour_arrive(tour, "");
    SavedGame saved = {
        .game = draughts_game_new(&(DraughtsPosition){{1, 1U << 31}, .turn = CHECKERS_RED}, 50),
        .pairing = {.computer = true, .level = CHECKERS_ADAPTIVE},
        .choices = ui_saved_game(rig->ui).choices,
        .skill = {.belief = {[2] = CHECKERS_SKILL_MOST}, .moves_seen = 20}};
    ui_resume_game(rig->ui, &saved, rig->now);
    rig_skip(rig, 1);
    tour_visit(tour, rig, "menu resign confirm", "played-like");
}

void tour_variant(const Tour *tour, DraughtsVariant variant)
{
    const char *name = draughts_rules(variant)->name;
    Rig *rig = tour_arrive(tour, "");
    tour_visit(tour, rig, "variants", "variants");
    tour_visit(tour, rig, name, phrase_with("{}-home", name).text);
    tour_visit(tour, rig, "coach rules", phrase_with("{}-rules", name).text);
    tour_visit(tour, rig, "draws", phrase_with("{}-draws", name).text);
    rig_press(rig, "cancel cancel");
    tour_lessons(tour, rig);
    for (int i = 0; i < variant_example_count(variant); i++) {
        DraughtsPosition position = example_position(variant_example(variant, i), variant);
        DraughtsMove move = example_move(variant_example(variant, i), variant);
        rig_start(rig, "two", draughts_fen(&position).text);
        rig_skip(rig, 500);
        rig_tap(rig, move.path[0]);
        rig_tap(rig,
                move.length > 2 ? move.path[1] : draughts_first(position.pieces[CHECKERS_RED]));
        rig_skip(rig, 1000);
        if (tour->every_notice || i == 2)
            tour_look(tour, rig, phrase_with("{}-game", name).text);
    }
}
