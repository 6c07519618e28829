/* Choosing the Wi-Fi network. Its password goes to the helper, and is kept nowhere in the game. */
#include "ui/screens/owner/owner.h"

#include "ui/words/games.h"

#include <string.h>

enum { ACTION_PICK = ACTION_OWN /* which network */, ACTION_LOOK_AGAIN, ACTION_FORGET };

enum { TITLE_LETTERS = 12 };

typedef struct {
    Context *context;
    uint32_t request; /* 0 once it is answered */
    WifiVerb asked;
    Wifi wifi;
    const char *trouble; /* with the last request, in English; or NULL */
    int list_page;
    Network picked;
    bool is_typing;
    Keyboard keyboard;
} WifiPage;

static void ask(WifiPage *page, WifiVerb verb, const char *lines)
{
    page->asked = verb;
    page->trouble = NULL;
    page->request = requests_start_job_with(&page->context->requests,
                                            (JobRequest){.kind = JOB_WIFI, .numbers = {verb}},
                                            lines, lines ? strlen(lines) : 0);
}

static bool open_wifi(void *state, Context *context, ScreenOpening opening, Millis now)
{
    owner_page_open(state, context, opening, now);
    ask(state, WIFI_LIST, NULL);
    return true;
}

static void join(WifiPage *page)
{
    char lines[NETWORK_NAME_SIZE + SETTING_SIZE + 2];
    snprintf(lines, sizeof lines, "%s\n%s\n", page->picked.name, page->keyboard.typed.text);
    ask(page, WIFI_JOIN, lines);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    WifiPage *page = state;
    if (action.kind == ACTION_LIST_PAGE) {
        page->list_page = action.value;
    } else if (action.kind == ACTION_LOOK_AGAIN || action.kind == ACTION_FORGET) {
        ask(page, action.kind == ACTION_FORGET ? WIFI_FORGET : WIFI_LIST, NULL);
    } else if (action.kind == ACTION_PICK) {
        if (strcmp(page->picked.name, page->wifi.heard[action.value].name) != 0)
            page->keyboard = keyboard_open_for_password(WIFI_PASSWORD_LETTERS);
        page->picked = page->wifi.heard[action.value];
        page->is_typing = page->picked.has_password;
        if (!page->is_typing)
            join(page);
    } else if (action.kind == ACTION_KEY_DONE || action.kind == ACTION_KEY_CANCEL) {
        page->is_typing = page->keyboard.shows_last = false;
        if (action.kind == ACTION_KEY_DONE)
            join(page);
    } else if (page->is_typing) {
        keyboard_act(&page->keyboard, &LANGUAGE_ENGLISH, action);
    }
}

/* A password that was refused stays for the owner to correct. */
static void on_job_reply(void *state, JobReply *reply, Millis now)
{
    (void)now;
    WifiPage *page = state;
    if (reply->id != page->request)
        return;
    page->request = 0;
    Wifi answer = wifi_parse(reply->data ? reply->data : "");
    if (reply->result != RESULT_DONE) {
        page->trouble = TRANSLATABLE("That did not work. Try again.");
    } else if (answer.state == WIFI_REFUSED) {
        page->trouble = TRANSLATABLE("The password was not accepted.");
    } else if (answer.state == WIFI_ABSENT) {
        page->trouble = TRANSLATABLE("That network does not answer.");
    } else if (page->asked == WIFI_LIST) {
        page->wifi = answer;
    } else {
        page->wifi.state = answer.state;
        page->wifi.chosen = answer.chosen;
        page->picked = (Network){"", false};
        page->keyboard = (Keyboard){0};
    }
}

/* The owner may have gone to look for the password. */
static void status(const void *state, ScreenStatus *status)
{
    const WifiPage *page = state;
    if (page->is_typing || page->request)
        status->activity = ACTIVITY_GAME;
}

static Phrase advice(const View *view, const WifiPage *page)
{
    const Wifi *wifi = &page->wifi;
    const char *words = page->request       ? TRANSLATABLE("One moment…")
                        : page->trouble     ? page->trouble
                        : wifi->lacks_radio ? TRANSLATABLE("This machine has no Wi-Fi adapter.")
                        : wifi->state == WIFI_JOINED ? TRANSLATABLE("Connected to {}.")
                        : wifi->state == WIFI_LOST   ? TRANSLATABLE("{} cannot be reached.")
                        : wifi->count ? TRANSLATABLE("Wi-Fi is off. Choose a network.")
                                      : TRANSLATABLE("No network is found.");
    return phrase_with(tr(view, words), wifi->chosen.name);
}

static void add_choices(Box *column, const View *view, const WifiPage *page)
{
    const Wifi *wifi = &page->wifi;
    Button buttons[MAX_NETWORKS + 2];
    int count = 0;
    if (wifi->state != WIFI_OFF)
        buttons[count++] = (Button){"wifi-forget", tr(view, "Switch Wi-Fi off"), ICON_CROSS,
                                    .action = {ACTION_FORGET, 0}};
    for (int i = 0; i < wifi->count; i++)
        buttons[count++] = (Button){"network",
                                    wifi->heard[i].name,
                                    wifi->heard[i].has_password ? ICON_LOCK : ICON_WIFI,
                                    {ACTION_PICK, i},
                                    chosen_if(strcmp(wifi->heard[i].name, wifi->chosen.name) == 0),
                                    .is_owners = true};
    buttons[count++] = (Button){"wifi-again", tr(view, "Search again"), ICON_AGAIN,
                                .action = {ACTION_LOOK_AGAIN, 0}};
    owner_add_tiles(column, view, buttons, count, page->list_page);
}

static void draw(const View *view, const void *state)
{
    const WifiPage *page = state;
    if (page->is_typing) {
        keyboard_draw(view, words_shortened(page->picked.name, TITLE_LETTERS).text,
                      &page->keyboard);
        return;
    }
    Layout layout;
    Box *column = owner_page_begin(&layout, view, tr(view, "Wi-Fi"));
    owner_explain(column, advice(view, page).text);
    if (!page->request)
        add_choices(column, view, page);
    page_draw(&layout);
}

static bool is_offered(const Venue *venue)
{
    return health_is_of_image(&venue->health) && venue->settings.pin[0];
}

const OwnerPage WIFI_PAGE = {GROUP_TABLE,
                             "owner-wifi",
                             TRANSLATABLE("Wi-Fi"),
                             ICON_WIFI,
                             .is_offered = is_offered,
                             .screen = {.state_size = sizeof(WifiPage),
                                        .open = open_wifi,
                                        .act = act,
                                        .on_job_reply = on_job_reply,
                                        .status = status,
                                        .draw = draw}};
