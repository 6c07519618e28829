#include "storage/catalogue.h"

#include "i18n/language.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64, YEAR_DIGITS = 4 };

/* Empty where the tag is missing or only says that it is not known. */
static const char *value_of(const DraughtsPdnRecord *record, const char *name, const char *italian)
{
    const char *value = draughts_pdn_tag(record, name);
    value = value ? value : draughts_pdn_tag(record, italian);
    return value && value[strspn(value, "?-. ")] ? value : "";
}

/* Books of problems name the players after their colours. */
static bool is_a_name(const char *value)
{
    return *value && strcmp(value, "Red") != 0 && strcmp(value, "Black") != 0 &&
           strcmp(value, "White") != 0;
}

static Phrase players_of(const DraughtsPdnRecord *record)
{
    const char *names[] = {[CHECKERS_RED] = value_of(record, "Black", "Nero"),
                           [CHECKERS_WHITE] = value_of(record, "White", "Bianco")};
    CheckersSide first = draughts_rules(record->variant)->first;
    Phrase players = {""};
    if (!is_a_name(names[CHECKERS_RED]) && !is_a_name(names[CHECKERS_WHITE]))
        return players;
    phrase_append(&players, *names[first] ? names[first] : "?");
    phrase_append(&players, " – ");
    phrase_append(&players, *names[!first] ? names[!first] : "?");
    return players;
}

/* Dates come in every order, but only a year has four digits. */
static Phrase year_of(const char *date)
{
    Phrase year = {""};
    for (size_t digits = 0; *date; date += digits ? digits : 1) {
        digits = strspn(date, "0123456789");
        if (digits == YEAR_DIGITS)
            memcpy(year.text, date, YEAR_DIGITS);
    }
    return year;
}

static Phrase occasion_of(const DraughtsPdnRecord *record)
{
    Phrase year = year_of(value_of(record, "Date", "Data"));
    const char *parts[] = {value_of(record, "Event", "Evento"), value_of(record, "Site", "Luogo"),
                           year.text};
    Phrase occasion = {""};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (strstr(occasion.text, parts[i]))
            continue;
        phrase_append(&occasion, *occasion.text ? ", " : "");
        phrase_append(&occasion, parts[i]);
    }
    return occasion;
}

static bool make_room(Catalogue *catalogue)
{
    if (catalogue->count < catalogue->capacity)
        return true;
    int capacity = catalogue->capacity ? 2 * catalogue->capacity : FIRST_CAPACITY;
    CatalogueEntry *grown = realloc(catalogue->entries, (size_t)capacity * sizeof *grown);
    if (grown) {
        catalogue->entries = grown;
        catalogue->capacity = capacity;
    }
    return grown != NULL;
}

void catalogue_add(Catalogue *catalogue, const char *text, const DraughtsPdnRecord *record)
{
    if (!catalogue->text)
        catalogue->text = strdup(text);
    if (!catalogue->text || catalogue->count == CATALOGUE_MOST || !make_room(catalogue))
        return;
    CatalogueEntry entry = {record->offset,
                            record->number,
                            record->variant,
                            record->outcome,
                            strdup(players_of(record).text),
                            strdup(occasion_of(record).text)};
    if (entry.players && entry.occasion) {
        catalogue->entries[catalogue->count++] = entry;
        return;
    }
    free(entry.players);
    free(entry.occasion);
}

void catalogue_free(Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++) {
        free(catalogue->entries[i].players);
        free(catalogue->entries[i].occasion);
    }
    free(catalogue->entries);
    free(catalogue->text);
    *catalogue = (Catalogue){0};
}

bool catalogue_tree(const Catalogue *catalogue, int index, DraughtsTree *tree)
{
    const CatalogueEntry *entry = &catalogue->entries[index];
    const char *text = catalogue->text + entry->offset;
    DraughtsPdnReader *reader = draughts_pdn_open(text, strlen(text), entry->variant, NULL);
    bool read = reader && draughts_pdn_next(reader) && draughts_pdn_tree(reader, tree);
    draughts_pdn_close(reader);
    return read;
}
