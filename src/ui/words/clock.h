/* The machine's clock in words. */
#ifndef UI_WORDS_CLOCK_H
#define UI_WORDS_CLOCK_H

#include "i18n/language.h"
#include "jobs/job.h"

/* "26 Mar 2027, 9:05 am" */
Phrase words_moment(const Language *language, int64_t local_seconds);

/* "Buenos Aires" for "America/Argentina/Buenos_Aires". */
Phrase words_city(const char *zone);

/* Why the clock may be wrong; empty if it is trusted. */
const char *words_clock_doubt(const Language *language, ClockTrust trust);

#endif
