/* After a binary header come entries: a name, a zero, a 32-bit size and the bytes. The first,
 * "about", has the table's name, the time and the settings. The others are the stored files. */
#include "records/import/old_backup.h"

#include "base/binary_format.h"
#include "base/number.h"
#include "base/utf8.h"
#include "records/database.h"
#include "records/import/old_files.h"
#include "records/model/fields.h"
#include "records/tables/facts_table.h"
#include "records/tables/settings_table.h"

enum { SIZE_BYTES = 4, ABOUT_LARGEST = 65536 };

static const BinaryFormat FORMATS[] = {
    [SCOPE_SETUP] = {"CKSET-UP", 1, "a set-up"}, [SCOPE_BACKUP] = {"CKBACKUP", 1, "a backup"}};
static const JobResult RESULTS[] = {[IMPORT_WHOLE] = RESULT_DONE,
                                    [IMPORT_DAMAGED] = RESULT_DAMAGED_FILE,
                                    [IMPORT_LATER_VERSION] = RESULT_LATER_FILE};

static bool next_entry(Bytes *rest, const char **name, Bytes *entry)
{
    *name = (const char *)rest->data;
    size_t head = strnlen(*name, rest->size) + 1 + SIZE_BYTES;
    if (head > rest->size || bytes_get32(rest->data + head - SIZE_BYTES) > rest->size - head)
        return false;
    *entry = (Bytes){rest->data + head, bytes_get32(rest->data + head - SIZE_BYTES)};
    *rest = (Bytes){entry->data + entry->size, rest->size - head - entry->size};
    return true;
}

static bool read_about_line(const char *name, char *value, OldBackup *backup, int64_t *saved_at)
{
    uint64_t seconds = 0;
    if (strcmp(name, "set") == 0) {
        const char *setting = strsep(&value, " ");
        settings_table_put(&backup->db, setting, value, NULL);
        return value != NULL;
    }
    if (strcmp(name, "saved") == 0 && number_parse_u64(value, &seconds)) {
        *saved_at = (int64_t)(seconds & INT64_MAX);
        return true;
    }
    return strcmp(name, "table") == 0 &&
           snprintf(backup->table.text, SETTING_SIZE, "%s", value) < SETTING_SIZE;
}

static ImportResult read_about(Bytes entry, OldBackup *backup, int64_t *saved_at)
{
    if (entry.size > ABOUT_LARGEST || !utf8_is_valid((const char *)entry.data, entry.size))
        return IMPORT_DAMAGED;
    Envelope envelope = envelope_open(entry, "about", 1);
    const char *name = NULL;
    char *value = NULL;
    while (envelope.result == IMPORT_WHOLE && fields_next(&envelope.lines, &name, &value))
        if (!read_about_line(name, value, backup, saved_at))
            envelope.result = IMPORT_DAMAGED;
    free(envelope.text);
    return envelope.result;
}

/* 0.2.0 saved its file of games even with damaged ones in it. */
static ImportResult read_file(const char *name, Bytes entry, OldBackup *backup, unsigned *seen)
{
    OldFile file = OLD_SETTINGS + 1;
    while (file < OLD_FILES && strcmp(name, old_file_name(file)) != 0)
        file++;
    if (file == OLD_FILES)
        return IMPORT_LATER_VERSION;
    if (*seen & 1U << file || entry.size > OLD_FILE_LARGEST)
        return IMPORT_DAMAGED;
    *seen |= 1U << file;
    Settings defaults = settings_defaults();
    ImportResult result = old_file_import(&backup->db, file, entry, &defaults);
    if (result != IMPORT_DAMAGED || file != OLD_GAMES)
        return result;
    facts_note_damage(&backup->db, LOST_RECORDS, 0);
    return IMPORT_WHOLE;
}

static JobResult read_entries(Bytes rest, OldBackup *backup)
{
    const char *name = NULL;
    Bytes entry;
    int64_t saved_at = 0;
    unsigned seen = 0;
    if (!next_entry(&rest, &name, &entry) || strcmp(name, "about") != 0)
        return RESULT_DAMAGED_FILE;
    backup->db = database_new(backup->scope == SCOPE_SETUP ? DATABASE_SETUP : DATABASE_BACKUP);
    db_begin(&backup->db);
    ImportResult result = read_about(entry, backup, &saved_at);
    while (result == IMPORT_WHOLE && rest.size > 0)
        result = next_entry(&rest, &name, &entry) ? read_file(name, entry, backup, &seen)
                                                  : IMPORT_DAMAGED;
    fact_set(&backup->db, FACT_CHANGED_AT, saved_at);
    if (fact_get(&backup->db, FACT_DAMAGE_AT))
        fact_set(&backup->db, FACT_DAMAGE_AT, saved_at);
    return db_commit(&backup->db) ? RESULTS[result] : RESULT_FAILED;
}

JobResult old_backup_open(Bytes file, OldBackup *backup)
{
    *backup = (OldBackup){0};
    for (Scope scope = SCOPE_SETUP; scope <= SCOPE_BACKUP; scope++) {
        if (!binary_is_of(&FORMATS[scope], file.data, file.size))
            continue;
        if (binary_is_later(&FORMATS[scope], file.data, file.size))
            return RESULT_LATER_FILE;
        if (!checkers_binary_check(&FORMATS[scope], file.data, file.size, NULL))
            return RESULT_DAMAGED_FILE;
        backup->scope = scope;
        return read_entries((Bytes){file.data + BINARY_HEADER_SIZE, file.size - BINARY_HEADER_SIZE},
                            backup);
    }
    return RESULT_WRONG_FILE;
}
