/* Games and matches. */
#include "support/tour.h"

#include "ui/state/queue.h"

static const char MIDDLE_GAME[] = "B:WK3,18,21,22,26,29,30,32:B1,5,6,12,14,K27";

static void tour_consent(const Tour *tour, Rig *rig)
{
    tour_visit(tour, rig, "undo", "allow-undo");
    tour_visit(tour, rig, "cancel menu offer-draw confirm", "accept-draw");
    rig->seat = SEAT_FAR;
    tour_visit(tour, rig, "decline", "declined");
    rig->seat = SEAT_NEAR;
}

void tour_game(const Tour *tour, const char *who)
{
    bool two = strcmp(who, "two") == 0;
    Rig *rig = tour_arrive(tour, "");
    rig_start(rig, who, MIDDLE_GAME);
    rig_tap(rig, 14);
    rig_skip(rig, 200);
    tour_look(tour, rig, two ? "capture-due" : "computer");
    tour_drag(rig, 14, 23);
    rig_skip(rig, 3000);
    rig_skip(rig, 3000);
    if (two && rig_is_table(rig))
        tour_consent(tour, rig);
    tour_visit(tour, rig, "menu offer-draw", "offer-draw");
    tour_visit(tour, rig, "cancel menu", "menu");
    tour_visit(tour, rig, "new-game", "leave");
    tour_visit(tour, rig, "cancel menu resign", "resign");
    const char *give_up = rig_item(rig, "confirm") ? "confirm" : "resign-red";
    rig_press(rig, give_up);
    rig_press(rig, "rematch menu resign");
    tour_visit(tour, rig, give_up, two ? "result" : "result-computer");
    if (!two)
        tour_visit(tour, rig, "next-opponent", "step-down");
    if (two && rig_is_table(rig)) {
        rig_start(rig, who, NULL);
        tour_drag(rig, 11, 15);
        tour_drag(rig, 24, 20);
        rig_skip(rig, 1000);
        tour_visit(tour, rig, "undo", "allow-undo-both");
    }

    rig = tour_arrive(tour, "draw_after=18;");
    rig_start(rig, "two", "B:WK32:BK1");
    for (int i = 0; i < 9; i++) {
        static const int steps[][2] = {{1, 5}, {32, 28}, {5, 1}, {28, 32}};
        tour_drag(rig, steps[i % 4][0], steps[i % 4][1]);
    }
    rig_skip(rig, 1000);
    tour_look(tour, rig, "countdown");
    tour_visit(tour, rig, "claim-draw", "claim-draw");
    tour_visit(tour, rig, "confirm", "result-draw");
}

static void resign(Rig *rig, const char *on_a_wall)
{
    rig_press(rig, "menu resign");
    rig_press(rig, rig_is_table(rig) ? "confirm" : on_a_wall);
    rig_skip(rig, 3000);
}

void tour_match(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    tour_visit(tour, rig, "play-two menu", "menu-before-moving");
    tour_visit(tour, rig, "match match-2 opening", "match");
    tour_visit(tour, rig, "cancel clock", "match-clocks");
    tour_visit(tour, rig, "clock-90", "match-start");
    resign(rig, "resign-red");
    tour_look(tour, rig, "match-result");
    tour_visit(tour, rig, "new-game", "match-leave");
    tour_visit(tour, rig, "cancel rematch", "match-game");
    tour_visit(tour, rig, "menu rules more-rules", "match-rules");
    rig_press(rig, "cancel");
    resign(rig, "resign-white");
    tour_look(tour, rig, "match-won");
}

void tour_markers(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    rig_start(rig, "two", "B:W14,23:B9,1,K20");
    tour_visit(tour, rig, "menu markers", "no-markers");
    for (int i = PLAYERS; i < MAX_PEOPLE; i++)
        rig_press(rig, "add-marker");
    tour_look(tour, rig, "markers");
    tour_visit(tour, rig, "cancel", "with-markers");
    tour_drag(rig, 9, 27);
    for (int pause = 0; pause < 3; pause++)
        rig_skip(rig, 2000);
    tour_look(tour, rig, "result-markers");
}

/* Each with a capture due and the countdown showing, which is when a notice is at its longest. */
void tour_refusals(const Tour *tour, const char *who)
{
    static const struct {
        int from, to;
    } tries[] = {{1, 5}, {14, 9}, {14, 21}, {14, 15}, {14, 18}, {30, 26}, {27, 24}, {14, 32}};
    Rig *rig = tour_arrive(tour, "draw_after=1;");
    for (int i = 0; i < (tour->every_notice ? COUNT(tries) : 1); i++) {
        rig_start(rig, who, "B:W18,27,30:B1,14");
        tour_drag(rig, tries[i].from, tries[i].to);
        rig_skip(rig, 1000);
        tour_look(tour, rig, "refusal");
    }
    rig_start(rig, who, "B:W18,27,30:B1,14");
    tour_drag(rig, 14, 23);
    rig_tap(rig, 1);
    rig_skip(rig, 1000);
    tour_look(tour, rig, "mid-jump");
    rig_start(rig, who, "B:W26,27,13:B22,9");
    tour_drag(rig, 22, 31);
    rig_skip(rig, 1000);
    tour_look(tour, rig, "crowned");
    rig_key(rig, KEY_NEXT);
    tour_look(tour, rig, "focus");
}
