#include "platform/posix/zones.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ZONES = 1000 };

/* zone1970.tab leaves out capitals such as Oslo, whose clocks agree with another's. */
static const char TABLE[] = "/usr/share/zoneinfo/zone.tab";

static int by_name(const void *a, const void *b)
{
    return strcmp(((const Zone *)a)->name, ((const Zone *)b)->name);
}

Zone *zones_read(size_t *count)
{
    FILE *table = fopen(TABLE, "re");
    Zone *zones = table ? calloc(MAX_ZONES, sizeof *zones) : NULL;
    *count = 0;
    if (zones) {
        zones[(*count)++] = (Zone){"UTC"};
        for (char line[512]; *count < MAX_ZONES && fgets(line, sizeof line, table);)
            *count += *line != '#' && sscanf(line, "%*s %*s %63s", zones[*count].name) == 1;
        qsort(zones, *count, sizeof *zones, by_name);
    } else {
        log_note("cannot read %s: %s", TABLE, strerror(errno));
    }
    if (table)
        fclose(table);
    return zones;
}
