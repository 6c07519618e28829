#include "core/pdn/tags.h"

#include "base/error.h"
#include "core/pdn/plain_text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool copy_unescaped(PdnSpan value, char *copy)
{
    char *text = draughts_pdn_plain_text(value);
    if (!text)
        return false;
    for (const char *at = text; *at; at++) {
        /* Before anything else a backslash stands for itself, as in a Windows path. */
        if (at[0] == '\\' && (at[1] == '\\' || at[1] == '"'))
            at++;
        *copy++ = *at;
    }
    *copy = '\0';
    free(text);
    return true;
}

const char *draughts_pdn_tags_add(PdnTags *tags, PdnSpan name, PdnSpan value, CheckersError *error)
{
    if (tags->count == CHECKERS_PDN_MAX_TAGS) {
        checkers_fail(error, "the game has over %d tags", CHECKERS_PDN_MAX_TAGS);
        return NULL;
    }
    if (span_length(name) > CHECKERS_PDN_MAX_NAME) {
        checkers_fail(error, "a tag's name is over %d bytes", CHECKERS_PDN_MAX_NAME);
        return NULL;
    }
    char *name_copy = tags->texts[tags->count].name;
    char *value_copy = tags->texts[tags->count].value;
    snprintf(name_copy, CHECKERS_PDN_MAX_NAME + 1, "%.*s", span_length(name), name.at);
    if (!copy_unescaped(value, value_copy)) {
        checkers_fail(error, "a tag's value cannot be decoded: %s", strerror(errno));
        return NULL;
    }
    tags->list[tags->count++] = (CheckersPdnTag){name_copy, value_copy};
    return value_copy;
}

static const char *find_value(const CheckersPdnTag *list, int count, PdnSpan name)
{
    for (int i = 0; i < count; i++)
        if (span_is(name, list[i].name))
            return list[i].value;
    return NULL;
}

bool draughts_pdn_tags_have(const PdnTags *tags, PdnSpan name)
{
    return find_value(tags->list, tags->count, name) != NULL;
}

const char *draughts_pdn_tag(const DraughtsPdnRecord *record, const char *name)
{
    return find_value(record->tags, record->tag_count, span_of(name));
}
