/* The owner's menus: the groups, and in each a tile for every setting and page. A setting's dialog
 * has the number of its row in SETTINGS, counted from 1. */
#include "ui/screens/owner/owner.h"

#include "settings/setting_values.h"

#include <string.h>

/* This tile has no page of its own: it leads to the first-start guide. */
static bool open_guide(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)state;
    (void)opening;
    (void)now;
    requests_open_screen(&context->requests, SCREEN_GUIDE);
    return false;
}

const OwnerPage GUIDE_PAGE = {GROUP_SCREEN, "owner-guide",        TRANSLATABLE("First-start guide"),
                              ICON_FLAG,    .locked_by = "guide", .screen = {.open = open_guide}};

#define PAGE_ROW(NAME) &NAME##_PAGE,
const OwnerPage *const OWNER_PAGES[] = {PAGE_LIST(PAGE_ROW)};
const int OWNER_PAGE_COUNT = sizeof OWNER_PAGES / sizeof(const OwnerPage *);

static const struct {
    const char *id, *name;
    Icon icon;
} GROUPS[SETTING_GROUPS] = {
    [GROUP_NONE] = {.name = TRANSLATABLE("Owner’s screen")},
    [GROUP_TABLE] = {"group-table", TRANSLATABLE("Name, language, notices"), ICON_HOME},
    [GROUP_HOURS] = {"group-hours", TRANSLATABLE("Opening hours"), ICON_CLOCK},
    [GROUP_GAMES] = {"group-games", TRANSLATABLE("Rules and opponents"), ICON_BOARD},
    [GROUP_LEARNING] = {"group-learning", TRANSLATABLE("Learn"), ICON_BOOK},
    [GROUP_WAITING] = {"group-waiting", TRANSLATABLE("Between visitors"), ICON_PAUSE},
    [GROUP_SCREEN] = {"group-screen", TRANSLATABLE("Screen and touch"), ICON_MONITOR},
    [GROUP_SOUND] = {"group-sound", TRANSLATABLE("Sound"), ICON_SPEAKER},
};

typedef struct {
    int count;
    struct {
        Button button;
        Phrase detail;
        bool is_locked;
    } tiles[OWNER_MAX_TILES];
} Menu;

static void add(Menu *menu, Button button, Phrase detail, bool is_locked)
{
    if (menu->count == OWNER_MAX_TILES) /* a test looks for every tile */
        return;
    menu->tiles[menu->count].button = button;
    menu->tiles[menu->count].detail = detail;
    menu->tiles[menu->count++].is_locked = is_locked;
}

static bool suits_machine(const Setting *setting, const Venue *venue)
{
    return setting->kind != &VALUE_BRIGHTNESS || venue->machine.has_backlight;
}

static void add_setting(Menu *menu, const View *view, int row)
{
    const Setting *setting = &SETTINGS[row];
    Action action = setting->tile.editor == EDITOR_KEYBOARD ? (Action){ACTION_KEY_OPEN, row}
                                                            : (Action){ACTION_OPEN_DIALOG, row + 1};
    add(menu, (Button){setting->tile.id, tr(view, setting->tile.label), .action = action},
        describe_setting(view, view->settings, setting),
        setting_is_locked(view->settings, setting));
}

static bool owner_page_obeys_lock(const OwnerPage *page, const Setting *setting)
{
    for (const char *name = page->locked_by; name && *name; name += strspn(name, " ")) {
        size_t length = strcspn(name, " ");
        if (length == strlen(setting->name) && strncmp(name, setting->name, length) == 0)
            return true;
        name += length;
    }
    return false;
}

/* A tile on the first menu is never shut: the PIN's page says for itself that it is locked. */
static bool page_is_locked(const OwnerPage *page, const Settings *settings)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (owner_page_obeys_lock(page, setting) && !setting_is_locked(settings, setting))
            return false;
    return page->locked_by && page->group;
}

static void add_page(Menu *menu, const View *view, const Venue *venue, int index)
{
    const OwnerPage *page = OWNER_PAGES[index];
    if (!page->is_offered || page->is_offered(venue))
        add(menu,
            (Button){page->id, tr(view, page->label), page->icon,
                     .action = {ACTION_OWNER_PAGE, index}},
            page->describe ? page->describe(view, venue) : (Phrase){""},
            page_is_locked(page, view->settings));
}

/* Whether a tile leads to a page that is urgent. */
static bool leads_to_urgent_page(Action action, const Venue *venue)
{
    for (int index = 0; index < OWNER_PAGE_COUNT; index++) {
        const OwnerPage *page = OWNER_PAGES[index];
        bool leads = action.kind == ACTION_OWNER_PAGE
                         ? action.value == index
                         : action.kind == ACTION_OWNER_GROUP && action.value == (int)page->group;
        if (leads && page->is_urgent && page->is_urgent(venue))
            return true;
    }
    return false;
}

static void add_menu(Box *column, const View *view, const Menu *menu, const Venue *venue)
{
    Button buttons[OWNER_MAX_TILES];
    bool has_lock = false;
    for (int i = 0; i < menu->count; i++) {
        bool is_locked = menu->tiles[i].is_locked;
        buttons[i] = menu->tiles[i].button;
        buttons[i].detail = menu->tiles[i].detail.text[0] ? menu->tiles[i].detail.text : NULL;
        buttons[i].action.kind = is_locked ? ACTION_NONE : buttons[i].action.kind;
        buttons[i].corner = is_locked                                        ? CORNER_LOCK
                            : leads_to_urgent_page(buttons[i].action, venue) ? CORNER_WARNING
                                                                             : CORNER_NONE;
        has_lock |= is_locked;
    }
    if (has_lock)
        owner_explain(column, tr(view, "Whoever set up the table has locked some of these."));
    owner_add_tiles(column, view, buttons, menu->count, 0);
}

/* No group's name leads to Wi-Fi, which only the image has. */
static Phrase describe_group(const View *view, const Venue *venue, SettingGroup group)
{
    bool has_wifi = group == WIFI_PAGE.group && WIFI_PAGE.is_offered(venue);
    return phrase_with("{}", has_wifi ? tr(view, WIFI_PAGE.label) : "");
}

void tiles_draw(const View *view, const Venue *venue, SettingGroup group)
{
    Menu menu = {0};
    for (int other = GROUP_NONE + 1; other < SETTING_GROUPS && !group; other++)
        add(&menu,
            (Button){GROUPS[other].id, tr(view, GROUPS[other].name), GROUPS[other].icon,
                     .action = {ACTION_OWNER_GROUP, other}},
            describe_group(view, venue, (SettingGroup)other), false);
    for (int row = 0; row < SETTING_COUNT && group; row++)
        if (SETTINGS[row].tile.group == group && suits_machine(&SETTINGS[row], venue))
            add_setting(&menu, view, row);
    for (int index = 0; index < OWNER_PAGE_COUNT; index++)
        if (OWNER_PAGES[index]->group == group)
            add_page(&menu, view, venue, index);
    Action back = {group ? ACTION_OWNER_BACK : ACTION_NONE, 0};
    Layout layout;
    add_menu(owner_step_begin(&layout, view, tr(view, GROUPS[group].name), back,
                              open_screen(SCREEN_HOME, 0)),
             view, &menu, venue);
    page_draw(&layout);
}
