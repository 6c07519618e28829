/* What goes wrong first on a 32-bit machine. `make test-arm` runs it on one. */
#include "checkers/engine.h"
#include "support/unit.h"

#include <time.h>

TEST(a_hash_whose_size_would_wrap_is_refused)
{
    bool is_32_bit = sizeof(size_t) == 4;
    CheckersMasterOptions options = {.hash_mib = is_32_bit ? 4097 : 16385};
    CheckersError error;
    assert_null(checkers_master_new(&options, &error));
    assert_contains(error.message, is_32_bit ? "from 1 to 4095 MiB" : "from 1 to 16384 MiB");
}

TEST(time_goes_on_after_2038)
{
    struct tm new_year = {.tm_year = 2040 - 1900, .tm_mday = 1};
    assert_true(timegm(&new_year) == INT64_C(2208988800));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_whose_size_would_wrap_is_refused),
        cmocka_unit_test(time_goes_on_after_2038),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
