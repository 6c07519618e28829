#include "platform/posix/engine_worker.h"
#include "support/databases.h"
#include "support/positions.h"
#include "support/unit.h"

#include <malloc.h>
#include <poll.h>
#include <semaphore.h>

enum { PATIENCE_MS = 60000 }; /* only ever spent by a failing test */

static Answer await(EngineWorker *worker)
{
    Answer result;
    while (!engine_worker_collect(worker, &result))
        assert_int_equal(
            poll(&(struct pollfd){engine_worker_descriptor(worker), POLLIN, 0}, 1, PATIENCE_MS), 1);
    return result;
}

TEST(only_the_latest_job_is_answered)
{
    EngineWorker *worker = engine_worker_start();
    Question job = {
        .request = {.position = draughts_start_position(DRAUGHTS_ENGLISH), .level = CHECKERS_HARD}};
    for (job.id = 1; job.id < 200; job.id++)
        engine_worker_assign(worker, &job);
    job.request.position = position_in(DRAUGHTS_ENGLISH, "B:W14,23:B9");
    engine_worker_assign(worker, &job);
    Answer result = await(worker);
    assert_int_equal(result.id, 200);
    assert_string_equal(checkers_move_text(&result.move).text, "9x18x27");

    job = (Question){
        .id = 201, .kind = QUESTION_DRAW, .request = job.request, .side = CHECKERS_WHITE};
    engine_worker_assign(worker, &job);
    assert_true(await(worker).accepts_draw);
    engine_worker_stop(worker);
}

typedef struct {
    sem_t has_begun, may_go_on;
    int depth;
} Search;

/* Holds the search at its first depth. */
static void on_progress(void *context, const CheckersAnswer *so_far)
{
    Search *search = context;
    if (search->depth == 0) {
        sem_post(&search->has_begun);
        sem_wait(&search->may_go_on);
    }
    search->depth = so_far->depth;
}

TEST(a_new_job_stops_the_search_that_is_under_way)
{
    enum { DEPTH = 20 };
    Search search = {0};
    sem_init(&search.has_begun, 0, 0);
    sem_init(&search.may_go_on, 0, 0);
    EngineWorker *worker = engine_worker_start();
    engine_worker_assign(
        worker, &(Question){.id = 1,
                            .request = {.position = position_in(DRAUGHTS_ENGLISH,
                                                                "B:W21-24,26-32:B1-7,9-12"),
                                        .level = CHECKERS_MASTER,
                                        .limits.depth = DEPTH,
                                        .on_progress = on_progress,
                                        .context = &search}});
    sem_wait(&search.has_begun);
    engine_worker_assign(
        worker,
        &(Question){.id = 2, .request.position = draughts_start_position(DRAUGHTS_ENGLISH)});
    sem_post(&search.may_go_on);
    assert_int_equal(await(worker).id, 2);
    assert_in_range(search.depth, 1, DEPTH - 1);
    engine_worker_stop(worker);
}

static struct {
    sem_t has_begun;
    atomic_int count, variant;
    atomic_bool is_endless;
    const char *folder; /* of real databases of three pieces, or NULL for none */
} check;

CheckersEndgames *real_check(DraughtsVariant variant, const char *folder, int most_pieces,
                             CheckersReport *report, void *context,
                             const CheckersStopFlag *stop) __asm__("__real_draughts_endgames_open");

/* The linker puts this in place of the library's. An endless check ends only if it is stopped. */
CheckersEndgames *slow_check(DraughtsVariant variant, const char *folder, int most_pieces,
                             CheckersReport *report, void *context,
                             const CheckersStopFlag *stop) __asm__("__wrap_draughts_endgames_open");

CheckersEndgames *slow_check(DraughtsVariant variant, const char *folder, int most_pieces,
                             CheckersReport *report, void *context, const CheckersStopFlag *stop)
{
    (void)most_pieces;
    bool is_endless = check.is_endless;
    check.variant = (int)variant;
    check.count++;
    sem_post(&check.has_begun);
    for (int waited = 0; is_endless && !*stop; waited++) {
        assert_true(waited < PATIENCE_MS);
        poll(NULL, 0, 1);
    }
    if (check.folder)
        return real_check(variant, check.folder, 3, report, context, NULL);
    return is_endless ? NULL : real_check(variant, folder, 0, report, context, NULL);
}

static EngineWorker *start_checking(bool endlessly)
{
    sem_init(&check.has_begun, 0, 0);
    check.count = 0;
    check.is_endless = endlessly;
    EngineWorker *worker = engine_worker_start();
    engine_worker_keep_master(worker, true, DRAUGHTS_ENGLISH);
    sem_wait(&check.has_begun);
    return worker;
}

static void assert_answers(EngineWorker *worker, uint32_t id, QuestionKind kind)
{
    Question job = {
        id, kind,
        .request = {.position = draughts_start_position(DRAUGHTS_ENGLISH), .limits.depth = 2}};
    engine_worker_assign(worker, &job);
    assert_int_equal(await(worker).id, id);
}

TEST(the_databases_are_checked_once_while_master_is_wanted)
{
    EngineWorker *worker = start_checking(false);
    for (uint32_t id = 1; id <= 6; id++) {
        engine_worker_keep_master(worker, true, DRAUGHTS_ENGLISH);
        assert_answers(worker, id, id % 2 ? QUESTION_ADVICE : QUESTION_MOVE);
    }
    engine_worker_stop(worker);
    assert_int_equal(check.count, 1);
}

TEST(each_rule_set_gets_its_own_databases)
{
    EngineWorker *worker = start_checking(false);
    for (uint32_t variant = DRAUGHTS_INTERNATIONAL; variant < DRAUGHTS_VARIANTS; variant++) {
        engine_worker_keep_master(worker, true, variant);
        engine_worker_assign(worker,
                             &(Question){variant, QUESTION_ADVICE,
                                         .request = {.position = draughts_start_position(variant),
                                                     .limits.depth = 2}});
        assert_true(await(worker).advice.line.length > 0);
        assert_int_equal(check.variant, variant);
    }
    engine_worker_stop(worker);
    assert_int_equal(check.count, DRAUGHTS_VARIANTS);
}

TEST(the_check_stops_when_master_is_no_longer_wanted_or_the_worker_ends)
{
    EngineWorker *worker = start_checking(true);
    engine_worker_keep_master(worker, false, DRAUGHTS_ENGLISH);
    assert_answers(worker, 1, QUESTION_ADVICE);
    engine_worker_keep_master(worker, true, DRAUGHTS_ENGLISH);
    sem_wait(&check.has_begun);
    engine_worker_stop(worker);
    assert_int_equal(check.count, 2);
}

TEST(a_plain_level_moves_first_and_the_check_is_then_made_again)
{
    EngineWorker *worker = start_checking(true);
    assert_answers(worker, 1, QUESTION_MOVE);
    sem_wait(&check.has_begun);
    engine_worker_stop(worker);
    assert_int_equal(check.count, 2);
}

/* Master solves it in tables of 2 MiB. Easy's answer shows that the thread has let go of Master. */
TEST(the_memory_of_an_ending_goes_back_to_the_system)
{
    TestDatabases databases = test_databases_build(DRAUGHTS_ENGLISH, 3);
    check.folder = databases.folder;
    EngineWorker *worker = start_checking(false);
    Question job = {.request = {.position = position_in(DRAUGHTS_ENGLISH, "B:WK31,K32:BK1,K2"),
                                .level = CHECKERS_MASTER,
                                .limits.nodes = 1000}};
    for (job.id = 1; job.id < 6; job.id += 2) {
        engine_worker_keep_master(worker, true, DRAUGHTS_ENGLISH);
        engine_worker_assign(worker, &job);
        await(worker);
        engine_worker_keep_master(worker, false, DRAUGHTS_ENGLISH);
        assert_answers(worker, job.id + 1, QUESTION_MOVE);
    }
    assert_in_range(mallinfo2().arena, 0, 2 << 20);
    engine_worker_stop(worker);
    check.folder = NULL;
    test_databases_remove(&databases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_latest_job_is_answered),
        cmocka_unit_test(a_new_job_stops_the_search_that_is_under_way),
        cmocka_unit_test(the_databases_are_checked_once_while_master_is_wanted),
        cmocka_unit_test(each_rule_set_gets_its_own_databases),
        cmocka_unit_test(the_check_stops_when_master_is_no_longer_wanted_or_the_worker_ends),
        cmocka_unit_test(a_plain_level_moves_first_and_the_check_is_then_made_again),
        cmocka_unit_test(the_memory_of_an_ending_goes_back_to_the_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
