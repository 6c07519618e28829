/* Sounds waiting for the moment at which their piece lands. */
#ifndef UI_BOARD_CUES_H
#define UI_BOARD_CUES_H

#include "audio/sounds.h"
#include "ui/board/motion.h"

typedef struct {
    int count;
    struct {
        Sound sound;
        Millis at;
    } waiting[DRAUGHTS_MAX_PATH + 1];
} Cues;

/* In place of any others, one for each landing of the piece that has just set off. */
void cues_follow(Cues *cues, const Motion *motion);

/* No earlier than the last one added. */
void cues_add(Cues *cues, Sound sound, Millis at);

/* Takes all that are due, and returns the last; SOUND_NONE if none is. */
Sound cues_take(Cues *cues, Millis now);
Millis cues_next_at(const Cues *cues);

#endif
