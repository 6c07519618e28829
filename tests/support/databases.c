#include "support/databases.h"

#include "core/endgame/tables.h"
#include "core/search/family_table.h"
#include "support/unit.h"
#include "training/endgame/databases.h"

#include <unistd.h>

TestDatabases test_databases_build(DraughtsVariant variant, int pieces)
{
    TestDatabases built = {.folder = "/tmp/endgames-XXXXXX"};
    assert_non_null(mkdtemp(built.folder));
    assert_true(databases_build(
        &(DatabasePlan){built.folder, pieces, .threads = 2, .quiet = true, variant}));
    built.endgames = checkers_tables_open(draughts_family(variant, false)->kernel, built.folder,
                                          pieces, NULL, NULL, NULL);
    assert_int_equal(checkers_endgames_pieces(built.endgames), pieces);
    return built;
}

void test_databases_remove(TestDatabases *databases)
{
    DraughtsVariant variant = databases->endgames->numbering.kernel->variant;
    checkers_endgames_close(databases->endgames);
    for (Material material = {0}; material_next(&material, 0, CHECKERS_ENDGAME_PIECES);)
        unlink(checkers_packed_path(databases->folder, variant, &material).text);
    assert_int_equal(rmdir(databases->folder), 0);
}
