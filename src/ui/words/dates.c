#include "ui/words/dates.h"

const char *words_month(const Language *language, int month)
{
    static const char *const names[MONTHS_A_YEAR] = {
        TRANSLATABLE("January"), TRANSLATABLE("February"), TRANSLATABLE("March"),
        TRANSLATABLE("April"),   TRANSLATABLE("May"),      TRANSLATABLE("June"),
        TRANSLATABLE("July"),    TRANSLATABLE("August"),   TRANSLATABLE("September"),
        TRANSLATABLE("October"), TRANSLATABLE("November"), TRANSLATABLE("December")};
    return translate(language, names[month - 1]);
}

const char *words_month_short(const Language *language, int month)
{
    static const char *const names[MONTHS_A_YEAR] = {
        TRANSLATABLE("Jan"), TRANSLATABLE("Feb"), TRANSLATABLE("Mar"), TRANSLATABLE("Apr"),
        TRANSLATABLE("May"), TRANSLATABLE("Jun"), TRANSLATABLE("Jul"), TRANSLATABLE("Aug"),
        TRANSLATABLE("Sep"), TRANSLATABLE("Oct"), TRANSLATABLE("Nov"), TRANSLATABLE("Dec")};
    return translate(language, names[month - 1]);
}

const char *words_weekday_short(const Language *language, int weekday)
{
    static const char *const names[WEEKDAYS] = {
        TRANSLATABLE("Mon"), TRANSLATABLE("Tue"), TRANSLATABLE("Wed"), TRANSLATABLE("Thu"),
        TRANSLATABLE("Fri"), TRANSLATABLE("Sat"), TRANSLATABLE("Sun")};
    return translate(language, names[weekday]);
}

Phrase words_date(const Language *language, Date date)
{
    static const char *const patterns[MONTHS_A_YEAR] = {
        TRANSLATABLE("{} Jan"), TRANSLATABLE("{} Feb"), TRANSLATABLE("{} Mar"),
        TRANSLATABLE("{} Apr"), TRANSLATABLE("{} May"), TRANSLATABLE("{} Jun"),
        TRANSLATABLE("{} Jul"), TRANSLATABLE("{} Aug"), TRANSLATABLE("{} Sep"),
        TRANSLATABLE("{} Oct"), TRANSLATABLE("{} Nov"), TRANSLATABLE("{} Dec")};
    const char *pattern = translate(language, patterns[date.month - 1]);
    Phrase words = phrase_with_number(pattern, date.day);
    if (date.year)
        phrase_append(&words, phrase_with_number(" {}", date.year).text);
    return words;
}

Phrase words_date_range(const Language *language, DateRange range)
{
    Phrase last = words_date(language, range.last);
    if (date_range_is_one_day(range))
        return last;
    if (date_compare(range.first, DATE_EARLIEST) == 0)
        return phrase_with(translate(language, "Until {}"), last.text);
    if (date_compare(range.last, DATE_LATEST) == 0)
        return phrase_with(translate(language, "From {}"), words_date(language, range.first).text);
    bool shares_year = range.first.year == range.last.year;
    Phrase words = words_date(language, shares_year ? date_without_year(range.first) : range.first);
    phrase_append(&words, " – ");
    phrase_append(&words, last.text);
    return words;
}
