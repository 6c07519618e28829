#include "ui/state/offers.h"

bool offers_level(const Context *context, CheckersLevel level)
{
    return context->settings.levels & 1 << level;
}

int offers_next_rung(const Context *context, int rung, int step)
{
    for (rung += step; rung >= 1 && rung <= CHECKERS_RUNGS; rung += step)
        if (offers_level(context, checkers_rung_level(rung)))
            return rung;
    return 0;
}

int offers_suggested_rung(const Context *context)
{
    for (int rung = CHECKERS_RUNGS; rung >= 1; rung--)
        if (context->visit.beaten & 1 << checkers_rung_level(rung))
            return offers_next_rung(context, rung, 1);
    int like = checkers_skill_rung(&context->visit.skill);
    return like ? offers_next_rung(context, like + 1, -1) : 0;
}
