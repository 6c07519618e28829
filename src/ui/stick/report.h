/* A year's use as one web page that needs no other file, and prints on one sheet. */
#ifndef UI_STICK_REPORT_H
#define UI_STICK_REPORT_H

#include "records/model/restore.h"
#include "ui/state/venue.h"

/* In the table's language. To be freed; NULL if memory is out. */
char *report_write(const Venue *venue, int year, const YearReport *counts);

#endif
