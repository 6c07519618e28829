#include "platform/posix/engine_worker.h"
#include "support/positions.h"
#include "support/unit.h"

#include <poll.h>

static Answer await(Thinker *thinker)
{
    Answer result;
    while (!thinker_collect(thinker, &result))
        assert_int_equal(poll(&(struct pollfd){thinker_descriptor(thinker), POLLIN, 0}, 1, 60000),
                         1);
    return result;
}

TEST(only_the_latest_job_is_answered)
{
    Thinker *thinker = thinker_start();
    Question job = {.request = {.position = checkers_start_position(), .level = CHECKERS_HARD}};
    for (job.id = 1; job.id < 200; job.id++)
        thinker_assign(thinker, &job);
    job.request.position = position_of("B:W14,23:B9");
    thinker_assign(thinker, &job);
    Answer result = await(thinker);
    assert_int_equal(result.id, 200);
    assert_string_equal(checkers_move_text(&result.move).text, "9x18x27");

    job = (Question){
        .id = 201, .kind = QUESTION_DRAW, .request = job.request, .side = CHECKERS_WHITE};
    thinker_assign(thinker, &job);
    assert_true(await(thinker).accepts_draw);
    thinker_stop(thinker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_latest_job_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
