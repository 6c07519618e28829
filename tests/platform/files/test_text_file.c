#include "platform/files/text_file.h"
#include "support/unit.h"

#define BYTES(literal) (const unsigned char *)(literal), sizeof(literal) - 1

static void assert_reads(const unsigned char *bytes, size_t size, const char *expected)
{
    TextFile file = text_file_decode(bytes, size);
    assert_string_equal(file.text ? file.text : file.problem, expected);
    free(file.text);
}

TEST(every_encoding_and_line_end_reads_alike)
{
    assert_reads(BYTES("x\xC3\xA9\n\xE2\x82\xAC"), "xé\n€");
    assert_reads(BYTES("\xEF\xBB\xBFx\xC3\xA9\r\n\xE2\x82\xAC"), "xé\n€");
    assert_reads(BYTES("x\xE9\r\x80\x1A"), "xé\n€");
    assert_reads(BYTES("\xFF\xFEx\0\xE9\0\r\0\n\0\xAC\x20"), "xé\n€");
    assert_reads(BYTES("\xFE\xFF\0x\0\xE9\0\n\x20\xAC"), "xé\n€");
    assert_reads(BYTES("x\0\xE9\0\n\0\xAC\x20"), "xé\n€");
    assert_reads(BYTES("\0x\0\xE9\0\n\x20\xAC"), "xé\n€");
    assert_reads(BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy"), "x\ny");
    assert_reads(BYTES(""), "");
}

TEST(broken_input_is_safe)
{
    assert_reads(BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), "😀");
    assert_reads(BYTES("\xFF\xFE\x3D\xD8x\0y"), "\uFFFDx\uFFFD");
    assert_reads(BYTES("\xC0\xAF"), "À¯");
    assert_reads(BYTES("\x81\x80\x8D"), "\uFFFD€\uFFFD");
    assert_reads(BYTES("\xF4\x90\x80\x80"), "ô\uFFFD€€");
    assert_reads(BYTES("ELF\0\0\1"), "it is not a text file");
    assert_string_equal(text_file_read("/", 100).problem, "Is a directory");
    assert_true(text_file_read("/nonexistent", 100).missing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_and_line_end_reads_alike),
        cmocka_unit_test(broken_input_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
