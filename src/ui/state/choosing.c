#include "ui/state/choosing.h"

/* Each list goes round to its start. */
static const int CLOCK_MINUTES[] = {0, 3, 5, 10, 15, -1};
static const int INCREMENTS[] = {0, 2, 5, 10, -1};
static const int MEN_GIVEN[] = {0, 1, 2, 3, 4, 6, -1};

static int next_in(const int *list, int value)
{
    for (; *list >= 0; list++)
        if (*list > value)
            return *list;
    return 0;
}

Choices choices_by_default(const Settings *settings)
{
    DraughtsVariant variant = (DraughtsVariant)settings->variant;
    return (Choices){.languages = {settings->language, settings->language},
                     .variant = variant,
                     .side = draughts_rules(variant)->first};
}

bool choices_act(Choices *choices, Action action, SeatId seat)
{
    switch (action.kind) {
    case ACTION_CHOOSE_SIDE:
        choices->side = (CheckersSide)action.value;
        return true;
    case ACTION_CHOOSE_LANGUAGE:
        choices->languages[seat] = action.value;
        return true;
    case ACTION_CHOOSE_VARIANT:
        choices->variant = (DraughtsVariant)action.value;
        choices->side = draughts_rules(choices->variant)->first;
        return true;
    case ACTION_TOGGLE_AID:
        choices->aids ^= 1 << action.value;
        return true;
    case ACTION_NEXT_TEXT_SIZE:
        choices->text_size = (choices->text_size + 1) % TEXT_SIZES;
        return true;
    case ACTION_NEXT_CLOCK:
        choices->clock_minutes = next_in(CLOCK_MINUTES, choices->clock_minutes);
        choices->clock_increment = choices->clock_minutes ? choices->clock_increment : 0;
        return true;
    case ACTION_NEXT_INCREMENT:
        choices->clock_increment = next_in(INCREMENTS, choices->clock_increment);
        return true;
    case ACTION_TOGGLE_OPENING: /* an opening is only sound with all the men */
        choices->random_opening = !choices->random_opening;
        choices->men_given[CHECKERS_RED] = choices->men_given[CHECKERS_WHITE] = 0;
        return true;
    case ACTION_NEXT_ODDS:
        choices->men_given[action.value] = next_in(MEN_GIVEN, choices->men_given[action.value]);
        choices->men_given[!action.value] = choices->random_opening = 0;
        return true;
    default:
        return false;
    }
}

void speech_act(SpeechChoices *speech, Action action, SeatId seat)
{
    if (action.kind == ACTION_SWITCH_SPEECH) {
        speech->mode = (int)speech->mode == action.value ? SPEECH_OFF : (SpeechMode)action.value;
        speech->seat = speech->mode ? seat : speech->seat;
    } else if (action.kind == ACTION_NEXT_VOLUME) {
        speech->volume = (speech->volume + 1) % SPEECH_STEPS;
    } else if (action.kind == ACTION_NEXT_SPEED) {
        speech->speed = (speech->speed + 1) % SPEECH_STEPS;
    }
}
