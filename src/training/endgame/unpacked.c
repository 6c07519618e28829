#include "training/endgame/unpacked.h"

#include "core/search/family_table.h"
#include "platform/posix/cores.h"
#include "platform/posix/log.h"

#include <stdlib.h>

void unpacked_init(UnpackedTables *unpacked, DraughtsVariant variant)
{
    *unpacked = (UnpackedTables){0};
    checkers_numbering_init(&unpacked->numbering, draughts_family(variant, false)->kernel);
}

bool unpacked_add(UnpackedTables *unpacked, const Material *material)
{
    uint8_t **table = &unpacked->tables[material_slot(material)];
    if (!*table)
        *table = calloc(material_size(&unpacked->numbering, material) / 4 + 1, 1);
    return *table || log_failure("out of memory");
}

void unpacked_free(UnpackedTables *unpacked)
{
    for (int slot = 0; slot < MATERIAL_SLOTS; slot++)
        free(unpacked->tables[slot]);
}

uint64_t unpacked_size(const Numbering *numbering, int pieces)
{
    uint64_t size = 0;
    for (Material material = {0}; material_next(&material, 0, pieces);)
        size += material_size(numbering, &material);
    return size;
}

CheckersVerdict unpacked_verdict(const void *context, const KernelBoard *board)
{
    const UnpackedTables *unpacked = context;
    Material material = material_of(board);
    const uint8_t *table = unpacked->tables[material_slot(&material)];
    CheckersVerdict verdict = unpacked_get(table, index_of(&unpacked->numbering, board, &material));
    if (verdict != CHECKERS_UNKNOWN)
        return verdict;
    return checkers_verdict_by_moves(unpacked->numbering.kernel, board, unpacked_verdict, unpacked);
}

/* The digits are Red's men, White's men, Red's kings and White's kings. */
static void visit_digit(const RankedSets *digits, int digit, KernelBoard so_far, uint32_t index,
                        PositionVisitor *visit, void *context)
{
    index *= digits[digit].count;
    for (uint32_t rank = 0; rank < digits[digit].count; rank++) {
        Bitboard set = digits[digit].sets[rank];
        if (set & (so_far.own | so_far.other))
            continue;
        KernelBoard board = so_far;
        *(digit % 2 ? &board.other : &board.own) |= set;
        board.kings |= digit >= 2 ? set : 0;
        if (digit == 3)
            visit(context, &board, index + rank);
        else
            visit_digit(digits, digit + 1, board, index + rank, visit, context);
    }
}

bool unpacked_visit(const Numbering *numbering, const Material *material, PositionVisitor *visit,
                    void *context)
{
    RankedSets digits[] = {checkers_ranked_men(numbering, material->men[0], CHECKERS_RED),
                           checkers_ranked_men(numbering, material->men[1], CHECKERS_WHITE),
                           checkers_ranked_kings(numbering, material->kings[0]),
                           checkers_ranked_kings(numbering, material->kings[1])};
    bool ready = digits[0].sets && digits[1].sets && digits[2].sets && digits[3].sets;
    if (ready)
        visit_digit(digits, 0, (KernelBoard){.turn = CHECKERS_RED}, 0, visit, context);
    for (int i = 0; i < 4; i++)
        free(digits[i].sets);
    return ready || log_failure("out of memory");
}

typedef struct {
    const Kernel *kernel;
    uint8_t *table;
    RunLengths lengths;
    const uint8_t *run;
    uint64_t run_start;
} Unpacking;

static void unpack_position(void *context, const KernelBoard *board, uint32_t index)
{
    Unpacking *unpacking = context;
    while (index >= unpacking->run_start + unpacking->lengths.of[*unpacking->run])
        unpacking->run_start += unpacking->lengths.of[*unpacking->run++];
    if (checkers_packed_is_stored(unpacking->kernel, board))
        unpacked_set(unpacking->table, index, packed_run_verdict(*unpacking->run));
}

bool unpacked_load(UnpackedTables *unpacked, const Material *material, const Packed *packed)
{
    if (!unpacked_add(unpacked, material))
        return false;
    Unpacking unpacking = {.kernel = unpacked->numbering.kernel,
                           .table = unpacked->tables[material_slot(material)],
                           .lengths = checkers_run_lengths(),
                           .run = packed_block(packed, 0)};
    return unpacked_visit(&unpacked->numbering, material, unpack_position, &unpacking);
}

/* Tables with as many pieces and as many men never lead to each other, but for a table and the
 * same one turned round. */
typedef struct {
    struct Table {
        Material material;
        uint32_t size;
    } tables[MATERIAL_SLOTS];
    int count;
    atomic_int next;
    atomic_bool failed;
    TableJob *job;
    void *context;
} Round;

static void *work_on(void *argument)
{
    Round *round = argument;
    for (int i; !round->failed && (i = round->next++) < round->count;)
        if (!round->job(round->context, &round->tables[i].material))
            round->failed = true;
    return NULL;
}

static int larger_first(const void *a, const void *b)
{
    const struct Table *first = a;
    const struct Table *second = b;
    return (first->size < second->size) - (first->size > second->size);
}

static bool run_round(const Numbering *numbering, int pieces, int men, int threads, TableJob *job,
                      void *context)
{
    Round round = {.job = job, .context = context};
    for (Material material = {0}; material_next(&material, pieces, pieces);)
        if (material.men[0] + material.men[1] == men)
            round.tables[round.count++] =
                (struct Table){material, material_size(numbering, &material)};
    qsort(round.tables, (size_t)round.count, sizeof *round.tables, larger_first);
    cores_run(threads, work_on, &round);
    return !round.failed;
}

bool unpacked_for_each_table(const Numbering *numbering, int pieces, int threads, TableJob *job,
                             void *context)
{
    for (int so_many = 2; so_many <= pieces; so_many++)
        for (int men = 0; men <= so_many; men++)
            if (!run_round(numbering, so_many, men, threads, job, context))
                return false;
    return true;
}
