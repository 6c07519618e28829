#include "base/utf8.h"
#include "support/unit.h"

TEST(letters_of_any_alphabet_are_equal_in_either_case)
{
    static const char *const PAIRS[][2] = {
        {"GAMES.PDN", "games.pdn"}, {"ÉÑŁŽ", "éñłž"}, {"ЗАКРЫТО Ё", "закрыто ё"},
        {"ΆΛΦΑ", "άλφα"},           {"ȘAH", "șah"},   {"ҐՀ", "ґհ"}};
    for (int i = 0; i < COUNT(PAIRS); i++)
        if (!utf8_equal_in_any_case(PAIRS[i][0], PAIRS[i][1]))
            fail_msg("%s differs from %s", PAIRS[i][0], PAIRS[i][1]);
}

TEST(other_letters_and_other_lengths_differ)
{
    assert_false(utf8_equal_in_any_case("Ș", "s"));
    assert_false(utf8_equal_in_any_case("×", "÷"));
    assert_false(utf8_equal_in_any_case("ȘAH", "șa"));
    assert_false(utf8_equal_in_any_case("", "a"));
    assert_false(utf8_equal_in_any_case("\xC8", "È"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_of_any_alphabet_are_equal_in_either_case),
        cmocka_unit_test(other_letters_and_other_lengths_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
