/* Master's memory, and its threads. */
#include "core/search/master.h"

#include "base/cpu_dispatch.h"
#include "base/embedded_data.h"
#include "base/error.h"

#include <pthread.h>

enum { DEFAULT_HASH_MIB = 32, STACK_SIZE = 2 << 20 };

static void clear_searchers(CheckersMaster *master)
{
    memset(master->searchers, 0, (size_t)master->options.threads * sizeof *master->searchers);
    for (int i = 0; i < master->options.threads; i++)
        evaluator_start(&master->searchers[i].evaluator, &master->network);
}

static bool set_up(CheckersMaster *master, CheckersError *error)
{
    CheckersMasterOptions *options = &master->options;
    options->hash_mib = options->hash_mib ? options->hash_mib : DEFAULT_HASH_MIB;
    options->threads = options->threads ? options->threads : 1;
    if (options->hash_mib < 0 || options->hash_mib > CHECKERS_MOST_HASH_MIB)
        return checkers_fail(error, "the hash must be from 1 to %d MiB", CHECKERS_MOST_HASH_MIB);
    if (options->threads < 0 || options->threads > CHECKERS_MOST_THREADS)
        return checkers_fail(error, "there must be from 1 to %d threads", CHECKERS_MOST_THREADS);
    if (!checkers_network_read(
            &master->network, options->weights ? options->weights : CHECKERS_WEIGHTS,
            options->weights ? options->weights_size : CHECKERS_WEIGHTS_SIZE, error))
        return false;
    master->searchers =
        aligned_alloc(alignof(Searcher), (size_t)options->threads * sizeof(Searcher));
    if (!master->searchers || !checkers_tt_create(&master->table, options->hash_mib))
        return checkers_fail(error, "there is no memory for a hash of %d MiB", options->hash_mib);
    clear_searchers(master);
    return true;
}

CheckersMaster *checkers_master_new(const CheckersMasterOptions *options, CheckersError *error)
{
    if (!options) {
        checkers_fail(error, "there are no options");
        return NULL;
    }
    CheckersMaster *master = aligned_alloc(alignof(CheckersMaster), sizeof *master);
    if (!master) {
        checkers_fail(error, "out of memory");
        return NULL;
    }
    memset(master, 0, sizeof *master);
    master->options = *options;
    if (set_up(master, error))
        return master;
    checkers_master_free(master);
    return NULL;
}

void checkers_master_free(CheckersMaster *master)
{
    if (!master)
        return;
    checkers_tt_destroy(&master->table);
    checkers_solver_destroy(&master->solver);
    free(master->searchers);
    free(master);
}

void checkers_master_forget(CheckersMaster *master)
{
    if (!master)
        return;
    checkers_tt_clear(&master->table);
    checkers_solver_destroy(&master->solver);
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
    for (int i = 0; i < master->options.threads; i++) {
        master->searchers[i].task = task;
        master->searchers[i].is_main = i == 0;
        master->searchers[i].iterative_deepening = master->options.no_tuning
                                                       ? checkers_iterative_deepening_plain
                                                       : TUNED_BEST(checkers_iterative_deepening);
    }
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
