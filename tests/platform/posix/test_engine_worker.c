#include "platform/posix/engine_worker.h"
#include "support/positions.h"
#include "support/unit.h"

#include <poll.h>
#include <semaphore.h>

static Answer await(EngineWorker *worker)
{
    Answer result;
    while (!engine_worker_collect(worker, &result))
        assert_int_equal(
            poll(&(struct pollfd){engine_worker_descriptor(worker), POLLIN, 0}, 1, 60000), 1);
    return result;
}

TEST(only_the_latest_job_is_answered)
{
    EngineWorker *worker = engine_worker_start();
    Question job = {.request = {.position = checkers_start_position(), .level = CHECKERS_HARD}};
    for (job.id = 1; job.id < 200; job.id++)
        engine_worker_assign(worker, &job);
    job.request.position = position_of("B:W14,23:B9");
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
                            .request = {.position = position_of("B:W21-24,26-32:B1-7,9-12"),
                                        .level = CHECKERS_MASTER,
                                        .limits.depth = DEPTH,
                                        .on_progress = on_progress,
                                        .context = &search}});
    sem_wait(&search.has_begun);
    engine_worker_assign(worker,
                         &(Question){.id = 2, .request.position = checkers_start_position()});
    sem_post(&search.may_go_on);
    assert_int_equal(await(worker).id, 2);
    assert_in_range(search.depth, 1, DEPTH - 1);
    engine_worker_stop(worker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_latest_job_is_answered),
        cmocka_unit_test(a_new_job_stops_the_search_that_is_under_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
