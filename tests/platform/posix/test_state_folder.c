#include "platform/posix/save_writer.h"
#include "platform/posix/text_file.h"
#include "support/unit.h"

#include <sys/stat.h>
#include <unistd.h>

static Path path, counts, fresh;

/* A path at which there is nothing yet. */
static int choose_folder(void **state)
{
    (void)state;
    strcpy(path.text, "/tmp/state-XXXXXX");
    assert_non_null(mkdtemp(path.text));
    sprintf(counts.text, "%.64s/counts", path.text);
    sprintf(fresh.text, "%.64s/counts.new", path.text);
    return rmdir(path.text);
}

static int remove_folder(void **state)
{
    (void)state;
    unlink(counts.text);
    return rmdir(path.text); /* so nothing else was left */
}

static void assert_counts_are(const char *expected)
{
    TextFile file = text_file_read(counts.text, 100);
    assert_string_equal(file.text ? file.text : file.problem, expected);
    free(file.text);
}

static void assert_second_stores_nothing(bool first_has_ended)
{
    StateFolder first = {.path = path};
    StateFolder second = {.path = path};
    state_folder_lock(&first);
    state_folder_lock(&second);
    assert_true(state_folder_write(&first, STATE_COUNTS, "first"));
    if (first_has_ended)
        state_folder_unlock(&first);
    state_folder_write(&second, STATE_COUNTS, NULL);
    state_folder_write(&second, STATE_COUNTS, "second");
    assert_false(second.writable);
    assert_counts_are("first");
    state_folder_unlock(&first);
}

TEST(of_two_games_that_start_with_no_folder_the_first_to_write_has_it)
{
    assert_second_stores_nothing(false);
}

TEST(what_a_game_stored_is_safe_from_one_that_never_read_it)
{
    assert_second_stores_nothing(true);
}

TEST(a_folder_that_is_removed_is_made_and_locked_again)
{
    StateFolder folder = {.path = path};
    state_folder_lock(&folder);
    assert_true(state_folder_write(&folder, STATE_COUNTS, "before"));
    assert_int_equal(remove_folder(NULL), 0);
    assert_true(state_folder_write(&folder, STATE_COUNTS, "after"));
    assert_counts_are("after");
    StateFolder second = {.path = path};
    state_folder_lock(&second);
    assert_false(second.writable);
    state_folder_unlock(&folder);
}

TEST(a_save_that_failed_is_tried_again_before_the_writer_stops)
{
    assert_int_equal(mkdir(path.text, 0700), 0);
    assert_int_equal(symlink("/dev/full", fresh.text), 0); /* the failed write removes it */
    SaveWriter *writer = save_writer_start(&path);
    save_writer_put(writer, STATE_COUNTS, strdup("whole"));
    save_writer_stop(writer);
    assert_counts_are("whole");
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, choose_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(of_two_games_that_start_with_no_folder_the_first_to_write_has_it),
        IN_A_FOLDER(what_a_game_stored_is_safe_from_one_that_never_read_it),
        IN_A_FOLDER(a_folder_that_is_removed_is_made_and_locked_again),
        IN_A_FOLDER(a_save_that_failed_is_tried_again_before_the_writer_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
