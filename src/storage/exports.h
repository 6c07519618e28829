/* What is written for other programs to read. The owner's words stay text in each. */
#ifndef STORAGE_EXPORTS_H
#define STORAGE_EXPORTS_H

#include "settings/settings.h"
#include "storage/counts.h"

typedef struct {
    char text[256];
} FileName;

/* As "Checkers TABLE 2027-01-04 14.03.22.ENDING", which any computer takes. The time keeps tables
 * of one name from replacing each other's files. `year` follows the table's name, unless it is 0.
 */
FileName export_file_name(const Settings *settings, int year, int64_t local_seconds,
                          const char *ending);

typedef struct {
    char text[2 * SETTING_SIZE];
} Place;

/* The venue's name and the table's, as far as they are given. */
Place export_place(const Settings *settings);

/* Every kind and every month, for a spreadsheet. */
void export_counts(const Counts *counts, const Settings *settings, FILE *out);

void export_html_text(const char *text, FILE *out);

#endif
