#include "ui/board/cues.h"

#include <string.h>

void cues_add(Cues *cues, Sound sound, Millis at)
{
    if (cues->count == sizeof cues->waiting / sizeof *cues->waiting)
        return;
    cues->waiting[cues->count].sound = sound;
    cues->waiting[cues->count++].at = at;
}

void cues_follow(Cues *cues, const Motion *motion)
{
    const Glide *glide = &motion->glides[0];
    cues->count = 0;
    for (int hop = 1; hop < glide->route.length; hop++) {
        Sound sound = glide->route.jumped[hop] ? SOUND_CAPTURE : SOUND_MOVE;
        bool crowns = motion->crowned && hop == glide->route.length - 1;
        cues_add(cues, crowns ? SOUND_CROWN : sound, glide->start + (Millis)hop * glide->hop_ms);
    }
}

Millis cues_next_at(const Cues *cues)
{
    return cues->count ? cues->waiting[0].at : NEVER;
}

Sound cues_take(Cues *cues, Millis now)
{
    Sound sound = SOUND_NONE;
    while (cues_next_at(cues) <= now) {
        sound = cues->waiting[0].sound;
        memmove(cues->waiting, cues->waiting + 1, (size_t)--cues->count * sizeof *cues->waiting);
    }
    return sound;
}
