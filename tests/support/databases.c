#include "support/databases.h"

#include "core/endgame/packed.h"
#include "support/unit.h"
#include "training/endgame/databases.h"

#include <unistd.h>

TestDatabases test_databases_build(int pieces)
{
    TestDatabases built = {.folder = "/tmp/endgames-XXXXXX"};
    assert_non_null(mkdtemp(built.folder));
    assert_true(
        databases_build(&(DatabasePlan){built.folder, pieces, .threads = 2, .quiet = true}));
    built.endgames = checkers_endgames_open(built.folder, pieces, NULL, NULL);
    assert_int_equal(checkers_endgames_pieces(built.endgames), pieces);
    return built;
}

void test_databases_remove(TestDatabases *databases)
{
    checkers_endgames_close(databases->endgames);
    for (Material material = {0}; material_next(&material, 0, CHECKERS_ENDGAME_PIECES);)
        unlink(checkers_packed_path(databases->folder, &material).text);
    assert_int_equal(rmdir(databases->folder), 0);
}
