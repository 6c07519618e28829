/* What the home screen offers, from the loudest to the quietest. */
#ifndef UI_SCREENS_HOME_ENTRIES_H
#define UI_SCREENS_HOME_ENTRIES_H

#include "ui/state/context.h"
#include "ui/widgets/tile.h"

typedef enum { GROUP_FIRST, GROUP_OPPONENTS, GROUP_COACH, GROUP_QUIET, GROUPS } Group;

enum { MOST_ENTRIES = 16 };

typedef struct {
    Group group;
    Button button;
    TilePicture picture;
} Entry;

/* Some buttons point to the words kept here, so it must not be copied. */
typedef struct {
    int count;
    int counts[GROUPS];
    Entry all[MOST_ENTRIES];
    Phrase language, rules, brief_rules;
} Entries;

void home_list_entries(Entries *entries, const View *view, const Context *context);

/* What a touch on the board does. */
Action home_board_action(const Context *context);

#endif
