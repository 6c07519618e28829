#include "core/endgame/probe.h"
#include "core/endgame/tables.h"
#include "platform/files/binary_file.h"
#include "support/databases.h"
#include "support/naive_rules.h"
#include "support/positions.h"
#include "support/unit.h"
#include "training/endgame/databases.h"
#include "training/endgame/unpacked.h"

#include <unistd.h>

static TestDatabases four;
static const Numbering *numbering;
static uint64_t cut_short;
static char reported[8192];
enum { CORRECT, WRONG, UNKNOWN };
static int verdicts[3];

static int set_up(void **state __attribute__((unused)))
{
    four = test_databases_build(DRAUGHTS_ENGLISH, 4);
    numbering = &four.endgames->numbering;
    return 0;
}

static int tear_down(void **state __attribute__((unused)))
{
    test_databases_remove(&four);
    return 0;
}

static void note(void *context __attribute__((unused)), const char *message)
{
    size_t used = strlen(reported);
    snprintf(reported + used, sizeof reported - used, "%s\n", message);
}

static CheckersVerdict verdict_of(const CheckersEndgames *endgames, const char *fen)
{
    DraughtsPosition position = position_of(fen);
    return checkers_endgames_probe(endgames, &position);
}

TEST(the_counts_are_the_known_ones)
{
    static const int KNOWN[][5] = {{1, 1, 716, 402, 2370},    {2, 1, 97740, 15, 261},
                                   {1, 2, 2510, 87290, 8216}, {2, 2, 793856, 174168, 1694908},
                                   {3, 1, 1773169, 9, 14},    {1, 3, 7279, 1742913, 23000}};
    for (int i = 0; i < COUNT(KNOWN); i++) {
        DatabaseCounts counts;
        assert_true(databases_count(four.endgames, KNOWN[i][0], KNOWN[i][1], &counts));
        assert_int_equal(counts.positions[CHECKERS_WON], KNOWN[i][2]);
        assert_int_equal(counts.positions[CHECKERS_LOST], KNOWN[i][3]);
        assert_int_equal(counts.positions[CHECKERS_DRAWN], KNOWN[i][4]);
    }
}

TEST(first_position_is_won_only_with_the_move)
{
    assert_int_equal(verdict_of(four.endgames, "W:WK19,K23:B12,K28"), CHECKERS_WON);
    assert_int_equal(verdict_of(four.endgames, "B:WK19,K23:B12,K28"), CHECKERS_DRAWN);
    assert_int_equal(verdict_of(four.endgames, "B:W9,14:B5"), CHECKERS_LOST);
    assert_int_equal(verdict_of(four.endgames, "W:WK19,K23,K1:B12,K28"), CHECKERS_UNKNOWN);
    assert_int_equal(verdict_of(NULL, "W:WK19,K23:B12,K28"), CHECKERS_UNKNOWN);
}

TEST(the_english_files_know_no_other_rule_set)
{
    FOR_EACH_VARIANT (variant) {
        DraughtsPosition position = position_of("W:WK19,K23:B12,K28");
        position.variant = variant;
        assert_int_equal(checkers_endgames_probe(four.endgames, &position),
                         variant == DRAUGHTS_ENGLISH ? CHECKERS_WON : CHECKERS_UNKNOWN);
    }
}

TEST(probes_agree_with_the_naive_rules)
{
    static NaiveMoves moves;
    CheckersRandom random = {5};
    for (int i = 0; i < 50000; i++) {
        DraughtsPosition position = random_position(&random, 3);
        if (draughts_count(position.pieces[0] | position.pieces[1]) > 4)
            continue;
        naive_moves(&position, &moves);
        CheckersVerdict best = CHECKERS_LOST;
        for (int m = 0; m < moves.count; m++) {
            CheckersVerdict theirs = checkers_endgames_probe(four.endgames, &moves.moves[m].after);
            best = verdict_negated(theirs) > best ? verdict_negated(theirs) : best;
        }
        assert_int_equal(checkers_endgames_probe(four.endgames, &position), best);
    }
}

/* Files that people have built must stay readable, so these bytes may never change. */
TEST(the_format_is_version_one_on_any_machine)
{
    const Packed *table = &four.endgames->tables[material_slot(&(Material){{1, 1}, {1, 1}})];
    assert_memory_equal(table->bytes, "CKENDING\1\0\0\0", 12);
    assert_int_equal(table->size, 48800);
    assert_int_equal(bytes_get64(table->bytes + 16), 0x6690A6C74A209C49U);
}

TEST(every_changed_byte_and_every_cut_is_refused)
{
    Material material = {{0, 1}, {1, 0}};
    const Packed *table = &four.endgames->tables[material_slot(&material)];
    uint8_t *bytes = malloc(table->size);
    Packed read;
    memcpy(bytes, table->bytes, table->size);
    for (size_t at = 0; at < table->size; at++) {
        bytes[at] ^= 0x10;
        assert_false(checkers_packed_read(&read, bytes, table->size, numbering, &material, NULL));
        bytes[at] ^= 0x10;
        assert_false(checkers_packed_read(&read, bytes, at, numbering, &material, NULL));
    }
    assert_true(checkers_packed_read(&read, bytes, table->size, numbering, &material, NULL));
    assert_false(checkers_packed_read(&read, bytes, table->size, numbering,
                                      &(Material){{1, 0}, {0, 1}}, NULL));
    /* Runs too short for the table, under a checksum that is right. */
    memset(bytes + table->size - PACKED_BLOCK_SIZE, 0, PACKED_BLOCK_SIZE);
    checkers_binary_write_header(&CHECKERS_PACKED_FORMAT, bytes, table->size);
    assert_false(checkers_packed_read(&read, bytes, table->size, numbering, &material, NULL));
    free(bytes);
}

TEST(missing_and_damaged_files_are_reported_and_done_without_and_built_again)
{
    TestDatabases three = test_databases_build(DRAUGHTS_ENGLISH, 3);
    PackedPath gone =
        checkers_packed_path(three.folder, DRAUGHTS_ENGLISH, &(Material){{0, 0}, {2, 1}});
    PackedPath spoilt =
        checkers_packed_path(three.folder, DRAUGHTS_ENGLISH, &(Material){{1, 1}, {1, 0}});
    unlink(gone.text);
    assert_true(binary_file_write(spoilt.text, "CKENDING\2\0\0\0............", 24));
    CheckersEndgames *rest = checkers_endgames_open(three.folder, 4, note, NULL);
    assert_contains(reported, "1m1k-1m0k.wld: its format is version 2");
    assert_contains(reported, "1 of the 12 endgame files for 3 pieces");
    assert_contains(reported, "25 of the 25 endgame files for 4 pieces");
    assert_int_equal(verdict_of(rest, "B:WK32:BK1,K2"), CHECKERS_UNKNOWN);
    assert_int_equal(verdict_of(rest, "B:WK32:B1,2"), CHECKERS_WON);
    checkers_endgames_close(rest);

    DatabasePlan plan = {three.folder, 3, .threads = 1, .quiet = true};
    assert_false(databases_verify(&plan, &cut_short));
    assert_true(databases_build(&plan));
    assert_true(databases_verify(&plan, &cut_short));
    test_databases_remove(&three);
}

TEST(a_small_file_that_is_cut_short_while_open_still_answers)
{
    TestDatabases three = test_databases_build(DRAUGHTS_ENGLISH, 3);
    assert_int_equal(
        truncate(
            checkers_packed_path(three.folder, DRAUGHTS_ENGLISH, &(Material){{0, 0}, {2, 1}}).text,
            0),
        0);
    assert_int_equal(verdict_of(three.endgames, "B:WK32:BK1,K2"), CHECKERS_WON);
    test_databases_remove(&three);
}

static void count_verdict(void *tables, const KernelBoard *board,
                          uint32_t index __attribute__((unused)))
{
    CheckersVerdict verdict = checkers_probe_board(tables, board);
    verdicts[verdict == CHECKERS_UNKNOWN                             ? UNKNOWN
             : verdict == checkers_probe_board(four.endgames, board) ? CORRECT
                                                                     : WRONG]++;
}

static void probe_whole_table(CheckersEndgames *tables, const Material *material)
{
    memset(verdicts, 0, sizeof verdicts);
    assert_true(unpacked_visit(numbering, material, count_verdict, tables));
}

TEST(blocks_left_on_the_disk_answer_alike_and_are_done_without_when_cut_off)
{
    Material material = {{0, 0}, {2, 2}};
    CheckersEndgames *tables = malloc(sizeof *tables);
    *tables = *four.endgames;
    Packed *table = &tables->tables[material_slot(&material)];
    char path[64];
    snprintf(path, sizeof path, "%s/copy", four.folder);
    assert_true(binary_file_write(path, table->bytes, table->size));
    assert_true(checkers_packed_open(table, path, numbering, &material, 0, NULL));
    probe_whole_table(tables, &material);
    assert_true(verdicts[CORRECT] > 0 && !verdicts[UNKNOWN] && !verdicts[WRONG]);

    assert_int_equal(truncate(path, (off_t)table->size / 2), 0);
    probe_whole_table(tables, &material);
    assert_true(verdicts[CORRECT] > 0 && verdicts[UNKNOWN] > 0 && !verdicts[WRONG]);

    assert_int_equal(truncate(path, (off_t)table->size), 0); /* zeros: runs too short for a block */
    probe_whole_table(tables, &material);
    assert_true(verdicts[UNKNOWN] > 0);
    checkers_packed_close(table);
    unlink(path);
    free(tables);
}

static void stop_at_first_report(void *stop, const char *message)
{
    note(NULL, message);
    atomic_store((CheckersStopFlag *)stop, true);
}

TEST(checking_the_files_can_be_stopped_part_way)
{
    CheckersStopFlag stop = false;
    *reported = '\0';
    assert_null(
        checkers_endgames_open_stoppable(four.folder, 6, stop_at_first_report, &stop, &stop));
    assert_contains(reported, "for 5 pieces");
    assert_null(strstr(reported, "for 6 pieces"));
    atomic_store(&stop, false);
    CheckersEndgames *whole = checkers_endgames_open_stoppable(four.folder, 6, NULL, NULL, &stop);
    assert_int_equal(checkers_endgames_pieces(whole), 4);
    checkers_endgames_close(whole);
}

TEST(verify_finds_a_wrong_value_under_a_right_checksum)
{
    TestDatabases three = test_databases_build(DRAUGHTS_ENGLISH, 3);
    PackedPath path =
        checkers_packed_path(three.folder, DRAUGHTS_ENGLISH, &(Material){{0, 0}, {1, 2}});
    size_t size = 0;
    uint8_t *bytes = binary_file_read(path.text, PACKED_LARGEST, &size);
    uint8_t *run = bytes + PACKED_STARTS_AT + (size_t)4 * bytes_get32(bytes + PACKED_BLOCKS_AT);
    *run = (uint8_t)((*run + PACKED_LENGTHS) % (3 * PACKED_LENGTHS));
    checkers_binary_write_header(&CHECKERS_PACKED_FORMAT, bytes, size);
    assert_true(binary_file_write(path.text, bytes, size));
    assert_false(databases_verify(&(DatabasePlan){three.folder, 3, .threads = 1, .quiet = true},
                                  &cut_short));
    free(bytes);
    test_databases_remove(&three);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_are_the_known_ones),
        cmocka_unit_test(first_position_is_won_only_with_the_move),
        cmocka_unit_test(the_english_files_know_no_other_rule_set),
        cmocka_unit_test(probes_agree_with_the_naive_rules),
        cmocka_unit_test(the_format_is_version_one_on_any_machine),
        cmocka_unit_test(every_changed_byte_and_every_cut_is_refused),
        cmocka_unit_test(missing_and_damaged_files_are_reported_and_done_without_and_built_again),
        cmocka_unit_test(a_small_file_that_is_cut_short_while_open_still_answers),
        cmocka_unit_test(blocks_left_on_the_disk_answer_alike_and_are_done_without_when_cut_off),
        cmocka_unit_test(checking_the_files_can_be_stopped_part_way),
        cmocka_unit_test(verify_finds_a_wrong_value_under_a_right_checksum),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
