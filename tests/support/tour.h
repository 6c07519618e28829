/* A walk through every screen, dialog and kind of notice. */
#ifndef SUPPORT_TOUR_H
#define SUPPORT_TOUR_H

#include "support/rig.h"

typedef struct {
    const char *settings; /* as for rig_open */
    int width, height;
    int aids;          /* a bit for each Aid to switch on */
    bool every_notice; /* and not just one of each look */
    void (*look)(Rig *rig, const char *name, void *context);
    void *context;
    int variants; /* a bit for each rule set to go through beside English; 0 for one of each board
                   */
    TextSize text_size;
} Tour;

void tour_take(const Tour *tour);

/* A new table with the tour's settings and aids. `more_settings` is empty or ends in a semicolon.
 */
Rig *tour_arrive(const Tour *tour, const char *more_settings);
void tour_look(const Tour *tour, Rig *rig, const char *name);
void tour_visit(const Tour *tour, Rig *rig, const char *presses, const char *name);

/* Not so soon after a press that it could be the rest of a double tap. */
void tour_drag(Rig *rig, int from, int to);

/* Its parts. `who` is as for rig_start. */
void tour_home(const Tour *tour);
void tour_panel_faults(const Tour *tour);
void tour_opponents(const Tour *tour);
void tour_variant(const Tour *tour, DraughtsVariant variant);
void tour_match(const Tour *tour);
void tour_markers(const Tour *tour);
void tour_game(const Tour *tour, const char *who);
void tour_refusals(const Tour *tour, const char *who);
void tour_coaching(const Tour *tour, const char *who);
void tour_puzzles(const Tour *tour);
void tour_owner(const Tour *tour);
void tour_clock(const Tour *tour);
void tour_guide(const Tour *tour);
void tour_stick(const Tour *tour, Rig *rig);
void tour_pages(const Tour *tour, Rig *rig); /* which has these settings too: */
Phrase tour_pages_settings(const Tour *tour);
void tour_image(const Tour *tour, Rig *rig);
void tour_badges(const Tour *tour, Rig *rig);
void tour_club(const Tour *tour, Rig *rig);
void tour_records(const Tour *tour, Rig *rig);
void tour_lessons(const Tour *tour, Rig *rig); /* from the home screen, and back to it */
void tour_study_board(const Tour *tour, Rig *rig);
void tour_library(const Tour *tour, Rig *rig); /* with club_night on */

#endif
