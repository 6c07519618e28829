#include "training/endgame/databases.h"

#include "core/endgame/tables.h"
#include "draughts/notation.h"
#include "platform/posix/log.h"
#include "training/endgame/unpacked.h"

#include <string.h>

typedef struct {
    const DatabasePlan *plan;
    UnpackedTables unpacked;
    uint32_t stated[MATERIAL_SLOTS][CHECKERS_WON + 1];
    _Atomic uint64_t cut_short;
    Progress progress;
} Check;

typedef struct {
    const UnpackedTables *unpacked;
    const uint8_t *table;
    uint32_t counts[CHECKERS_WON + 1];
    uint32_t cut_short;
    bool sound;
} TableCheck;

static bool unpack_file(void *context, const Material *material)
{
    Check *check = context;
    PackedPath path = checkers_packed_path(check->plan->folder, check->plan->variant, material);
    Packed packed;
    CheckersError error;
    if (!checkers_packed_open(&packed, path.text, &check->unpacked.numbering, material,
                              PACKED_LARGEST, &error))
        return log_failure("cannot use %s: %s", path.text, error.message);
    for (CheckersVerdict verdict = CHECKERS_LOST; verdict <= CHECKERS_WON; verdict++)
        check->stated[material_slot(material)][verdict] = packed_count(&packed, verdict);
    bool unpacked = unpacked_load(&check->unpacked, material, &packed);
    checkers_packed_close(&packed);
    return unpacked;
}

static void check_position(void *context, const KernelBoard *board, uint32_t index)
{
    TableCheck *check = context;
    const Kernel *kernel = check->unpacked->numbering.kernel;
    CheckersVerdict held = unpacked_get(check->table, index);
    CheckersVerdict best =
        checkers_verdict_by_moves(kernel, board, unpacked_verdict, check->unpacked);
    if (held == CHECKERS_DRAWN && best != held && kernel->variant != DRAUGHTS_ENGLISH) {
        check->cut_short++;
        best = held;
    }
    check->counts[best]++;
    if (held == CHECKERS_UNKNOWN || held == best || !check->sound)
        return;
    DraughtsPosition position = kernel->position_of(board);
    check->sound = log_failure("%s is held as a %s, but its best move brings a %s",
                               draughts_fen(&position).text, checkers_verdict_name(held),
                               checkers_verdict_name(best));
}

static bool check_table(void *context, const Material *material)
{
    Check *check = context;
    const Numbering *numbering = &check->unpacked.numbering;
    int slot = material_slot(material);
    TableCheck table = {
        .unpacked = &check->unpacked, .table = check->unpacked.tables[slot], .sound = true};
    if (!unpacked_visit(numbering, material, check_position, &table) || !table.sound)
        return false;
    check->cut_short += table.cut_short;
    progress_add(&check->progress, material_size(numbering, material));
    return memcmp(table.counts, check->stated[slot], sizeof table.counts) == 0 ||
           log_failure(
               "the counts in %s are not those of its positions",
               checkers_packed_path(check->plan->folder, check->plan->variant, material).text);
}

bool databases_verify(const DatabasePlan *plan, uint64_t *cut_short)
{
    Check check = {.plan = plan};
    unpacked_init(&check.unpacked, plan->variant);
    const Numbering *numbering = &check.unpacked.numbering;
    progress_start(&check.progress, plan->quiet ? NULL : "verifying endgames",
                   unpacked_size(numbering, plan->pieces));
    bool sound =
        unpacked_for_each_table(numbering, plan->pieces, plan->threads, unpack_file, &check) &&
        unpacked_for_each_table(numbering, plan->pieces, plan->threads, check_table, &check);
    *cut_short = check.cut_short;
    unpacked_free(&check.unpacked);
    return sound;
}

bool databases_count(const CheckersEndgames *endgames, int own, int other, DatabaseCounts *counts)
{
    *counts = (DatabaseCounts){0};
    for (int own_men = 0; own_men <= own; own_men++) {
        for (int other_men = 0; other_men <= other; other_men++) {
            Material material = {{own_men, other_men}, {own - own_men, other - other_men}};
            const Packed *packed = &endgames->tables[material_slot(&material)];
            if (!packed->bytes)
                return false;
            counts->bytes += packed->size;
            for (CheckersVerdict verdict = CHECKERS_LOST; verdict <= CHECKERS_WON; verdict++)
                counts->positions[verdict] += packed_count(packed, verdict);
        }
    }
    return true;
}
