/* The rule sets. docs/rule-sets.md says each row in words, and where each article was read. It is
 * a header so that a kernel can have its row as constants; other code reads DRAUGHTS_RULE_SETS. */
#ifndef CORE_RULES_RULE_TABLE_H
#define CORE_RULES_RULE_TABLE_H

#include "draughts/rules.h"

#define MOVES_EACH(moves) (2 * (moves))

/* clang-format off */
static const DraughtsRules RULE_TABLE[DRAUGHTS_VARIANTS] = {
    /* When pieces are lifted changes no English move. It is only how a jump is shown. The
     * repetition is WCDF 1.27.1. The count is the owner's, where 1.27.2 has 40 moves each. */
    [DRAUGHTS_ENGLISH] = {
        .name = "english", .title = "English draughts", .dark_name = "Red",
        .board = DRAUGHTS_BOARD_32, .men = 12, .first = CHECKERS_RED, .whole_paths = true,
        .lifts_at_once = true,
        .repetitions = 3, .draws_on_claim = true,
        .pdn = {.game_type = "21", .capture_sign = 'x'}},

    /* FMJD, annex 1: article 4 for captures and 6 for draws. */
    [DRAUGHTS_INTERNATIONAL] = {
        .name = "international", .title = "international draughts", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_50, .men = 20, .first = CHECKERS_WHITE,
        .men_capture_backward = true, .kings_fly = true, .precedence = DRAUGHTS_MOST_PIECES,
        .repetitions = 3,                                            /* 6.1 */
        .quiet_plies = MOVES_EACH(25),                               /* 6.2 */
        .endings = {{DRAUGHTS_THREE_PIECES, MOVES_EACH(16), 0, 0},   /* 6.3 */
                    {DRAUGHTS_TWO_PIECES, MOVES_EACH(5), 0, 0},      /* 6.4 */
                    {DRAUGHTS_DIAGONAL_ALONE, MOVES_EACH(5), 0, 0}}, /* 6.3 */
        .pdn = {.game_type = "20,W,10,10,N2,0", .alias_type = "99", .capture_sign = 'x',
                .two_points = true}},

    /* CBJD, Regras Oficiais de Jogo de Damas. */
    [DRAUGHTS_BRAZILIAN] = {
        .name = "brazilian", .title = "Brazilian draughts", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_32, .men = 12, .first = CHECKERS_WHITE, .lettered = true,
        .men_capture_backward = true, .kings_fly = true, .precedence = DRAUGHTS_MOST_PIECES,
        .repetitions = 3,                                               /* 98 */
        .quiet_plies = MOVES_EACH(20),                                  /* 97 b */
        .endings = {{DRAUGHTS_TWO_EACH_AT_MOST, MOVES_EACH(5), 0, 0},   /* 99 */
                    {DRAUGHTS_DIAGONAL_DEFENDED, MOVES_EACH(5), 0, 0}}, /* 100 */
        .pdn = {.game_type = "26,W,8,8,A0,0", .capture_sign = 'x'}},

    /* FMJD, the rules for 64 squares. */
    [DRAUGHTS_RUSSIAN] = {
        .name = "russian", .title = "Russian draughts", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_32, .men = 12, .first = CHECKERS_WHITE, .lettered = true,
        .men_capture_backward = true, .kings_fly = true, .crowns_in_passing = true,
        .repetitions = 3,                                                 /* 7.2.3 */
        .quiet_plies = MOVES_EACH(15),                                    /* 7.2.5 */
        .endings = {{DRAUGHTS_THREE_KINGS_OR_MORE, MOVES_EACH(15), 0, 0}, /* 7.2.4 */
                    {DRAUGHTS_SAME_MATERIAL, MOVES_EACH(30), 4, 5},       /* 7.2.6 */
                    {DRAUGHTS_SAME_MATERIAL, MOVES_EACH(60), 6, 7},       /* 7.2.6 */
                    {DRAUGHTS_DIAGONAL_DEFENDED, MOVES_EACH(5), 0, 0},    /* 7.2.7 */
                    {DRAUGHTS_TWO_PIECES, MOVES_EACH(5), 0, 0}},          /* 7.2.8 */
        .pdn = {.game_type = "25,W,8,8,A0,0", .capture_sign = ':'}},

    /* APCA: rules 14 to 23 for captures, 26 for draws, and 27 for the three kings. */
    [DRAUGHTS_POOL] = {
        .name = "pool", .title = "pool checkers", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_32, .men = 12, .first = CHECKERS_RED,
        .men_capture_backward = true, .kings_fly = true,
        .repetitions = 3, .quiet_plies = MOVES_EACH(30),
        .endings = {{DRAUGHTS_THREE_KINGS, MOVES_EACH(13), 0, 0}},
        .pdn = {.game_type = "23,B,8,8,N1,0", .capture_sign = 'x', .lettered_form = true}},

    /* FID: 5.3 and 6.6 to 6.10 for captures, 9.3 and 10.4 for draws. */
    [DRAUGHTS_ITALIAN] = {
        .name = "italian", .title = "Italian draughts", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_32_TURNED, .men = 12, .first = CHECKERS_WHITE,
        .men_spare_kings = true,
        .precedence = DRAUGHTS_MOST_PIECES | DRAUGHTS_WITH_A_KING | DRAUGHTS_MOST_KINGS |
                      DRAUGHTS_KINGS_FIRST,
        .repetitions = 4, .quiet_plies = MOVES_EACH(40),
        .pdn = {.game_type = "22,W,8,8,N2,1", .capture_sign = 'x'}},

    /* The draws are those of the Portuguese federation's Regras do Jogo de Damas Clássicas. */
    [DRAUGHTS_SPANISH] = {
        .name = "spanish", .alias = "portuguese", .title = "Spanish draughts", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_32_TURNED, .men = 12, .first = CHECKERS_WHITE,
        .low_side = CHECKERS_WHITE,
        .kings_fly = true, .precedence = DRAUGHTS_MOST_PIECES | DRAUGHTS_MOST_KINGS,
        .repetitions = 3,                                             /* 3.2 c */
        .quiet_plies = MOVES_EACH(20),                                /* 3.2 a */
        .endings = {{DRAUGHTS_DIAGONAL_TAKEN, MOVES_EACH(12), 0, 0}}, /* 3.2 b */
        .pdn = {.game_type = "24,W,8,8,N1,1", .alias_type = "28", .capture_sign = 'x'}},

    /* TÜDAF, Türk Daması Kuralları, "Beraberlik". Its tournament rule 4 g leaves a game without
     * progress to the arbiter, so that count is our own. */
    [DRAUGHTS_TURKISH] = {
        .name = "turkish", .title = "Turkish draughts", .dark_name = "Black",
        .board = DRAUGHTS_BOARD_64, .men = 16, .first = CHECKERS_WHITE, .empty_back_row = true,
        .lettered = true,
        .kings_fly = true, .lifts_at_once = true, .precedence = DRAUGHTS_MOST_PIECES,
        .repetitions = 3, .quiet_plies = MOVES_EACH(25),
        .endings = {{DRAUGHTS_ONE_PIECE_EACH, 0, 0, 0}},
        .pdn = {.game_type = "30,W,8,8,A0,0", .capture_sign = 'x', .victims_form = true}},
};
/* clang-format on */

#endif
