#include "support/tour.h"

#include "support/club_night.h"

static const char *const SIDES[] = {"two", "hard"};

void tour_look(const Tour *tour, Rig *rig, const char *name)
{
    tour->look(rig, name, tour->context);
}

Rig *tour_arrive(const Tour *tour, const char *more_settings)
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

void tour_visit(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    rig_press(rig, presses);
    tour_look(tour, rig, name);
}

void tour_drag(Rig *rig, int from, int to)
{
    rig_skip(rig, 400);
    rig_drag(rig, from, to);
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
        tour_arrive(tour,
                    "venue=Riverside Community Library and Reading Rooms;table_name=Riverside;"));
    tour_pages(tour, tour_arrive(tour, tour_pages_settings(tour).text));
    tour_records(tour, tour_arrive(tour, ""));
    tour_image(tour, tour_arrive(tour, ""));
    tour_badges(tour, tour_arrive(tour, ""));
    tour_club(tour, tour_arrive(tour, CLUB_SETTINGS));
    tour_puzzles(tour);
    tour_study_board(tour, tour_arrive(tour, ""));
    tour_library(tour, tour_arrive(tour, "club_night=yes;"));
    for (int i = 0; i < COUNT(SIDES); i++) {
        tour_game(tour, SIDES[i]);
        tour_refusals(tour, SIDES[i]);
        tour_coaching(tour, SIDES[i]);
    }
}
