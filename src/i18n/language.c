#include "i18n/language.h"

#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int english_plural_form(int count)
{
    return count != 1;
}

const Language LANGUAGE_ENGLISH = {
    "en", "English", "English", english_plural_form, .morning = "am", .afternoon = "pm"};

int language_find(const char *text)
{
    size_t code_length = strcspn(text, "_-.");
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const Language *language = LANGUAGES[i];
        if (strcasecmp(text, language->english_name) == 0 ||
            (code_length == strlen(language->code) &&
             !strncasecmp(text, language->code, code_length)))
            return i;
    }
    /* These come last, since comparing them loads Unicode's tables. */
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        if (utf8_equal_in_any_case(text, LANGUAGES[i]->name))
            return i;
    return -1;
}

Translation language_translation(const Language *language, int index)
{
    TextOffsets offsets = language->offsets[index];
    Translation translation = {.english = TRANSLATED_ENGLISH + offsets.english};
    const char *text = language->texts + offsets.forms;
    for (int form = 0; form < PLURAL_FORMS && *text; form++, text += strlen(text) + 1)
        translation.forms[form] = text;
    return translation;
}

static int compare(const void *english, const void *offsets)
{
    return strcmp(english, TRANSLATED_ENGLISH + ((const TextOffsets *)offsets)->english);
}

static const char *look_up(const Language *language, const char *english, int form)
{
    if (language->count == 0)
        return NULL;
    const TextOffsets *found =
        bsearch(english, language->offsets, (size_t)language->count, sizeof *found, compare);
    if (!found || form < 0 || form >= PLURAL_FORMS)
        return NULL;
    return language_translation(language, (int)(found - language->offsets)).forms[form];
}

const char *translate(const Language *language, const char *english)
{
    english = language->reword ? language->reword(english) : english;
    english = language->recolour ? language->recolour(english) : english;
    const char *translated = look_up(language, english, 0);
    return translated ? translated : english;
}

const char *translate_plural(const Language *language, const char *one, const char *many, int count)
{
    const char *translated = look_up(language, one, language->plural_form(count));
    if (translated)
        return translated;
    return count == 1 ? one : many;
}

static void append_part(Phrase *phrase, const char *text, size_t most)
{
    size_t used = strlen(phrase->text);
    size_t room = sizeof phrase->text - 1 - used;
    size_t length = utf8_prefix(text, most < room ? most : room);
    memcpy(phrase->text + used, text, length);
    phrase->text[used + length] = '\0';
}

void phrase_append(Phrase *phrase, const char *text)
{
    append_part(phrase, text, PHRASE_SIZE);
}

void phrase_list(Phrase *list, const Language *language, const char *item)
{
    if (list->text[0])
        phrase_append(list, language->comma ? language->comma : ", ");
    phrase_append(list, item);
}

void phrase_add_line(Phrase *phrase, const char *line)
{
    phrase_append(phrase, phrase->text[0] && *line ? "\n" : "");
    phrase_append(phrase, line);
}

Phrase phrase_with(const char *pattern, const char *value)
{
    Phrase phrase = {""};
    const char *gap = strstr(pattern, "{}");
    if (gap) {
        append_part(&phrase, pattern, (size_t)(gap - pattern));
        phrase_append(&phrase, value);
        pattern = gap + 2;
    }
    phrase_append(&phrase, pattern);
    return phrase;
}

Phrase phrase_with_number(const char *pattern, int number)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    return phrase_with(pattern, digits);
}

/* The marks are read off a translated sample. */
static const char *sample_number(const Language *language)
{
    return translate(language, "1,234.5");
}

Phrase phrase_with_count(const Language *language, const char *pattern, int count)
{
    const char *mark = sample_number(language) + 1;
    size_t mark_size = strcspn(mark, "2");
    size_t higher_group = strspn(mark + mark_size, "234"); /* India's "1,23,456.7" has pairs */
    Phrase digits = phrase_with_number("{}", count);
    Phrase grouped = {""};
    for (const char *digit = digits.text; *digit; digit++) {
        size_t left = strlen(digit);
        if (digit > digits.text && left >= 3 && higher_group && (left - 3) % higher_group == 0)
            append_part(&grouped, mark, mark_size);
        append_part(&grouped, digit, 1);
    }
    return phrase_with(pattern, grouped.text);
}

char language_list_separator(const Language *language)
{
    const char *sample = sample_number(language);
    const char *comma = strrchr(sample, ',');
    return comma && strlen(comma) == strlen(",5") ? ';' : ',';
}
