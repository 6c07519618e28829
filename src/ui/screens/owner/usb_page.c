/* The USB stick's menu, and the two of its tasks that also have a tile in a group. */
#include "ui/screens/owner/owner.h"

#include "ui/stick/stick.h"
#include "ui/widgets/layout.h"

enum { ACTION_BEGIN_TASK = ACTION_OWN };

static const struct {
    const char *id, *detail;
} TILES[TASKS] = {
    [TASK_SAVE_BACKUP] = {"stick-save", TRANSLATABLE("All that this table holds")},
    [TASK_RESTORE] = {"stick-restore", TRANSLATABLE("Settings, counts and games")},
    [TASK_SAVE_SETUP] = {"stick-save-setup", TRANSLATABLE("For another table")},
    [TASK_LOAD_SETUP] = {"stick-load-setup", TRANSLATABLE("From another table")},
    [TASK_LOGO] = {"stick-logo", TRANSLATABLE("From a PNG or JPEG picture")},
    [TASK_CLUB] = {"stick-club", TRANSLATABLE("From a PDN file")},
    [TASK_COUNTS] = {"stick-counts", TRANSLATABLE("For a spreadsheet")},
    [TASK_REPORT] = {"stick-report", TRANSLATABLE("One page to print")},
    [TASK_GAMES] = {"stick-games", TRANSLATABLE("As a PDN file")},
    [TASK_STUDIES] = {"stick-studies", TRANSLATABLE("As a PDN file")},
    [TASK_UNDO] = {"stick-undo", TRANSLATABLE("The last backup or set-up")},
    [TASK_UPDATE] = {"stick-update", TRANSLATABLE("To a newer version")},
};

static bool open_logo(void *state, Context *context, ScreenOpening opening, Millis now)
{
    task_begin(state, context, TASK_LOGO);
    return owner_page_open(state, context, opening, now);
}

static bool open_club(void *state, Context *context, ScreenOpening opening, Millis now)
{
    task_begin(state, context, TASK_CLUB);
    return owner_page_open(state, context, opening, now);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    StickTask *task = state;
    if (action.kind == ACTION_BEGIN_TASK)
        task_begin(task, task->context, (TaskKind)action.value);
    else
        task_act(task, action, seat, now);
}

static bool is_over(const void *state)
{
    return ((const StickTask *)state)->step == STEP_NONE;
}

static bool is_offered(const Venue *venue, TaskKind kind)
{
    const int64_t *facts = venue->records.facts;
    if (kind == TASK_UPDATE)
        return health_is_of_image(&venue->health);
    if (kind == TASK_STUDIES)
        return facts[FACT_STUDIES];
    return kind == TASK_GAMES ? facts[FACT_GAMES_KEPT] != 0
                              : kind != TASK_UNDO || facts[FACT_RESTORED_AT];
}

static void add_menu(Box *column, const View *view, const Venue *venue)
{
    Button buttons[TASKS];
    int count = 0;
    for (TaskKind kind = 0; kind < TASKS; kind++) {
        bool is_locked = task_is_locked(venue, kind);
        if (TILES[kind].id && is_offered(venue, kind))
            buttons[count++] = (Button){TILES[kind].id,
                                        task_title(view->language, kind),
                                        task_icon(kind),
                                        {is_locked ? ACTION_NONE : ACTION_BEGIN_TASK, (int)kind},
                                        .detail = tr(view, TILES[kind].detail),
                                        .corner = is_locked ? CORNER_LOCK : CORNER_NONE};
    }
    owner_add_tiles(column, view, buttons, count, 0);
}

/* It may have been removed since the owner signed in. */
static bool has_pin(const Venue *venue)
{
    return venue->settings.pin[0];
}

static void draw(const View *view, const void *state)
{
    const StickTask *task = state;
    const char *title = task->step == STEP_FILES && task->file_count ? tr(view, "Choose a file")
                        : task->step == STEP_COLLECTIONS ? tr(view, "Remove a collection")
                                                         : task_title(view->language, task->kind);
    bool asks = task->step == STEP_PREVIEW || task->step == STEP_WHOSE ||
                task->step == STEP_REMOVE || task->step == STEP_ALPHABET ||
                task->step == STEP_RULES;
    Action done =
        asks ? (Action){0} : open_screen(SCREEN_HOME, 0); /* it would be taken for a yes */
    Layout layout;
    if (task->step == STEP_NONE)
        add_menu(owner_page_begin(&layout, view, tr(view, "USB stick")), view,
                 &task->context->venue);
    else
        task_add(owner_step_begin(&layout, view, title, task_back(task), done), view, task);
    page_draw(&layout);
}

#define TASK_SCREEN(opener)                                                                        \
    {                                                                                              \
        .state_size = sizeof(StickTask), .open = (opener), .close = task_close, .act = act,        \
        .on_job_reply = task_hear, .tick = update_follow, .status = task_status, .draw = draw      \
    }

const OwnerPage USB_PAGE = {
    GROUP_NONE, "owner-usb",           TRANSLATABLE("USB stick"),
    ICON_STICK, .is_offered = has_pin, .screen = TASK_SCREEN(owner_page_open)};

const OwnerPage LOGO_PAGE = {GROUP_TABLE,          "owner-logo",
                             TRANSLATABLE("Logo"), ICON_PICTURE,
                             .locked_by = "venue", .is_offered = has_pin,
                             .is_done = is_over,   .screen = TASK_SCREEN(open_logo)};

const OwnerPage CLUB_PAGE = {GROUP_LEARNING,
                             "owner-club",
                             TRANSLATABLE("Club games"),
                             ICON_BOOK,
                             .locked_by = "pdn_file",
                             .is_offered = has_pin,
                             .is_done = is_over,
                             .screen = TASK_SCREEN(open_club)};
