/* What the files of the owner's screen share. A page is a tile, and the screen that it opens. */
#ifndef UI_SCREENS_OWNER_OWNER_H
#define UI_SCREENS_OWNER_OWNER_H

#include "records/model/counts.h"
#include "ui/editors/editors.h"
#include "ui/state/screen.h"
#include "ui/widgets/button.h"
#include "ui/widgets/page.h"

enum {
    ACTION_OWNER_PAGE = ACTION_OWN, /* a row of OWNER_PAGES */
    ACTION_OWNER_GROUP,             /* a SettingGroup */
    ACTION_KEY_OPEN,                /* a row of SETTINGS */
    /* These change the setting whose dialog is open. */
    ACTION_OWNER_CHOOSE, /* which of the tile's values */
    ACTION_OWNER_TOGGLE, /* a level or a rule set */
};

/* The pages, in the order of their tiles. Each NAME has a `const OwnerPage NAME_PAGE`. */
#define PAGE_LIST(ROW)                                                                             \
    ROW(NOTICES)                                                                                   \
    ROW(DATES)                                                                                     \
    ROW(SLEEP)                                                                                     \
    ROW(SPEAKER)                                                                                   \
    ROW(CLOCK)                                                                                     \
    ROW(TOUCH)                                                                                     \
    ROW(CALIBRATION)                                                                               \
    ROW(GUIDE)                                                                                     \
    ROW(LOGO)                                                                                      \
    ROW(WIFI)                                                                                      \
    ROW(CLUB)                                                                                      \
    ROW(ORGANISER_PIN)                                                                             \
    ROW(ARCHIVE)                                                                                   \
    ROW(STUDIES)                                                                                   \
    ROW(BADGES)                                                                                    \
    ROW(COUNTS)                                                                                    \
    ROW(USB)                                                                                       \
    ROW(HEALTH)                                                                                    \
    ROW(PIN)                                                                                       \
    ROW(CLEANING)

/* Leaves the page, once the page has seen it. Pages number their own actions from ACTION_OWN. */
enum { ACTION_OWNER_BACK = ACTION_OPEN_SCREEN - 1 };

typedef struct {
    SettingGroup group; /* GROUP_NONE for a tile among the groups' own */
    const char *id, *label;
    Icon icon;
    /* The rest may be NULL. */
    const char *locked_by; /* settings, with spaces between; it is shut when all are locked */
    Phrase (*describe)(const View *view, const Venue *venue); /* shown on the tile */
    bool (*is_offered)(const Venue *venue);
    bool (*is_urgent)(const Venue *venue); /* it is marked, and opens right after the PIN */
    bool (*is_done)(const void *state);    /* true leaves the page */
    /* Only `draw` is needed. The state starts zeroed each time, and is freed after `close`. */
    Screen screen;
} OwnerPage;

#define PAGE_DECLARATION(NAME) extern const OwnerPage NAME##_PAGE;
PAGE_LIST(PAGE_DECLARATION)
#undef PAGE_DECLARATION

/* page.c */

/* The `open` of a page whose state begins with a `Context *`, and needs nothing else set. */
bool owner_page_open(void *state, Context *context, ScreenOpening opening, Millis now);

/* A page with its title between Back and Done. See page_begin. */
Box *owner_page_begin(Layout *layout, const View *view, const char *title);

/* The same with other actions. Where there is none, there is no button. */
Box *owner_step_begin(Layout *layout, const View *view, const char *title, Action back,
                      Action done);

enum { OWNER_MAX_TILES = 12 }; /* that the smallest panel holds */

enum {
    ACTION_LIST_PAGE = ACTION_OWN + 20
}; /* which page of a list; above the page's own actions */

void owner_explain(Box *column, const char *text);

/* If they do not all fit, they are shown a page at a time, with a button for the next. */
void owner_add_tiles(Box *column, const View *view, const Button *buttons, int count,
                     int list_page);

/* A dialog that names the thing. */
void owner_ask_to_delete(const View *view, const char *what, Action delete);

/* describe.c */

Phrase describe_setting(const View *view, const Settings *settings, const Setting *setting);

/* values.c */

void values_draw(const View *view, const Setting *setting);
void values_choose(Venue *venue, const Setting *setting, int choice);

void values_draw_switches(const View *view, const Setting *setting);
void values_toggle(Venue *venue, const Setting *setting, int which);

/* tiles.c */

extern const OwnerPage *const OWNER_PAGES[];
extern const int OWNER_PAGE_COUNT;

/* GROUP_NONE is the first menu. */
void tiles_draw(const View *view, const Venue *venue, SettingGroup group);

/* chart.c */

enum { CHART_MAX_COLUMNS = 14 };

typedef struct {
    Phrase heading; /* over the rows' names */
    int count;
    struct {
        char label[32];
        DayCount use;
    } columns[CHART_MAX_COLUMNS];
} Chart;

/* Whether a page has the width for so many columns. */
bool chart_fits(const View *view, int columns);

/* It must last until it is drawn. */
void chart_add(Box *column, const View *view, const Chart *chart);

#endif
