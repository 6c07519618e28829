#include "ui/state/offers.h"

bool offers_level(const Venue *venue, CheckersLevel level)
{
    return venue->settings.levels & 1 << level;
}

int offers_next_rung(const Venue *venue, int rung, int step)
{
    for (rung += step; rung >= 1 && rung <= CHECKERS_RUNGS; rung += step)
        if (offers_level(venue, checkers_rung_level(rung)))
            return rung;
    return 0;
}

int offers_suggested_rung(const Visit *visit)
{
    for (int rung = CHECKERS_RUNGS; rung >= 1; rung--)
        if (visit->progress.beaten & 1 << checkers_rung_level(rung))
            return offers_next_rung(visit->venue, rung, 1);
    int like = checkers_skill_rung(&visit->progress.skill);
    return like ? offers_next_rung(visit->venue, like + 1, -1) : 0;
}
