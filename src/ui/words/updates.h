/* The system's version and its updates in words. */
#ifndef UI_WORDS_UPDATES_H
#define UI_WORDS_UPDATES_H

#include "jobs/facts.h"
#include "ui/words/records.h"

/* "0.3.0 · 4 Jan 2027" */
Phrase words_system_version(const Language *language, SystemVersion version);

/* Why an update was not installed. */
const char *words_update_cause(const Language *language, UpdateStage stage);

/* How the last update went, and what is known of the one at update_url. */
RecordsFinding words_last_update(const Language *language, const Health *health);
RecordsFinding words_offered_update(const Language *language, const Health *health);

#endif
