/* A page of the owner's screen: a tile, and the screen that it opens. */
#ifndef UI_SCREENS_OWNER_PAGE_H
#define UI_SCREENS_OWNER_PAGE_H

#include "ui/screens/owner/page_list.h"
#include "ui/state/screen.h"
#include "ui/widgets/button.h"

/* It leaves the page, once the page has seen it. Pages number their own from ACTION_OWN. */
enum { ACTION_OWNER_BACK = ACTION_OPEN_SCREEN - 1 };

typedef struct {
    SettingGroup group; /* GROUP_NONE for a tile among the groups' own */
    const char *id, *label;
    Icon icon;
    /* The rest may be NULL. */
    const char *settings; /* the names of those that it changes, with spaces between */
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

/* Draws the title between Back and Done, and returns the room under them. */
Rect owner_page_begin(const View *view, const char *title);

/* The same for a page that carries out Done itself. */
Rect owner_form_begin(const View *view, const char *title, Action done);

/* The same for a step within a page. With no action there is no Back. */
Rect owner_step_begin(const View *view, const char *title, Action back);

/* The same with no Done, which would be taken for a yes. */
Rect owner_question_begin(const View *view, const char *title, Action back);

/* All of the screen but its margins. */
Rect owner_room(const View *view);

bool owner_page_changes(const OwnerPage *page, const Setting *setting);

#endif
