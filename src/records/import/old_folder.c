#include "records/import/old_folder.h"

#include "platform/files/atomic_file.h"
#include "platform/files/binary_file.h"
#include "platform/posix/log.h"
#include "records/import/old_files.h"
#include "records/tables/facts_table.h"
#include "records/tables/settings_table.h"
#include "records/tables/venue_tables.h"

#include <unistd.h>

/* 0.2.0 replaced several files by way of the folder "batch", where an empty one stands for none.
 * It set counts and games that it could not read aside, and began anew. Its reset renamed the
 * settings, the logo and the club. */
typedef enum { AS_IT_IS, IN_BATCH, SET_ASIDE, BEFORE_RESET, LOCATIONS } Location;

typedef struct {
    char text[32];
} Name;

/* Empty if that file is never there. */
static Name name_of(OldFile file, Location place)
{
    static const char *const SUFFIXES[LOCATIONS] = {"", "", ".unread", ".before-reset"};
    Name name = {""};
    if ((place != SET_ASIDE || old_file_cost(file) == LOST_RECORDS) &&
        (place != BEFORE_RESET || old_file_cost(file) == LOST_SETTINGS))
        snprintf(name.text, sizeof name.text, "%s%s%s", place == IN_BATCH ? "batch/" : "",
                 old_file_name(file), SUFFIXES[place]);
    return name;
}

static bool is_there(const Path *folder, OldFile file, Location place)
{
    Name name = name_of(file, place);
    return name.text[0] && access(folder_path(folder, name.text).text, F_OK) == 0;
}

bool old_folder_has_files(const Path *folder)
{
    for (OldFile file = 0; file < OLD_FILES; file++)
        for (Location place = 0; place < LOCATIONS; place++)
            if (is_there(folder, file, place))
                return true;
    return false;
}

static Bytes read_bytes(const Path *folder, OldFile file, Location place)
{
    Bytes bytes = {0};
    bytes.data = binary_file_read(folder_path(folder, name_of(file, place).text).text,
                                  OLD_FILE_LARGEST, &bytes.size);
    return bytes;
}

typedef enum { NOT_IMPORTED, WAS_WHOLE, WAS_DAMAGED } Past;

static Past past_of(Db *db, OldFile file, Bytes bytes)
{
    return (Past)db_number(
        db, "SELECT result FROM imports WHERE name = ? AND digest = ?",
        PARAMS(sql_text(old_file_name(file)), sql_int(facts_digest(bytes.data, bytes.size))));
}

static ImportResult import_bytes(Db *db, OldFile file, Bytes bytes, bool is_void,
                                 const Settings *in_files)
{
    if (past_of(db, file, bytes) != NOT_IMPORTED)
        return IMPORT_WHOLE;
    ImportResult result = is_void ? IMPORT_WHOLE : old_file_import(db, file, bytes, in_files);
    if (result != IMPORT_LATER_VERSION)
        db_run(db, "INSERT INTO imports VALUES (?, ?, ?)",
               PARAMS(sql_text(old_file_name(file)), sql_int(facts_digest(bytes.data, bytes.size)),
                      sql_int(result == IMPORT_WHOLE ? WAS_WHOLE : WAS_DAMAGED)));
    facts_note_edit(db);
    return result;
}

static bool import_file(Db *db, const Path *folder, OldFile file, Location place,
                        const Settings *in_files)
{
    Bytes bytes = read_bytes(folder, file, place);
    bool is_void =
        place == IN_BATCH ? bytes.size == 0 : place == AS_IT_IS && is_there(folder, file, IN_BATCH);
    ImportResult result =
        bytes.data ? import_bytes(db, file, bytes, is_void, in_files) : IMPORT_DAMAGED;
    if (bytes.data && result != IMPORT_WHOLE)
        log_note("cannot use all of %s: %s", folder_path(folder, name_of(file, place).text).text,
                 result == IMPORT_DAMAGED ? "it is cut short or damaged"
                                          : "it is from a later version");
    free(bytes.data);
    if (result == IMPORT_WHOLE || place == BEFORE_RESET)
        return true;
    facts_note_damage(db, old_file_cost(file), 0);
    if (file == OLD_SETTINGS)
        settings_table_close_guide(db);
    return false;
}

/* An import writes to the settings in force, so those make way meanwhile. */
static void import_before_reset(Db *db, const Path *folder, OldFile file, const Settings *in_files)
{
    settings_table_set_aside(db, SLOT_SCRATCH);
    settings_table_put_back(db, SLOT_BEFORE_RESET);
    import_file(db, folder, file, BEFORE_RESET, in_files);
    settings_table_set_aside(db, SLOT_BEFORE_RESET);
    settings_table_put_back(db, SLOT_SCRATCH);
}

bool old_folder_import(Db *db, const Path *folder, const Settings *in_files)
{
    bool is_whole = true;
    for (OldFile file = 0; file < OLD_FILES; file++) {
        for (Location place = 0; place < BEFORE_RESET; place++)
            if (is_there(folder, file, place))
                is_whole &= import_file(db, folder, file, place, in_files);
        if (is_there(folder, file, BEFORE_RESET))
            import_before_reset(db, folder, file, in_files);
    }
    venue_tables_tidy(db);
    return is_whole;
}

static void set_aside(const Path *folder, OldFile file, const char *path)
{
    char name[64];
    snprintf(name, sizeof name, "%s.damaged", old_file_name(file));
    for (int number = 2; access(folder_path(folder, name).text, F_OK) == 0; number++)
        snprintf(name, sizeof name, "%s.damaged-%d", old_file_name(file), number);
    if (rename(path, folder_path(folder, name).text) == 0)
        log_note("%s is set aside as %s", path, name);
}

void old_folder_clear(Db *db, const Path *folder)
{
    for (OldFile file = 0; file < OLD_FILES; file++) {
        for (Location place = 0; place < LOCATIONS; place++) {
            Path path = folder_path(folder, name_of(file, place).text);
            bool can_read = is_there(folder, file, place) && access(path.text, R_OK) == 0;
            Bytes bytes = can_read ? read_bytes(folder, file, place) : (Bytes){0};
            Past past = bytes.data ? past_of(db, file, bytes) : NOT_IMPORTED;
            if (past == WAS_WHOLE)
                atomic_file_remove(path.text);
            else if (past == WAS_DAMAGED)
                set_aside(folder, file, path.text);
            free(bytes.data);
        }
    }
    rmdir(folder_path(folder, "batch").text);
}
