/* Endgame databases: who wins with best play. In English draughts that is were there no draw rule,
 * since its count is the owner's. In the other rule sets it is under their own counts, from zero.
 */
#ifndef CHECKERS_ENDGAME_H
#define CHECKERS_ENDGAME_H

#include "checkers/stop.h"
#include "draughts/position.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CHECKERS_ENDGAME_PIECES = 6 /* the most that a database has, of both sides together */ };

/* For the side to move. The known ones are in rising order. */
typedef enum { CHECKERS_UNKNOWN, CHECKERS_LOST, CHECKERS_DRAWN, CHECKERS_WON } CheckersVerdict;

/* The most that this rule set's databases have. */
int draughts_endgame_pieces(DraughtsVariant variant);

/* One rule set's. It never changes once open, so threads may share it. */
typedef struct CheckersEndgames CheckersEndgames;

/* Is told, in a line of English, of what is missing or damaged. */
typedef void CheckersReport(void *context, const char *message);

/* Opens the English files in `folder` for up to `most_pieces` and checks them, which reads each
 * once. The large ones stay open, and if one is later truncated, the positions it lost become
 * unknown.
 *
 * A missing or damaged file is skipped, and reported if `report` is not NULL. The result is NULL
 * only if `folder` is NULL or memory is out. */
CheckersEndgames *checkers_endgames_open(const char *folder, int most_pieces,
                                         CheckersReport *report, void *context);

/* The same, but it gives up with NULL at the next file once `stop`, which is optional, is set. */
CheckersEndgames *checkers_endgames_open_stoppable(const char *folder, int most_pieces,
                                                   CheckersReport *report, void *context,
                                                   const CheckersStopFlag *stop);

/* The same for any rule set. Outside English draughts nothing is reported if it has no files. */
CheckersEndgames *draughts_endgames_open(DraughtsVariant variant, const char *folder,
                                         int most_pieces, CheckersReport *report, void *context,
                                         const CheckersStopFlag *stop);

void checkers_endgames_close(CheckersEndgames *endgames);

/* The most pieces in any file that could be opened; 0 for none, and for NULL. */
int checkers_endgames_pieces(const CheckersEndgames *endgames);

/* CHECKERS_UNKNOWN in any other rule set than theirs. NULL is an English set with no files. */
CheckersVerdict checkers_endgames_probe(const CheckersEndgames *endgames,
                                        const DraughtsPosition *position);

/* "unknown", "loss", "draw" or "win". */
const char *checkers_verdict_name(CheckersVerdict verdict);

#ifdef __cplusplus
}
#endif

#endif
