/* Master's memory and its threads. */
#include "core/search/master.h"

#include "base/embedded_data.h"
#include "base/error.h"
#include "core/search/calibration.h"

#include <pthread.h>
#include <stdlib.h>

enum { DEFAULT_HASH_MIB = 32, STACK_SIZE = 2 << 20 };

/* Bytes. Mapping a whole MiB takes longer than a search of a thousand nodes. */
enum { SMALLEST_TABLE = 128 << 10 };

#define WEIGHTS(variant)                                                                           \
    [DRAUGHTS_##variant] = {DRAUGHTS_WEIGHTS_##variant, DRAUGHTS_WEIGHTS_##variant##_SIZE}

typedef struct {
    const DraughtsPosition *position;
    const SearchFamily *family;
    const KernelMove *wanted;
    DraughtsMove found;
} PathSearch;

/* Takes the first path, which draughts_legal_moves lists; or where every path is a move, the
 * last. */
static void consider_path(void *context, const DraughtsMove *path)
{
    PathSearch *search = context;
    if (search->found.length && !draughts_rules(search->position->variant)->whole_paths)
        return;
    KernelMove move = search->family->move_of(search->position, path);
    if (kernel_move_equal(&move, search->wanted))
        search->found = *path;
}

DraughtsMove draughts_move_with_path(const DraughtsPosition *position, const KernelMove *move)
{
    PathSearch search = {position, draughts_family(position->variant, false), move, {0}};
    draughts_each_path(position, consider_path, &search);
    return search.found;
}

static Network *read_network(const void *bytes, size_t size, CheckersError *error)
{
    Network *network = aligned_alloc(alignof(Network), sizeof *network);
    if (!network)
        checkers_fail(error, "out of memory");
    else if (checkers_network_read(network, bytes, size, error))
        return network;
    free(network);
    return NULL;
}

const uint8_t *draughts_built_in_weights(DraughtsVariant variant, size_t *size)
{
    const struct {
        const void *bytes;
        size_t size;
    } files[DRAUGHTS_VARIANTS] = {[DRAUGHTS_ENGLISH] = {CHECKERS_WEIGHTS, CHECKERS_WEIGHTS_SIZE},
                                  WEIGHTS(INTERNATIONAL),
                                  WEIGHTS(BRAZILIAN),
                                  WEIGHTS(RUSSIAN),
                                  WEIGHTS(POOL),
                                  WEIGHTS(ITALIAN),
                                  WEIGHTS(SPANISH),
                                  WEIGHTS(TURKISH)};
    *size = files[variant].size;
    return files[variant].bytes;
}

static Network *built_in_network(DraughtsVariant variant)
{
    size_t size = 0;
    const uint8_t *bytes = draughts_built_in_weights(variant, &size);
    return read_network(bytes, size, NULL);
}

static void forget_solutions(CheckersMaster *master)
{
    checkers_solver_destroy(&master->solver);
    lone_king_table_destroy(&master->lone_king);
}

static void clear_searchers(CheckersMaster *master)
{
    size_t threads = (size_t)master->options.threads;
    bool is_given = master->networks[master->variant] == master->given;
    int man = is_given ? MASTER_MAN : draughts_calibration(master->variant).man;
    memset(master->searchers, 0, threads * sizeof *master->searchers);
    memset(master->histories, 0, threads * master->family->history_size);
    for (size_t i = 0; i < threads; i++) {
        Searcher *searcher = &master->searchers[i];
        evaluator_start(&searcher->evaluator, master->networks[master->variant]);
        searcher->history = master->histories + i * master->family->history_size;
        searcher->move_lists = master->move_lists + i * SEARCH_MOVE_ROOM;
        searcher->iterative_deepening = master->family->iterative_deepening;
        searcher->man = man;
        searcher->is_main = i == 0;
    }
}

bool draughts_master_set_variant(CheckersMaster *master, DraughtsVariant variant)
{
    if (master->family && master->variant == variant)
        return true;
    const SearchFamily *family = draughts_family(variant, master->options.no_tuning);
    if (!master->networks[variant])
        master->networks[variant] = built_in_network(variant);
    char *histories =
        master->networks[variant]
            ? reallocarray(master->histories, (size_t)master->options.threads, family->history_size)
            : NULL;
    if (!histories)
        return false;
    if (master->family)
        checkers_tt_clear(&master->table);
    forget_solutions(master);
    master->histories = histories;
    master->family = family;
    master->variant = variant;
    clear_searchers(master);
    return true;
}

static bool set_up(CheckersMaster *master, bool smallest, CheckersError *error)
{
    CheckersMasterOptions *options = &master->options;
    options->hash_mib = options->hash_mib ? options->hash_mib : DEFAULT_HASH_MIB;
    options->threads = options->threads ? options->threads : 1;
    if (options->hash_mib < 0 || options->hash_mib > CHECKERS_MOST_HASH_MIB)
        return checkers_fail(error, "the hash must be from 1 to %d MiB", CHECKERS_MOST_HASH_MIB);
    if (options->threads < 0 || options->threads > CHECKERS_MOST_THREADS)
        return checkers_fail(error, "there must be from 1 to %d threads", CHECKERS_MOST_THREADS);
    if (options->weights) {
        Network *given = read_network(options->weights, options->weights_size, error);
        if (!given)
            return false;
        master->given = master->networks[given->shape.variant] = given;
    }
    master->searchers =
        aligned_alloc(alignof(Searcher), (size_t)options->threads * sizeof(Searcher));
    master->move_lists =
        reallocarray(NULL, (size_t)options->threads, SEARCH_MOVE_ROOM * sizeof(KernelMove));
    size_t bytes = smallest ? SMALLEST_TABLE : (size_t)options->hash_mib << 20;
    if (!master->searchers || !master->move_lists || !checkers_tt_create(&master->table, bytes))
        return checkers_fail(error, "there is no memory for a hash of %d MiB", options->hash_mib);
    return true;
}

static CheckersMaster *new_master(const CheckersMasterOptions *options, bool smallest,
                                  CheckersError *error)
{
    CheckersMaster *master = aligned_alloc(alignof(CheckersMaster), sizeof *master);
    if (!master) {
        checkers_fail(error, "out of memory");
        return NULL;
    }
    memset(master, 0, sizeof *master);
    master->options = *options;
    if (set_up(master, smallest, error))
        return master;
    checkers_master_free(master);
    return NULL;
}

CheckersMaster *checkers_master_new(const CheckersMasterOptions *options, CheckersError *error)
{
    if (options)
        return new_master(options, false, error);
    checkers_fail(error, "there are no options");
    return NULL;
}

CheckersMaster *draughts_smallest_master(void)
{
    return new_master(&(CheckersMasterOptions){0}, true, NULL);
}

bool checkers_master_check_weights(const CheckersMaster *master, DraughtsVariant variant,
                                   CheckersError *error)
{
    return !master->given || master->given->shape.variant == variant ||
           checkers_fail(error, "the weights are for %s, not %s",
                         draughts_rules(master->given->shape.variant)->title,
                         draughts_rules(variant)->title);
}

void checkers_master_free(CheckersMaster *master)
{
    if (!master)
        return;
    checkers_tt_destroy(&master->table);
    forget_solutions(master);
    for (int variant = 0; variant < DRAUGHTS_VARIANTS; variant++)
        free(master->networks[variant]);
    free(master->histories);
    free(master->move_lists);
    free(master->searchers);
    free(master);
}

void checkers_master_forget(CheckersMaster *master)
{
    if (!master || !master->family)
        return;
    checkers_tt_clear(&master->table);
    forget_solutions(master);
    clear_searchers(master);
}

static void *run_searcher(void *argument)
{
    Searcher *searcher = argument;
    searcher->iterative_deepening(searcher);
    return NULL;
}

/* The helpers search the same position, and help by what they leave in the table. */
uint64_t checkers_master_search(CheckersMaster *master, SearchTask *task)
{
    task->table = &master->table;
    master->table.age++;
    atomic_store(&task->over, false);
    for (int i = 0; i < master->options.threads; i++)
        master->searchers[i].task = task;
    pthread_t helpers[CHECKERS_MOST_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int running = 1;
    while (running < master->options.threads &&
           pthread_create(&helpers[running], &attributes, run_searcher,
                          &master->searchers[running]) == 0)
        running++;
    pthread_attr_destroy(&attributes);
    run_searcher(&master->searchers[0]);
    atomic_store(&task->over, true);
    uint64_t nodes = master->searchers[0].nodes;
    for (int i = 1; i < running; i++) {
        pthread_join(helpers[i], NULL);
        nodes += master->searchers[i].nodes;
    }
    return nodes;
}
