/* Puzzles, hints and reviews. */
#include "support/tour.h"

#include "core/coach/forcing.h"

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

void tour_puzzles(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    tour_visit(tour, rig, "coach", "coach");
    tour_visit(tour, rig, "story", "story");
    tour_visit(tour, rig, "cancel puzzles", "puzzles");
    tour_visit(tour, rig, "puzzle-day", "puzzle");
    tour_visit(tour, rig, "hint", "puzzle-hint");
    tour_visit(tour, rig, "hint", "puzzle-move");
    tour_visit(tour, rig, "hint", "puzzle-shown");
    rig_press(rig, "home puzzles puzzle-day");
    solve_short_puzzle(rig);
    tour_look(tour, rig, "puzzle-solved");
    tour_visit(tour, rig, "home puzzles puzzles-for-you", "puzzle-capture");
    solve_short_puzzle(rig);
    rig_press(rig, "next");
    solve_short_puzzle(rig);
    tour_look(tour, rig, "puzzle-carry-on");
    rig_press(rig, "home");
    tour_lessons(tour, rig);
}

void tour_coaching(const Tour *tour, const char *who)
{
    Rig *rig = tour_arrive(tour, "");
    rig_start(rig, who, "B:W21,22,28,31,32:B1,5,9,13,14");
    tour_visit(tour, rig, "hint", "hint");
    tour_visit(tour, rig, "hint", "hint-move");
    tour_visit(tour, rig, "menu rules", "rules");
    tour_visit(tour, rig, "more-rules", "more-rules");
    rig_press(rig, "cancel");
    tour_drag(rig, 13, 17);
    for (int pause = 0; pause < 2; pause++)
        rig_skip(rig, 3000);
    rig_press(rig, "menu resign");
    tour_visit(tour, rig, rig_item(rig, "confirm") ? "confirm" : "resign-red", "result-played");
    tour_visit(tour, rig, "menu take-home", "take-home");
    tour_visit(tour, rig, "cancel review", "review");
    tour_visit(tour, rig, "try-again", "review-retry");
    tour_visit(tour, rig, "next", "review-next");
    if (strcmp(who, "two") == 0)
        return;
    tour_visit(tour, rig, "cancel new-game puzzles", "puzzles-with-mistakes");
    tour_visit(tour, rig, "puzzles-mistakes", "puzzle-mistake");
}
