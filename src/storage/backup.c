#include "storage/backup.h"

#include "base/binary_format.h"
#include "base/number.h"
#include "base/utf8.h"
#include "storage/envelope.h"

#include <inttypes.h>
#include <stdlib.h>

/* An entry is its name, a zero, its size and its bytes. */
enum { SIZE_BYTES = 4, LONGEST_NAME = 32, ABOUT_VERSION = 1, ABOUT_LARGEST = 65536 };

static const char ABOUT[] = "about";
static const uint64_t LATEST_SECOND = 253402300799; /* of the year 9999 */
static const BinaryFormat FORMATS[] = {
    [SCOPE_SETUP] = {"CKSET-UP", 1, "a set-up"}, [SCOPE_BACKUP] = {"CKBACKUP", 1, "a backup"}};

static Backup empty_backup(Scope scope)
{
    Backup backup = {.scope = scope, .settings = settings_defaults()};
    for (StateFile file = 0; file < STATE_FILES; file++)
        backup.files.chosen[file] = STORED_FILES[file].scope <= scope;
    return backup;
}

static bool travels(const Setting *setting, Scope scope)
{
    return setting->scope <= scope;
}

Backup backup_begin(Scope scope, const Settings *settings, int64_t saved_at)
{
    Backup backup = empty_backup(scope);
    backup.saved_at = saved_at < 0 ? 0 : saved_at;
    snprintf(backup.table.text, sizeof backup.table.text, "%s", settings_table_name(settings));
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (travels(setting, scope)) {
            setting_copy(&backup.settings, settings, setting);
            backup.given |= setting_bit(setting);
        }
    }
    return backup;
}

static char *format_about(const Backup *backup)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, ABOUT, ABOUT_VERSION))
        return NULL;
    fprintf(envelope.out, "table %s\nsaved %" PRId64 "\n", backup->table.text, backup->saved_at);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (backup->given & setting_bit(setting))
            fprintf(envelope.out, "set %s %s\n", setting->name,
                    setting_format(&backup->settings, setting).text);
    return envelope_finish(&envelope);
}

static void put_entry(Bytes *file, const char *name, Bytes entry)
{
    if (!entry.data)
        return;
    uint8_t *at = (uint8_t *)stpcpy((char *)file->data + file->size, name) + 1;
    at = mempcpy(bytes_put(at, entry.size, SIZE_BYTES), entry.data, entry.size);
    file->size = (size_t)(at - file->data);
}

Bytes backup_pack(const Backup *backup)
{
    Bytes about = bytes_of_text(format_about(backup));
    size_t room = BINARY_HEADER_SIZE + (STATE_FILES + 1) * (LONGEST_NAME + SIZE_BYTES) + about.size;
    for (StateFile file = 0; file < STATE_FILES; file++)
        room += backup->files.bytes[file].size;
    Bytes packed = {about.data ? malloc(room) : NULL, 0};
    if (packed.data) {
        packed.size = BINARY_HEADER_SIZE;
        put_entry(&packed, ABOUT, about);
        for (StateFile file = 0; file < STATE_FILES; file++)
            put_entry(&packed, STORED_FILES[file].name, backup->files.bytes[file]);
        checkers_binary_write_header(&FORMATS[backup->scope], packed.data, packed.size);
    }
    free(about.data);
    return packed;
}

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

/* The checksums are right, so a name or a value that means nothing here is a later version's. */
static BackupResult read_setting(char *value, Backup *backup)
{
    const Setting *setting = setting_find(strsep(&value, " "));
    if (!value || (setting && !travels(setting, backup->scope)))
        return BACKUP_DAMAGED;
    if (!setting || !setting_parse(&backup->settings, setting, value))
        return BACKUP_TOO_NEW;
    backup->given |= setting_bit(setting);
    return BACKUP_SOUND;
}

static BackupResult read_about_line(const char *name, char *value, Backup *backup)
{
    uint64_t seconds = 0;
    if (strcmp(name, "set") == 0)
        return read_setting(value, backup);
    if (strcmp(name, "saved") == 0 && number_parse_u64(value, &seconds) && seconds <= LATEST_SECOND)
        backup->saved_at = (int64_t)seconds;
    else if (strcmp(name, "table") == 0 && strlen(value) < sizeof backup->table.text)
        memcpy(backup->table.text, value, strlen(value) + 1);
    else
        return BACKUP_DAMAGED;
    return BACKUP_SOUND;
}

static BackupResult result_of(const char *problem)
{
    return problem == ENVELOPE_TOO_NEW ? BACKUP_TOO_NEW : BACKUP_DAMAGED;
}

static BackupResult read_about(Bytes entry, Backup *backup)
{
    const char *problem = NULL;
    char *text = entry.size <= ABOUT_LARGEST ? bytes_to_text(entry) : NULL;
    char *lines = text && utf8_is_valid(text, entry.size)
                      ? envelope_open(text, ABOUT, &(int){ABOUT_VERSION}, &problem)
                      : NULL;
    BackupResult result = lines ? BACKUP_SOUND : result_of(problem);
    const char *name = NULL;
    char *value = NULL;
    while (result == BACKUP_SOUND && envelope_next_line(&lines, &name, &value))
        result = read_about_line(name, value, backup);
    free(text);
    return result;
}

static BackupResult read_file(const char *name, Bytes entry, FileSet *files)
{
    StateFile file = 0;
    while (file < STATE_FILES && strcmp(name, STORED_FILES[file].name) != 0)
        file++;
    if (file == STATE_FILES)
        return BACKUP_TOO_NEW;
    const char *problem = NULL;
    if (!files->chosen[file] || files->bytes[file].data ||
        entry.size > STORED_FILES[file].largest || !STORED_FILES[file].check(entry, &problem))
        return result_of(problem);
    files->bytes[file] = entry;
    return BACKUP_SOUND;
}

static BackupResult read_entries(Bytes rest, Backup *backup)
{
    const char *name = NULL;
    Bytes entry;
    if (!next_entry(&rest, &name, &entry) || strcmp(name, ABOUT) != 0)
        return BACKUP_DAMAGED;
    BackupResult result = read_about(entry, backup);
    while (result == BACKUP_SOUND && rest.size > 0)
        result = next_entry(&rest, &name, &entry) ? read_file(name, entry, &backup->files)
                                                  : BACKUP_DAMAGED;
    return result;
}

BackupResult backup_open(Bytes file, Backup *backup)
{
    for (Scope scope = SCOPE_SETUP; scope <= SCOPE_BACKUP; scope++) {
        const BinaryFormat *format = &FORMATS[scope];
        if (!binary_is_of(format, file.data, file.size))
            continue;
        if (binary_is_later(format, file.data, file.size))
            return BACKUP_TOO_NEW;
        if (file.size > BACKUP_LARGEST ||
            !checkers_binary_check(format, file.data, file.size, NULL))
            return BACKUP_DAMAGED;
        *backup = empty_backup(scope);
        return read_entries((Bytes){file.data + BINARY_HEADER_SIZE, file.size - BINARY_HEADER_SIZE},
                            backup);
    }
    /* An empty file is what a stick that was pulled out early is left with. */
    return file.size == 0 ? BACKUP_DAMAGED : BACKUP_OTHER_KIND;
}

int backup_apply(const Backup *backup, Settings *settings)
{
    int kept = 0;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (!(backup->given & setting_bit(setting)) ||
            setting_equal(settings, &backup->settings, setting))
            continue;
        if (setting_is_locked(settings, setting))
            kept++;
        else
            setting_copy(settings, &backup->settings, setting);
    }
    return kept;
}
