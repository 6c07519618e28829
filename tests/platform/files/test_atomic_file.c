#include "platform/files/atomic_file.h"
#include "platform/files/binary_file.h"
#include "support/unit.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static char syncs[100];
static bool sync_fails;

static long size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

/* Stands in for libc's, and notes what is synced and how large the two names then are. */
int fsync(int fd)
{
    struct stat status;
    assert_int_equal(fstat(fd, &status), 0);
    sprintf(syncs + strlen(syncs), "%s %ld %ld; ", S_ISDIR(status.st_mode) ? "folder" : "file",
            size_of("f"), size_of("f.new"));
    errno = EIO;
    return sync_fails ? -1 : 0;
}

TEST(the_new_file_is_synced_whole_before_the_rename_and_the_folder_after)
{
    assert_true(binary_file_write("f", "12345", 5));
    assert_true(atomic_file_remove("f"));
    assert_string_equal(syncs, "file -1 5; folder 5 -1; folder -1 -1; ");
}

TEST(the_old_file_stays_in_place_until_the_new_one_is_safe)
{
    *syncs = '\0';
    assert_true(atomic_file_write("f", "123", 3, "backup"));
    sync_fails = true;
    assert_false(atomic_file_write("f", "12345", 5, "backup"));
    assert_int_equal(errno, EIO);
    sync_fails = false;
    assert_true(size_of("f") == 3 && size_of("f.new") == -1 && size_of("backup") == -1);
    assert_true(atomic_file_write("f", "12345", 5, "backup"));
    assert_true(size_of("f") == 5 && size_of("backup") == 3);
    assert_int_equal(unlink("f") | unlink("backup"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_new_file_is_synced_whole_before_the_rename_and_the_folder_after),
        cmocka_unit_test(the_old_file_stays_in_place_until_the_new_one_is_safe),
    };
    char folder[] = "/tmp/atomic-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;
    return cmocka_run_group_tests(tests, NULL, NULL) || rmdir(folder) != 0;
}
