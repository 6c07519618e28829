/* Opening hours in words. */
#ifndef UI_WORDS_HOURS_H
#define UI_WORDS_HOURS_H

#include "i18n/language.h"
#include "settings/hours.h"

/* From the first opening to the last closing. A weekday with none of its own is "As usual". */
Phrase words_hours(const Language *language, const DayHours *hours, bool is_weekday);

#endif
