#include "training/endgame/databases.h"

#include "core/endgame/solver.h"
#include "platform/files/binary_file.h"
#include "platform/posix/log.h"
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

enum { MAX_BLOCKS = (PACKED_LARGEST - PACKED_STARTS_AT) / (4 + PACKED_BLOCK_SIZE) };

typedef struct {
    const uint8_t *table;
    RunLengths lengths;
    uint32_t counts[CHECKERS_WON + 1];
    uint8_t *runs;
    size_t run_count;
    uint64_t covered; /* indices before this are in the runs */
    uint64_t needed;  /* those from there to here must get `verdict` */
    CheckersVerdict verdict;
} Packing;

/* Covers the indices that need it. The rest, up to `limit`, may have any value, so each run is as
 * long as fits: what it overshoots, the next one is spared. */
static void end_run(Packing *packing, uint64_t limit)
{
    int first = (int)(packing->verdict - CHECKERS_LOST) * PACKED_LENGTHS;
    while (packing->covered < packing->needed) {
        int run = first;
        while (run < first + PACKED_LENGTHS - 1 &&
               packing->covered + packing->lengths.of[run + 1] <= limit)
            run++;
        if (packing->run_count < (size_t)MAX_BLOCKS * PACKED_BLOCK_SIZE)
            packing->runs[packing->run_count] = (uint8_t)run;
        packing->run_count++;
        packing->covered += packing->lengths.of[run];
    }
}

static void pack_position(void *context, const KernelBoard *board, uint32_t index)
{
    Packing *packing = context;
    CheckersVerdict verdict = unpacked_get(packing->table, index);
    packing->counts[verdict]++;
    if (!packed_is_stored(board))
        return;
    if (verdict != packing->verdict)
        end_run(packing, index);
    packing->verdict = verdict;
    packing->needed = index + 1;
}

static bool write_file(const Packing *packing, const char *path, const Material *material)
{
    size_t blocks = (packing->run_count + PACKED_BLOCK_SIZE - 1) / PACKED_BLOCK_SIZE;
    size_t size = PACKED_STARTS_AT + blocks * (4 + PACKED_BLOCK_SIZE);
    uint8_t *bytes = blocks <= MAX_BLOCKS ? calloc(size, 1) : NULL;
    if (!bytes)
        return log_failure("cannot write %s: there is no room to pack it", path);
    uint8_t *end = bytes_put(bytes + PACKED_SLOT_AT, (uint64_t)material_slot(material), 4);
    for (int verdict = CHECKERS_LOST; verdict <= CHECKERS_WON; verdict++)
        end = bytes_put(end, packing->counts[verdict], 4);
    end = bytes_put(end, blocks, 4);
    uint64_t covered = 0;
    for (size_t i = 0; i < packing->run_count; covered += packing->lengths.of[packing->runs[i++]])
        if (i % PACKED_BLOCK_SIZE == 0)
            end = bytes_put(end, covered, 4);
    memcpy(end, packing->runs, packing->run_count);
    checkers_binary_write_header(&CHECKERS_PACKED_FORMAT, bytes, size);
    bool written = binary_file_write(path, bytes, size);
    free(bytes);
    return written;
}

/* `table` is from UnpackedTables, with every position set. Logs the cause of a failure. */
static bool pack_table(const char *folder, const Material *material, const uint8_t *table)
{
    Packing packing = {.table = table,
                       .lengths = checkers_run_lengths(),
                       .runs = malloc((size_t)MAX_BLOCKS * PACKED_BLOCK_SIZE),
                       .verdict = CHECKERS_DRAWN};
    bool packed = packing.runs ? unpacked_visit(material, pack_position, &packing)
                               : log_failure("out of memory");
    if (packed) {
        packing.needed = material_size(material);
        end_run(&packing, UINT64_MAX);
        packed = write_file(&packing, checkers_packed_path(folder, material).text, material);
    }
    free(packing.runs);
    return packed;
}

static void store_solution(Pair *pair)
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
            store_solution(pair);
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
    Pair pair = {.materials = {*material, material_swapped(material)}};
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
