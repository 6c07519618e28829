#include "records/model/fields.h"

#include "base/number.h"

#include <string.h>

bool fields_next(char **lines, const char **name, char **value)
{
    if (!**lines)
        return false;
    char *line = *lines;
    char *end = line + strcspn(line, "\n");
    *lines = *end ? end + 1 : end;
    *end = '\0';
    *name = line;
    *value = line + strcspn(line, " ");
    if (**value)
        *(*value)++ = '\0';
    return true;
}

char *fields_take(char **lines, const char *name)
{
    size_t length = strcspn(*lines, " \n");
    char *value = NULL;
    if (length == strlen(name) && strncmp(*lines, name, length) == 0)
        fields_next(lines, &name, &value);
    return value;
}

bool fields_numbers(char *value, int *numbers, int count, int most)
{
    for (int i = 0; i < count; i++)
        if (!value || !number_parse_int(strsep(&value, " "), 0, most, &numbers[i]))
            return false;
    return !value;
}
