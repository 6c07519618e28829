#include "support/tour.h"

#include "checkers/engine.h"
#include "core/coach/forcing.h"
#include "support/club_night.h"
#include "support/panel.h"
#include "support/stored.h"
#include "support/wall_clock.h"
#include "ui/state/queue.h"
#include "ui/words/variants.h"

static const char MIDDLE_GAME[] = "B:WK3,18,21,22,26,29,30,32:B1,5,6,12,14,K27";
static const char *const SIDES[] = {"two", "hard"};

static void look(const Tour *tour, Rig *rig, const char *name)
{
    tour->look(rig, name, tour->context);
}

static bool at_table(const Rig *rig)
{
    return ui_settings(rig->ui)->layout == LAYOUT_TABLE;
}

static Rig *arrive(const Tour *tour, const char *more_settings)
{
    static const char *const aids[AIDS] = {"contrast", "lowered", "still", "numbers"};
    char settings[512];
    snprintf(settings, sizeof settings, "pin=2468;%s%s", more_settings, tour->settings);
    Rig *rig = rig_open(settings, tour->width, tour->height);
    rig->skips_damage_check = rig->skips_saving = true;
    rig_press(rig, "aids");
    for (Aid aid = 0; aid < AIDS; aid++)
        if (tour->aids & 1 << aid && rig_item(rig, aids[aid]))
            rig_press(rig, aids[aid]);
    for (TextSize size = 0; size < tour->text_size; size++)
        rig_press(rig, "text-size");
    rig_press(rig, "cancel");
    rig_skip(rig, 500); /* or the next touch might be the rest of a double tap */
    return rig;
}

static void visit(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    rig_press(rig, presses);
    look(tour, rig, name);
}

/* Not so soon after a press that it could be the rest of a double tap. */
static void drag(Rig *rig, int from, int to)
{
    rig_skip(rig, 400);
    rig_drag(rig, from, to);
}

static void tour_home(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    look(tour, rig, "home");
    if (at_table(rig)) {
        visit(tour, rig, "more", "more");
        rig_press(rig, "cancel");
    }
    visit(tour, rig, "language", "language");
    if (rig_item(rig, "home-rules"))
        visit(tour, rig, "home-rules", "home-rules");
    visit(tour, arrive(tour, "variants=english;"), "variants", "one-variant");
    rig = arrive(tour, "speech=yes;");
    visit(tour, rig, "aids", "aids");
    visit(tour, rig, "speech-menu read-aloud", "speech");
    rig_press(rig, "read-aloud");
    visit(tour, rig, "cancel play-two", "start");
    visit(tour, rig, "odds odds-white", "odds");
    visit(tour, rig, "cancel clock increment", "clock-choice");
    visit(tour, rig, "clock-3", "start-chosen");
    drag(rig, 11, 15);
    rig_skip(rig, 61000);
    look(tour, rig, "clock");
    visit(tour, rig, "pause", "paused");
    visit(tour, rig, "cancel menu", "menu-with-clock");
    rig_press(rig, "cancel");
    rig_skip(rig, 125000);
    look(tour, rig, "lost-on-time");

    rig = arrive(tour, "venue=Riverside Community Library and Reading Rooms;");
    look(tour, rig, "home-venue");
    rig_press(rig, "play-two");
    drag(rig, 11, 15);
    rig_skip(rig, 301000);
    look(tour, rig, "idle");
    for (int i = 0; i < 8; i++)
        rig_skip(rig, 30000);
    rig_skip(rig, 3000);
    look(tour, rig, "demo");
    rig_skip(rig, 600000);
    rig_skip(rig, 3000);
    look(tour, rig, "demo-alone");
    for (int i = 0; i < 20 && rig_board(rig)->shown && !rig_item(rig, "shot"); i++)
        rig_skip(rig, 9000);
    look(tour, rig, "shot");
}

static void tour_panel_faults(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    for (int burst = 0; burst < 40; burst++) {
        for (int i = 0; i < 6; i++)
            rig_send(rig, (Event){.kind = i < 3 ? EVENT_FINGER_DOWN : EVENT_FINGER_UP,
                                  .finger = (FingerId)i % 3,
                                  .device = 1});
        rig_skip(rig, 100);
    }
    look(tour, rig, "flicker");
    ui_set_panel(rig->ui, PANEL_WORKS, rig->now);
    for (PanelState state = PANEL_MISSING; state <= PANEL_REFUSED; state++) {
        ui_set_panel(rig->ui, state, rig->now);
        rig_skip(rig, 4000);
        look(tour, rig, state == PANEL_MISSING ? "no-panel" : "panel-refused");
    }
}

/* A short game against each, won or lost. */
static void tour_opponents(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    visit(tour, rig, "play-adaptive", "adaptive");
    rig_skip(rig, 8000);
    rig_skip(rig, 900);
    look(tour, rig, "hand");
    rig_tap(rig, 1);
    rig_skip(rig, 1000);
    look(tour, rig, "movable");
    rig_press(rig, "clock clock-3");
    for (int rung = 3; rung <= (tour->every_notice ? CHECKERS_RUNGS : 3); rung += 3) {
        rig_start(rig, checkers_level_name(checkers_rung_level(rung)), "B:W14,23:B9,1,K20");
        rig_skip(rig, 500);
        drag(rig, 9, 27);
        rig_skip(rig, 1000);
        rig_skip(rig, 1000);
        look(tour, rig, "win");
    }
    rig_skip(rig, 3000);
    visit(tour, rig, "rematch", "rematch");
    visit(tour, rig, "menu resign confirm new-game", "home-with-stars");
    visit(tour, rig, "all-opponents", "opponents");

    rig = arrive(tour, "");
    SavedGame saved = {
        .game = draughts_game_new(&(DraughtsPosition){{1, 1U << 31}, .turn = CHECKERS_RED}, 50),
        .pairing = {.computer = true, .level = CHECKERS_ADAPTIVE},
        .choices = ui_saved_game(rig->ui).choices,
        .skill = {.belief = {[2] = CHECKERS_SKILL_MOST}, .moves_seen = 20}};
    ui_resume_game(rig->ui, &saved, rig->now);
    rig_skip(rig, 1);
    visit(tour, rig, "menu resign confirm", "played-like");
}

static void tour_settings(const Tour *tour, Rig *rig)
{
    static const char *const stops[][2] = {{"group-screen", "group-screen"},
                                           {"set-diagonal", "set-diagonal"},
                                           {"cancel owner-back group-table", "group-table"},
                                           {"set-language", "set-language"},
                                           {"cancel set-venue", "keyboard"},
                                           {"key key key-signs", "keyboard-signs"},
                                           {"key-done owner-back group-games", "group-games"},
                                           {"set-variants", "set-variants"},
                                           {"cancel set-variant", "set-variant"},
                                           {"cancel set-levels", "set-levels"},
                                           {"cancel owner-back group-learning", "group-learning"},
                                           {"owner-back group-waiting", "group-waiting"},
                                           {"owner-back group-sound", "group-sound"},
                                           {"owner-back group-hours set-hours", "hours-always"},
                                           {"09:00-17:00", "hours"},
                                           {"opens hour", "time-picker"},
                                           {"cancel cancel set-wednesday add-break", "hours-break"},
                                           {"cancel set-sunday closed cancel", "group-hours"}};
    for (int i = 0; i < COUNT(stops); i++)
        visit(tour, rig, stops[i][0], stops[i][1]);
}

static void tour_owner(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    enum { SHOWN_KINDS = KIND_FIRST_LEVEL + CHECKERS_MASTER + 1 };
    CountRow rows[14 * SHOWN_KINDS];
    for (int i = 0; i < COUNT(rows); i++)
        rows[i] = (CountRow){RIG_FIRST_DAY - i / SHOWN_KINDS, false, i % SHOWN_KINDS, i * i % 23};
    stored_add_counts(rig, rows, COUNT(rows));
    rig_skip(rig, 1000); /* the title may lie under the last press */
    rig_down(rig, 1, rect_centre(rig_item(rig, "title")->rect));
    rig_skip(rig, 3000);
    visit(tour, rig, "pin-2 pin-4 pin-6 pin-8", "pin");
    visit(tour, rig, "pin-enter", "owner-settings");
    tour_settings(tour, rig);
    visit(tour, rig, "owner-back owner-counts by-day", "owner-counts");
    rig_press(rig, "owner-back group-screen owner-touch");
    rig_down(rig, 2, rect_centre(rig->window));
    look(tour, rig, "owner-touch");
    rig_up(rig, 2, rect_centre(rig->window));
    visit(tour, rig, "owner-back owner-back clean", "clean");
}

static void tour_clock(const Tour *tour)
{
    Rig *rig = arrive(tour, "hours=9-17;");
    wall_clock_fit(rig, CLOCK_UNSET);
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    static const char *const fields[] = {"day", "month", "hour", "year", "minute"};
    for (int i = 0; i < COUNT(fields); i++) {
        visit(tour, rig, phrase_with("clock-{}", fields[i]).text,
              phrase_with("pick-{}", fields[i]).text);
        rig_press(rig, i < 3 ? fields[i] : "cancel");
    }
    look(tour, rig, "clock-doubted");
    rig_press(rig, "clock-zone");
    wall_clock_answer(rig, RESULT_DONE);
    look(tour, rig, "zone-regions");
    rig_press_at(rig, rect_centre(rig_frame(rig)->scene.items[2].rect)); /* the Americas */
    look(tour, rig, "zone-stretches");
    visit(tour, rig, "zones", "zone-cities");
    rig_press(rig, "zone");
    wall_clock_answer(rig, RESULT_NETWORK_TIME);
    look(tour, rig, "clock-by-network");
    visit(tour, rig, "owner-back", "owner-warned");
    visit(tour, rig, "group-hours", "hours-warned");
    visit(tour, rig, "owner-back group-screen set-brightness", "brightness");
}

static void tour_consent(const Tour *tour, Rig *rig)
{
    visit(tour, rig, "undo", "allow-undo");
    visit(tour, rig, "cancel menu offer-draw confirm", "accept-draw");
    rig->seat = SEAT_FAR;
    visit(tour, rig, "decline", "declined");
    rig->seat = SEAT_NEAR;
}

static void tour_game(const Tour *tour, const char *who)
{
    bool two = strcmp(who, "two") == 0;
    Rig *rig = arrive(tour, "");
    rig_start(rig, who, MIDDLE_GAME);
    rig_tap(rig, 14);
    rig_skip(rig, 200);
    look(tour, rig, two ? "capture-due" : "computer");
    drag(rig, 14, 23);
    rig_skip(rig, 3000);
    rig_skip(rig, 3000);
    if (two && at_table(rig))
        tour_consent(tour, rig);
    visit(tour, rig, "menu offer-draw", "offer-draw");
    visit(tour, rig, "cancel menu", "menu");
    visit(tour, rig, "new-game", "leave");
    visit(tour, rig, "cancel menu resign", "resign");
    const char *give_up = rig_item(rig, "confirm") ? "confirm" : "resign-red";
    rig_press(rig, give_up);
    rig_press(rig, "rematch menu resign");
    visit(tour, rig, give_up, two ? "result" : "result-computer");
    if (!two)
        visit(tour, rig, "next-opponent", "step-down");
    if (two && at_table(rig)) {
        rig_start(rig, who, NULL);
        drag(rig, 11, 15);
        drag(rig, 24, 20);
        rig_skip(rig, 1000);
        visit(tour, rig, "undo", "allow-undo-both");
    }

    rig = arrive(tour, "draw_after=18;");
    rig_start(rig, "two", "B:WK32:BK1");
    for (int i = 0; i < 9; i++) {
        static const int steps[][2] = {{1, 5}, {32, 28}, {5, 1}, {28, 32}};
        drag(rig, steps[i % 4][0], steps[i % 4][1]);
    }
    rig_skip(rig, 1000);
    look(tour, rig, "countdown");
    visit(tour, rig, "claim-draw", "claim-draw");
    visit(tour, rig, "confirm", "result-draw");
}

static void resign(Rig *rig, const char *on_a_wall)
{
    rig_press(rig, "menu resign");
    rig_press(rig, at_table(rig) ? "confirm" : on_a_wall);
    rig_skip(rig, 3000);
}

static void tour_match(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    visit(tour, rig, "play-two menu", "menu-before-moving");
    visit(tour, rig, "match match-2 opening", "match");
    visit(tour, rig, "cancel clock", "match-clocks");
    visit(tour, rig, "clock-90", "match-start");
    resign(rig, "resign-red");
    look(tour, rig, "match-result");
    visit(tour, rig, "new-game", "match-leave");
    visit(tour, rig, "cancel rematch", "match-game");
    visit(tour, rig, "menu rules more-rules", "match-rules");
    rig_press(rig, "cancel");
    resign(rig, "resign-white");
    look(tour, rig, "match-won");
}

static void tour_markers(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    rig_start(rig, "two", "B:W14,23:B9,1,K20");
    visit(tour, rig, "menu markers", "no-markers");
    for (int i = PLAYERS; i < MAX_PEOPLE; i++)
        rig_press(rig, "add-marker");
    look(tour, rig, "markers");
    visit(tour, rig, "cancel", "with-markers");
    drag(rig, 9, 27);
    for (int pause = 0; pause < 3; pause++)
        rig_skip(rig, 2000);
    look(tour, rig, "result-markers");
}

/* Each with a capture due and the countdown showing, which is when a notice is at its longest. */
static void tour_refusals(const Tour *tour, const char *who)
{
    static const struct {
        int from, to;
    } tries[] = {{1, 5}, {14, 9}, {14, 21}, {14, 15}, {14, 18}, {30, 26}, {27, 24}, {14, 32}};
    Rig *rig = arrive(tour, "draw_after=1;");
    for (int i = 0; i < (tour->every_notice ? COUNT(tries) : 1); i++) {
        rig_start(rig, who, "B:W18,27,30:B1,14");
        drag(rig, tries[i].from, tries[i].to);
        rig_skip(rig, 1000);
        look(tour, rig, "refusal");
    }
    rig_start(rig, who, "B:W18,27,30:B1,14");
    drag(rig, 14, 23);
    rig_tap(rig, 1);
    rig_skip(rig, 1000);
    look(tour, rig, "mid-jump");
    rig_start(rig, who, "B:W26,27,13:B22,9");
    drag(rig, 22, 31);
    rig_skip(rig, 1000);
    look(tour, rig, "crowned");
    rig_key(rig, KEY_NEXT);
    look(tour, rig, "focus");
}

static void solve_short_puzzle(Rig *rig)
{
    DraughtsPosition position = rig_board(rig)->position;
    DraughtsLine line = {0};
    if (!draughts_must_capture(&position))
        draughts_prove(&position, draughts_shot_goal(&position, position.turn, 1), &line);
    DraughtsMoveList legal;
    for (int i = draughts_legal_moves(&position, &legal); i--;)
        if (!line.length ||
            draughts_count(legal.moves[i].captured) > draughts_count(line.moves[0].captured))
            line = (DraughtsLine){1, {legal.moves[i]}};
    for (int ply = 0; ply < line.length; ply += 2) {
        rig_skip(rig, 400);
        rig_moves(rig, move_text(&line.moves[ply]).text);
        rig_skip(rig, 400); /* a lift may be held back, in case the finger only dropped out */
        rig_see_it_out(rig);
    }
    assert_notice(rig, translate(LANGUAGES[ui_settings(rig->ui)->language], "Solved. Well done!"));
}

static void tour_study(const Tour *tour)
{
    Rig *rig = arrive(tour, "");
    visit(tour, rig, "coach", "coach");
    visit(tour, rig, "story", "story");
    visit(tour, rig, "cancel puzzles", "puzzles");
    visit(tour, rig, "puzzle-day", "puzzle");
    visit(tour, rig, "hint", "puzzle-hint");
    visit(tour, rig, "hint", "puzzle-move");
    visit(tour, rig, "hint", "puzzle-shown");
    rig_press(rig, "home puzzles puzzle-day");
    solve_short_puzzle(rig);
    look(tour, rig, "puzzle-solved");
    visit(tour, rig, "home puzzles puzzles-for-you", "puzzle-capture");
    solve_short_puzzle(rig);
    rig_press(rig, "next");
    solve_short_puzzle(rig);
    look(tour, rig, "puzzle-carry-on");
    rig_press(rig, "home");
    tour_lessons(tour, rig);
}

static void tour_coaching(const Tour *tour, const char *who)
{
    Rig *rig = arrive(tour, "");
    rig_start(rig, who, "B:W21,22,28,31,32:B1,5,9,13,14");
    visit(tour, rig, "hint", "hint");
    visit(tour, rig, "hint", "hint-move");
    visit(tour, rig, "menu rules", "rules");
    visit(tour, rig, "more-rules", "more-rules");
    rig_press(rig, "cancel");
    drag(rig, 13, 17);
    for (int pause = 0; pause < 2; pause++)
        rig_skip(rig, 3000);
    rig_press(rig, "menu resign");
    visit(tour, rig, rig_item(rig, "confirm") ? "confirm" : "resign-red", "result-played");
    visit(tour, rig, "menu take-home", "take-home");
    visit(tour, rig, "cancel review", "review");
    visit(tour, rig, "try-again", "review-retry");
    visit(tour, rig, "next", "review-next");
    if (strcmp(who, "two") == 0)
        return;
    visit(tour, rig, "cancel new-game puzzles", "puzzles-with-mistakes");
    visit(tour, rig, "puzzles-mistakes", "puzzle-mistake");
}

static void tour_variant(const Tour *tour, DraughtsVariant variant)
{
    const char *name = draughts_rules(variant)->name;
    Rig *rig = arrive(tour, "");
    visit(tour, rig, "variants", "variants");
    visit(tour, rig, name, phrase_with("{}-home", name).text);
    visit(tour, rig, "coach rules", phrase_with("{}-rules", name).text);
    visit(tour, rig, "draws", phrase_with("{}-draws", name).text);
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
            look(tour, rig, phrase_with("{}-game", name).text);
    }
}

void tour_take(const Tour *tour)
{
    tour_home(tour);
    tour_panel_faults(tour);
    tour_opponents(tour);
    tour_match(tour);
    tour_markers(tour);
    int boards = 1 << DRAUGHTS_INTERNATIONAL | 1 << DRAUGHTS_ITALIAN | 1 << DRAUGHTS_TURKISH;
    FOR_EACH_VARIANT (variant)
        if ((tour->variants ? tour->variants : boards) & 1 << variant)
            tour_variant(tour, variant);
    tour_guide(tour);
    tour_owner(tour);
    tour_clock(tour);
    tour_stick(
        tour,
        arrive(tour, "venue=Riverside Community Library and Reading Rooms;table_name=Riverside;"));
    tour_pages(tour, arrive(tour, tour_pages_settings(tour).text));
    tour_records(tour, arrive(tour, ""));
    tour_image(tour, arrive(tour, ""));
    tour_badges(tour, arrive(tour, ""));
    tour_club(tour, arrive(tour, CLUB_SETTINGS));
    tour_study(tour);
    tour_study_board(tour, arrive(tour, ""));
    tour_library(tour, arrive(tour, "club_night=yes;"));
    for (int i = 0; i < COUNT(SIDES); i++) {
        tour_game(tour, SIDES[i]);
        tour_refusals(tour, SIDES[i]);
        tour_coaching(tour, SIDES[i]);
    }
}
