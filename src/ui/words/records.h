/* How the records stand, and what a backup holds. */
#ifndef UI_WORDS_RECORDS_H
#define UI_WORDS_RECORDS_H

#include "i18n/language.h"
#include "records/model/facts.h"
#include "records/model/restore.h"

typedef struct {
    bool is_problem;
    Phrase words; /* empty if there is nothing to say */
} RecordsFinding;

RecordsFinding words_saving(const Language *language, const RecordsStatus *status);
RecordsFinding words_damage(const Language *language, const RecordsStatus *status);
RecordsFinding words_wrong_pins(const Language *language, const RecordsStatus *status);
RecordsFinding words_last_backup(const Language *language, const RecordsStatus *status,
                                 int64_t local_seconds);

/* "5,840 games counted, 200 kept". */
Phrase words_totals(const Language *language, GameTotals totals);

/* The same, with "until 4 Jan 2027", and a second line if it lacks anything. */
Phrase words_backup(const Language *language, const BackupSummary *backup);

/* "3 tables", and how many backups could not be used, if any. */
Phrase words_tables(const Language *language, int tables, int left_out);

#endif
