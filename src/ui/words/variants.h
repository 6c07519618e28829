/* How each rule set is presented: its name, and what in it would surprise someone who knows only
 * the English rules. */
#ifndef UI_WORDS_VARIANTS_H
#define UI_WORDS_VARIANTS_H

#include "draughts/move.h"
#include "i18n/language.h"

enum { EXAMPLE_SIDE = 6, MAX_EXAMPLES = 7 };

/* One rule, shown on a corner of the board with White to move. It serves as a diagram and, if it
 * asks something, as a lesson, in which every legal move makes its point. The texts are in English.
 */
typedef struct {
    const char *title, *ask, *rule;
    const char *rows[EXAMPLE_SIDE]; /* from the far one: w and r are men, W and R kings */
    const char *path;               /* rows and columns, like "52 34"; empty if there is no move */
    const char *barred;             /* likewise a hop that the rule forbids, or NULL */
} Example;

const char *variant_name(const Language *language, DraughtsVariant variant);
const char *variant_summary(const Language *language, DraughtsVariant variant);

/* The rules that speakers of a language are likeliest to know; DRAUGHTS_VARIANTS if unclear. */
DraughtsVariant variant_for_language(const Language *language);

/* All the rules of English draughts; for the others, what differs from it. */
int variant_example_count(DraughtsVariant variant);
const Example *variant_example(DraughtsVariant variant, int index);

DraughtsPosition example_position(const Example *example, DraughtsVariant variant);
DraughtsMove example_move(const Example *example, DraughtsVariant variant);
DraughtsMove example_barred(const Example *example, DraughtsVariant variant);

#endif
