#include "training/endgame/databases.h"

#include "core/endgame/solver.h"
#include "platform/posix/log.h"
#include "training/endgame/pack.h"
#include "training/endgame/unpacked.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const DatabasePlan *plan;
    Packed kept[MATERIAL_SLOTS]; /* sound files from an earlier run */
    UnpackedTables unpacked;
    Progress progress;
} Build;

/* A table and the same one turned round are solved together: moves lead from each to the other. */
typedef struct {
    Material materials[2]; /* with Red to move, and with White */
    uint8_t *tables[2];
    Solver solver;
} Pair;

static void shelve_solution(Pair *pair)
{
    const Solver *solver = &pair->solver;
    const uint8_t *cell = solver->cells;
    for (CheckersSide turn = CHECKERS_RED; turn <= CHECKERS_WHITE; turn++) {
        for (uint32_t red = 0; red < solver->kings[0].count; red++) {
            for (uint32_t white = 0; white < solver->kings[1].count; white++, cell++) {
                Bitboard kings[2] = {solver->kings[0].sets[red], solver->kings[1].sets[white]};
                if ((kings[0] | kings[1]) & (solver->men[0] | solver->men[1]) ||
                    kings[0] & kings[1])
                    continue;
                KernelBoard board = {solver->men[turn] | kings[turn],
                                     solver->men[!turn] | kings[!turn], kings[0] | kings[1], turn};
                unpacked_set(pair->tables[turn], index_of(&board, &pair->materials[turn]),
                             solver_verdict(*cell));
            }
        }
    }
}

/* The most advanced men come first, so that whatever a man's move leads to is solved already. */
static void solve_placings(Build *build, Pair *pair, const RankedSets *men)
{
    bool is_own_twin = pair->tables[0] == pair->tables[1];
    for (uint32_t red = men[0].count; red-- > 0;) {
        uint32_t whites = is_own_twin ? red + 1 : men[1].count;
        for (uint32_t white = whites; white-- > 0;) {
            if (men[0].sets[red] & men[1].sets[white])
                continue;
            checkers_solver_start(&pair->solver, men[0].sets[red], men[1].sets[white]);
            checkers_solver_work(&pair->solver, UINT32_MAX, unpacked_verdict, &build->unpacked);
            shelve_solution(pair);
        }
        progress_add(&build->progress, (uint64_t)pair->solver.half * (2 * whites - is_own_twin));
    }
}

static bool solve_pair(Build *build, Pair *pair)
{
    const Material *material = &pair->materials[0];
    for (int i = 0; i < 2; i++) {
        if (!unpacked_add(&build->unpacked, &pair->materials[i]))
            return false;
        pair->tables[i] = build->unpacked.tables[material_slot(&pair->materials[i])];
    }
    RankedSets men[] = {checkers_ranked_sets(material->men[0], MAN_SQUARES, CHECKERS_RED),
                        checkers_ranked_sets(material->men[1], MAN_SQUARES, CHECKERS_WHITE)};
    bool ready = men[0].sets && men[1].sets &&
                 checkers_solver_create(&pair->solver, material->kings[0], material->kings[1]);
    if (ready)
        solve_placings(build, pair, men);
    checkers_solver_destroy(&pair->solver);
    free(men[0].sets);
    free(men[1].sets);
    return ready || log_failure("out of memory");
}

static bool build_pair(void *context, const Material *material)
{
    Build *build = context;
    Pair pair = {.materials = {*material, material_turned(material)}};
    int slots[] = {material_slot(material), material_slot(&pair.materials[1])};
    if (slots[0] < slots[1])
        return true;
    bool kept = build->kept[slots[0]].bytes && build->kept[slots[1]].bytes;
    bool done = kept || solve_pair(build, &pair);
    for (int i = 0; done && i < (slots[0] == slots[1] ? 1 : 2); i++) {
        done = kept ? unpacked_load(&build->unpacked, &pair.materials[i], &build->kept[slots[i]])
                    : pack_table(build->plan->folder, &pair.materials[i], pair.tables[i]);
        progress_add(&build->progress, kept ? material_size(material) : 0);
    }
    return done;
}

bool databases_build(const DatabasePlan *plan)
{
    if (mkdir(plan->folder, 0777) != 0 && errno != EEXIST)
        return log_failure("cannot make %s: %s", plan->folder, strerror(errno));
    Build build = {.plan = plan};
    bool whole = true;
    for (Material material = {0}; material_next(&material, 0, plan->pieces);) {
        int slot = material_slot(&material);
        PackedPath path = checkers_packed_path(plan->folder, &material);
        CheckersError error;
        if (!checkers_packed_open(&build.kept[slot], path.text, &material, PACKED_LARGEST,
                                  &error) &&
            errno != ENOENT)
            log_note("building %s again: %s", path.text, error.message);
        whole &= build.kept[slot].bytes != NULL;
    }
    progress_start(&build.progress, plan->quiet ? NULL : "building endgames",
                   unpacked_size(plan->pieces));
    whole = whole || unpacked_for_each_table(plan->pieces, plan->threads, build_pair, &build);
    for (int slot = 0; slot < MATERIAL_SLOTS; slot++)
        checkers_packed_close(&build.kept[slot]);
    unpacked_free(&build.unpacked);
    return whole;
}
