/* The files of versions up to 0.2.0: as they are, and with a right checksum put on. What is
 * imported must be of use, and a game must open on the screen. */
#include "fuzz/fuzz.h"
#include "records/database.h"
#include "records/import/old_files.h"
#include "records/tables/games_table.h"
#include "records/tables/settings_table.h"
#include "support/ledger.h"
#include "support/rig.h"

static void open_game(Db *db)
{
    SavedGame saved = current_game_read(db);
    if (!saved.game)
        return;
    char *stored = db_text(db, "SELECT text FROM current_game", NULL);
    char *again = save_format(&saved);
    assert(strcmp(stored, again) == 0);
    free(stored);
    free(again);

    Rig *rig = rig_open(saved.counted ? "layout=table" : "", 1280, 720);
    rig->computer_is_silent = true;
    ui_resume_game(rig->ui, &saved, rig->now);
    rig_skip(rig, 1);
    rig_skip(rig, 2000);
}

static void import_each_way(Bytes bytes)
{
    Settings defaults = settings_defaults();
    Db db = database_new(DATABASE_RECORDS);
    for (OldFile file = 0; file < OLD_FILES; file++)
        old_file_import(&db, file, bytes, &defaults);
    FILE *out = fopen("/dev/null", "we");
    games_table_write_pdn(&db, "", out);
    fclose(out);
    settings_table_read(&db, &(Overrides){0});
    open_game(&db);
    assert(!db.error);
    db_close(&db);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(calloc(size + sizeof "checksum 00000000\n", 1), data, size);
    import_each_way((Bytes){(uint8_t *)text, size});
    import_each_way(bytes_of_text(ledger_sign(text)));
    free(text);
    return 0;
}
