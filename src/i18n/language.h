/* Every text on screen is looked up here by its English wording. */
#ifndef I18N_LANGUAGE_H
#define I18N_LANGUAGE_H

#include <stdbool.h>
#include <stdint.h>

enum { PLURAL_FORMS = 6, PHRASE_SIZE = 512 };

typedef struct {
    const char *english;
    const char *forms[PLURAL_FORMS]; /* only the first, unless the text counts something */
} Translation;

/* Not pointers: the loader would write to each, and so keep every language in memory. */
typedef struct {
    uint32_t english; /* into TRANSLATED_ENGLISH */
    uint32_t forms;   /* into the language's texts, where an empty one follows the last */
} TextOffsets;

typedef struct {
    const char *code;
    const char *name; /* in the language itself */
    const char *english_name;
    int (*plural_form)(int count);
    const char *texts;
    const TextOffsets *offsets; /* sorted by their English, as strcmp does */
    int count;
    const char *(*reword)(const char *english); /* changes a text before its look-up, or NULL */
    bool is_right_to_left;
    const char *(*recolour)(const char *english); /* changes it once more, or NULL */
    const char *year_first;                       /* "{}年" goes before a date; NULL for after */
    const char *morning, *afternoon;              /* follow a time; NULL for the 24-hour clock */
    const char *comma;                            /* with its space; NULL for ", " */
} Language;

extern const Language LANGUAGE_ENGLISH;

/* English, then one for each file in data/po, from which the build makes this table. */
extern const Language *const LANGUAGES[];
extern const int LANGUAGE_COUNT;
extern const char TRANSLATED_ENGLISH[];

/* `index` is below the language's `count`. */
Translation language_translation(const Language *language, int index);

/* Compares codes, since either may be a copy with its own `reword`. */
static inline bool language_equal(const Language *a, const Language *b)
{
    return a->code == b->code;
}

/* The index for a code ("pt", "pt_BR") or a name, in English or its own; -1 for none. */
int language_find(const char *text);

/* Marks a text in a table, to be translated where it is used. */
#define TRANSLATABLE(english) (english)

/* A text with no translation stays English. */
const char *translate(const Language *language, const char *english);
const char *translate_plural(const Language *language, const char *one, const char *many,
                             int count);

/* A short text by value. What does not fit is cut off between characters. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

void phrase_append(Phrase *phrase, const char *text);

/* The same on a line of its own, unless it is empty. */
void phrase_add_line(Phrase *phrase, const char *line);

/* Puts `value` in place of the first "{}". Patterns are never given to printf. */
Phrase phrase_with(const char *pattern, const char *value);
Phrase phrase_with_number(const char *pattern, int number);

/* Adds to a list, after the language's comma unless it is the first. */
void phrase_list(Phrase *list, const Language *language, const char *item);

/* As phrase_with_number, with the digits grouped as the language does: "5,840", "1,05,840". */
Phrase phrase_with_count(const Language *language, const char *pattern, int count);

/* What a spreadsheet puts between a line's cells: ";" where the comma is the decimal mark. */
char language_list_separator(const Language *language);

#endif
