/* A year's use as one web page that needs no other file, and prints on one sheet. */
#ifndef UI_STICK_REPORT_H
#define UI_STICK_REPORT_H

#include "ui/state/context.h"

/* In the table's language. */
void report_write(const Context *context, int year, FILE *out);

#endif
