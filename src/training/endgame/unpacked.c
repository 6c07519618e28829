#include "training/endgame/unpacked.h"

#include "checkers/engine.h"
#include "platform/posix/cores.h"
#include "platform/posix/log.h"

#include <stdlib.h>

bool unpacked_add(UnpackedTables *unpacked, const Material *material)
{
    uint8_t **table = &unpacked->tables[material_slot(material)];
    if (!*table)
        *table = calloc(material_size(material) / 4 + 1, 1);
    return *table || log_failure("out of memory");
}

void unpacked_free(UnpackedTables *unpacked)
{
    for (int slot = 0; slot < MATERIAL_SLOTS; slot++)
        free(unpacked->tables[slot]);
}

uint64_t unpacked_size(int pieces)
{
    uint64_t size = 0;
    for (Material material = {0}; material_next(&material, 0, pieces);)
        size += material_size(&material);
    return size;
}

CheckersVerdict unpacked_verdict(const void *unpacked, const KernelBoard *board)
{
    Material material = material_of(board);
    const uint8_t *table = ((const UnpackedTables *)unpacked)->tables[material_slot(&material)];
    CheckersVerdict verdict = unpacked_get(table, index_of(board, &material));
    if (verdict != CHECKERS_UNKNOWN)
        return verdict;
    KernelMove moves[ENGLISH_MAX_MOVES];
    return verdict_of_best(board, moves, kernel_moves(board, moves), unpacked_verdict, unpacked);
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

bool unpacked_visit(const Material *material, PositionVisitor *visit, void *context)
{
    RankedSets digits[] = {checkers_ranked_sets(material->men[0], MAN_SQUARES, CHECKERS_RED),
                           checkers_ranked_sets(material->men[1], MAN_SQUARES, CHECKERS_WHITE),
                           checkers_ranked_sets(material->kings[0], ENGLISH_SQUARES, CHECKERS_RED),
                           checkers_ranked_sets(material->kings[1], ENGLISH_SQUARES, CHECKERS_RED)};
    bool ready = digits[0].sets && digits[1].sets && digits[2].sets && digits[3].sets;
    if (ready)
        visit_digit(digits, 0, (KernelBoard){.turn = CHECKERS_RED}, 0, visit, context);
    for (int i = 0; i < 4; i++)
        free(digits[i].sets);
    return ready || log_failure("out of memory");
}

typedef struct {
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
    if (packed_is_stored(board))
        unpacked_set(unpacking->table, index, packed_run_verdict(*unpacking->run));
}

bool unpacked_load(UnpackedTables *unpacked, const Material *material, const Packed *packed)
{
    if (!unpacked_add(unpacked, material))
        return false;
    Unpacking unpacking = {.table = unpacked->tables[material_slot(material)],
                           .lengths = checkers_run_lengths(),
                           .run = packed_block(packed, 0)};
    return unpacked_visit(material, unpack_position, &unpacking);
}

/* Tables with as many pieces and as many men never lead to each other, but for a table and the
 * same one turned round. */
typedef struct {
    Material tables[MATERIAL_SLOTS];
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
        if (!round->job(round->context, &round->tables[i]))
            round->failed = true;
    return NULL;
}

static int larger_first(const void *a, const void *b)
{
    return (material_size(a) < material_size(b)) - (material_size(a) > material_size(b));
}

static bool run_round(int pieces, int men, int threads, TableJob *job, void *context)
{
    Round round = {.job = job, .context = context};
    for (Material material = {0}; material_next(&material, pieces, pieces);)
        if (material.men[0] + material.men[1] == men)
            round.tables[round.count++] = material;
    qsort(round.tables, (size_t)round.count, sizeof *round.tables, larger_first);
    cores_run(threads, work_on, &round);
    return !round.failed;
}

bool unpacked_for_each_table(int pieces, int threads, TableJob *job, void *context)
{
    for (int so_many = 2; so_many <= pieces; so_many++)
        for (int men = 0; men <= so_many; men++)
            if (!run_round(so_many, men, threads, job, context))
                return false;
    return true;
}
