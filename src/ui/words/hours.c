#include "ui/words/hours.h"

#include "ui/words/words.h"

Phrase words_hours(const Language *language, const DayHours *hours, bool is_weekday)
{
    if (is_weekday && !hours->given)
        return phrase_with("{}", translate(language, "As usual"));
    if (!hours->given || hours_are_all_day(hours))
        return phrase_with("{}", translate(language, "Always on"));
    if (!hours->count)
        return phrase_with("{}", translate(language, "Closed"));
    Phrase text = words_time(language, hours->spans[0].opens);
    phrase_append(&text, hours->count > 1 ? " … " : " – ");
    phrase_append(&text, words_time(language, hours->spans[hours->count - 1].closes).text);
    return text;
}
