#include "training/endgame/databases.h"

#include "core/endgame/solver.h"
#include "platform/posix/log.h"
#include "training/endgame/endings.h"
#include "training/endgame/pack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const DatabasePlan *plan;
    Packed kept[MATERIAL_SLOTS]; /* sound files from an earlier run */
    UnpackedTables unpacked;
    EndingCosts costs;
    Progress progress;
} Build;

/* A table and the same one turned round are solved together: moves lead from each to the other. */
typedef struct {
    Material materials[2]; /* with Red to move, and with White */
    uint8_t *tables[2];
    Solver solver;
} Pair;

static void store_cell(void *context, const KernelBoard *board, uint32_t cell)
{
    Pair *pair = context;
    unpacked_set(pair->tables[board->turn],
                 index_of(pair->solver.numbering, board, &pair->materials[board->turn]),
                 solver_verdict(pair->solver.cells[cell]));
}

static bool solve_slice(Build *build, Pair *pair, Bitboard red_men, Bitboard white_men)
{
    Solver *solver = &pair->solver;
    if (!checkers_solver_leads_slice(solver, CHECKERS_WHITE, white_men) ||
        (red_men & white_men && !build->unpacked.numbering.kernel->men_go_sideways))
        return true;
    checkers_solver_start(solver, red_men, white_men);
    checkers_solver_work(solver, UINT32_MAX, unpacked_verdict, &build->unpacked);
    if (!endings_apply(&build->costs, &build->unpacked, solver))
        return false;
    checkers_solver_visit(solver, store_cell, pair);
    return true;
}

/* The most advanced men come first, so that whatever a man's move leads to is solved already. */
static bool solve_slices(Build *build, Pair *pair, const RankedSets *men)
{
    bool is_own_twin = pair->tables[0] == pair->tables[1];
    uint64_t kings =
        (uint64_t)pair->solver.sides[0].kings.count * pair->solver.sides[1].kings.count;
    for (uint32_t red = men[0].count; red-- > 0;) {
        uint32_t whites = is_own_twin ? red + 1 : men[1].count;
        bool leads = checkers_solver_leads_slice(&pair->solver, CHECKERS_RED, men[0].sets[red]);
        for (uint32_t white = whites; leads && white-- > 0;)
            if (!solve_slice(build, pair, men[0].sets[red], men[1].sets[white]))
                return false;
        progress_add(&build->progress, kings * (2 * whites - is_own_twin));
    }
    return true;
}

static bool solve_pair(Build *build, Pair *pair)
{
    const Numbering *numbering = &build->unpacked.numbering;
    const Material *material = &pair->materials[0];
    for (int i = 0; i < 2; i++) {
        if (!unpacked_add(&build->unpacked, &pair->materials[i]))
            return false;
        pair->tables[i] = build->unpacked.tables[material_slot(&pair->materials[i])];
    }
    RankedSets men[] = {checkers_ranked_men(numbering, material->men[0], CHECKERS_RED),
                        checkers_ranked_men(numbering, material->men[1], CHECKERS_WHITE)};
    bool ready =
        men[0].sets && men[1].sets && checkers_solver_create(&pair->solver, numbering, material);
    bool solved = ready ? solve_slices(build, pair, men) : log_failure("out of memory");
    for (int i = 0; i < 2; i++)
        endings_finish_table(&build->costs, &pair->materials[i]);
    checkers_solver_destroy(&pair->solver);
    free(men[0].sets);
    free(men[1].sets);
    return solved;
}

static bool build_pair(void *context, const Material *material)
{
    Build *build = context;
    Pair pair = {.materials = {*material, material_swapped(material)}};
    int slots[] = {material_slot(material), material_slot(&pair.materials[1])};
    if (slots[0] < slots[1])
        return true;
    bool kept = build->kept[slots[0]].bytes && build->kept[slots[1]].bytes &&
                !draughts_rules(build->plan->variant)->endings[0].kind;
    bool done = kept || solve_pair(build, &pair);
    for (int i = 0; done && i < (slots[0] == slots[1] ? 1 : 2); i++) {
        done = kept ? unpacked_load(&build->unpacked, &pair.materials[i], &build->kept[slots[i]])
                    : pack_table(build->plan->folder, &build->unpacked, &pair.materials[i]);
        progress_add(&build->progress,
                     kept ? material_size(&build->unpacked.numbering, material) : 0);
    }
    return done;
}

bool databases_build(const DatabasePlan *plan)
{
    if (mkdir(plan->folder, 0777) != 0 && errno != EEXIST)
        return log_failure("cannot make %s: %s", plan->folder, strerror(errno));
    Build build = {.plan = plan};
    unpacked_init(&build.unpacked, plan->variant);
    const Numbering *numbering = &build.unpacked.numbering;
    bool whole = true;
    for (Material material = {0}; material_next(&material, 0, plan->pieces);) {
        int slot = material_slot(&material);
        PackedPath path = checkers_packed_path(plan->folder, plan->variant, &material);
        CheckersError error;
        if (!checkers_packed_open(&build.kept[slot], path.text, numbering, &material,
                                  PACKED_LARGEST, &error) &&
            errno != ENOENT)
            log_note("building %s again: %s", path.text, error.message);
        whole &= build.kept[slot].bytes != NULL;
    }
    progress_start(&build.progress, plan->quiet ? NULL : "building endgames",
                   unpacked_size(numbering, plan->pieces));
    whole = whole ||
            unpacked_for_each_table(numbering, plan->pieces, plan->threads, build_pair, &build);
    for (int slot = 0; slot < MATERIAL_SLOTS; slot++)
        checkers_packed_close(&build.kept[slot]);
    endings_free(&build.costs);
    unpacked_free(&build.unpacked);
    return whole;
}
