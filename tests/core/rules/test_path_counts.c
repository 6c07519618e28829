/* The general generator against published counts of lines of play. */
#include "core/rules/movegen.h"
#include "support/positions.h"
#include "support/unit.h"

/* The sanitizers are here for the memory, which the smaller counts try as well. */
#ifdef __SANITIZE_ADDRESS__
#define MAX_LINES 200000
#else
#define MAX_LINES UINT64_MAX
#endif

enum { PATHS, MERGED };

/* A count of 0 is passed over. */
static const struct {
    DraughtsVariant variant;
    bool merged;
    const char *fen;
    uint64_t counts[12]; /* from depth 1 */
} COUNTS[] = {
    {DRAUGHTS_ENGLISH, PATHS, NULL, {7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680}},
    {DRAUGHTS_INTERNATIONAL, PATHS, NULL, {9, 81, 658, 4265, 27117, 167140, 1049442, 6483971}},
    {DRAUGHTS_INTERNATIONAL, MERGED, NULL, {[7] = 6483961}},
    {DRAUGHTS_BRAZILIAN, PATHS, NULL, {7, 49, 302, 1469, 7473, 37628, 187302, 907836, 4431847}},
    {DRAUGHTS_BRAZILIAN, MERGED, NULL, {[7] = 907830, 4431766}},
    {DRAUGHTS_RUSSIAN, PATHS, NULL, {7, 49, 302, 1469, 7482, 37986, 190146, 929905, 4570667}},
    {DRAUGHTS_RUSSIAN, MERGED, NULL, {[7] = 929899, 4570586}},
    {DRAUGHTS_POOL, PATHS, NULL, {7, 49, 302, 1469, 7482, 37986, 190146, 929902, 4570615}},
    {DRAUGHTS_POOL, MERGED, NULL, {[7] = 929896, 4570534}},
    {DRAUGHTS_ITALIAN, PATHS, NULL, {7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875}},
    {DRAUGHTS_ITALIAN, MERGED, NULL, {[8] = 3860875}},
    {DRAUGHTS_SPANISH, PATHS, NULL, {7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866}},
    {DRAUGHTS_SPANISH, MERGED, NULL, {[8] = 3860866}},
    {DRAUGHTS_TURKISH, PATHS, NULL, {8, 64, 708, 7538, 85090, 931312, 10782382, 123290300}},
    {DRAUGHTS_TURKISH, MERGED, NULL, {[6] = 10782308, 123285642}},

    {DRAUGHTS_INTERNATIONAL,
     MERGED,
     "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46",
     {14, 55, 1168, 5432, 87195, 629010}},
    {DRAUGHTS_INTERNATIONAL,
     PATHS,
     "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46",
     {[5] = 20763428}},
    {DRAUGHTS_INTERNATIONAL,
     MERGED,
     "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38",
     {6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88050, 377436}},
    {DRAUGHTS_INTERNATIONAL, MERGED, "W:WK31-50:BK1-20", {17, 79, 352, 1399, 7062, 37589, 217575}},
    {DRAUGHTS_INTERNATIONAL,
     MERGED,
     "W:W6,7,8,9,10:B41,42,43,44,45",
     {9, 81, 795, 7578, 86351, 936311}},
    {DRAUGHTS_INTERNATIONAL,
     PATHS,
     "W:B16-20:W31-35",
     {9, 81, 534, 2538, 9052, 29999, 98971, 310315, 1008317}},
    {DRAUGHTS_ITALIAN,
     PATHS,
     "W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3",
     {5, 13, 42, 107, 360, 1099, 3736, 12495, 43686, 164177, 628686}},
    {DRAUGHTS_ITALIAN,
     MERGED,
     "W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3",
     {[10] = 628666}},
    {DRAUGHTS_ITALIAN,
     PATHS,
     "B:W30,21,22,17,20,K6:B25,28,9,5,1,3",
     {6, 47, 271, 1916, 10810, 73137, 389809}},
    {DRAUGHTS_ITALIAN,
     PATHS,
     "W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4",
     {13, 112, 828, 6756, 46241, 368908, 2468110}},
};

TEST(the_counts_are_the_published_ones)
{
    for (int i = 0; i < COUNT(COUNTS); i++) {
        DraughtsPosition position = position_in(COUNTS[i].variant, COUNTS[i].fen);
        for (int depth = 1; depth <= COUNT(COUNTS[i].counts); depth++) {
            uint64_t wanted = COUNTS[i].counts[depth - 1];
            if (!wanted || wanted > MAX_LINES)
                continue;
            assert_int_equal(draughts_general_perft(&position, depth, COUNTS[i].merged), wanted);
            if (COUNTS[i].merged)
                assert_int_equal(draughts_perft(&position, depth, true), wanted);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_are_the_published_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
