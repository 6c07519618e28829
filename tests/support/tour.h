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

/* Parts of it. */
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
