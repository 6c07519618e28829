/* Whether all is well, and what to do if it is not. */
#include "ui/screens/owner/owner.h"

#include "checkers/checkers.h"
#include "records/model/exports.h"
#include "ui/words/clock.h"
#include "ui/words/games.h"
#include "ui/words/panel.h"
#include "ui/words/updates.h"

enum { ACTION_CLEAR_WARNINGS = ACTION_OWN, ACTION_SCROLL /* the first finding to show */ };
enum { MAX_ROWS = 6 };         /* but for problems */
static const float WIDE = 120; /* in units */

typedef struct {
    const char *id;
    bool is_problem;
    Phrase words;
    Icon icon; /* for what is no problem, and yet deserves no tick */
} HealthCheck;

typedef struct {
    Context *context;
    int first;
} HealthPage;

static HealthCheck finding(const char *id, bool is_problem, const char *words)
{
    return (HealthCheck){id, is_problem, phrase_with("{}", words), ICON_NONE};
}

static HealthCheck check_touch(const View *view, const Venue *venue)
{
    PanelState state = venue->health.panel;
    RecordsFinding flicker = words_flicker(view->language, &venue->records);
    return state == PANEL_WORKS && flicker.is_problem
               ? finding("health-touch", true, flicker.words.text)
               : finding("health-touch", state != PANEL_WORKS, words_panel(view->language, state));
}

static HealthCheck of_records(const char *id, RecordsFinding found)
{
    return (HealthCheck){id, found.is_problem, found.words, ICON_NONE};
}

static HealthCheck check_saving(const View *view, const Venue *venue)
{
    return of_records("health-saving", words_saving(view->language, &venue->records));
}

static HealthCheck check_damage(const View *view, const Venue *venue)
{
    return of_records("health-damage", words_damage(view->language, &venue->records));
}

static HealthCheck check_pins(const View *view, const Venue *venue)
{
    RecordsFinding found = words_wrong_pins(view->language, &venue->records);
    return (HealthCheck){"health-pin", found.is_problem, found.words, ICON_LOCK};
}

static HealthCheck check_backup(const View *view, const Venue *venue)
{
    RecordsFinding found = words_last_backup(view->language, &venue->records, venue->local_seconds);
    bool is_fresh = !found.is_problem && venue->records.facts[FACT_BACKUP_AT];
    /* None can be saved without the helper. */
    return (HealthCheck){"health-backup", found.is_problem && venue->machine.has_helper,
                         found.words, is_fresh ? ICON_NONE : ICON_STICK};
}

/* Only the owner can tell that a clock is right, so it is shown. */
static HealthCheck check_clock(const View *view, const Venue *venue)
{
    if (venue->machine.clock != CLOCK_TRUSTED)
        return (HealthCheck){"health-clock", true,
                             phrase_with(tr(view, "{} Set the clock under Opening hours."),
                                         words_clock_doubt(view->language, venue->machine.clock)),
                             ICON_NONE};
    Phrase time = words_moment(view->language, venue->local_seconds);
    return (HealthCheck){"health-clock", false,
                         phrase_with(tr(view, "The clock says {}."), time.text), ICON_NONE};
}

static HealthCheck check_sound(const View *view, const Venue *venue)
{
    static const char *const words[] = {
        [SPEAKER_UNTRIED] = TRANSLATABLE("Sound is on."),
        [SPEAKER_WORKS] = TRANSLATABLE("Sound is on."),
        [SPEAKER_FELL_BACK] = TRANSLATABLE(
            "The chosen speaker does not work, so another plays. Choose one under Sound."),
        [SPEAKER_FAILED] = TRANSLATABLE("No sound comes out. Choose a speaker under Sound.")};
    SpeakerState state = venue->health.speaker;
    bool speech = venue->settings.speech;
    if (speech && venue->health.lacks_voice)
        return finding("health-sound", true,
                       tr(view, "Speech needs espeak-ng. Tell whoever set up the table."));
    if (!venue->settings.sound && !(speech && state >= SPEAKER_FELL_BACK))
        return finding("health-sound", false, tr(view, "Sound is off."));
    return finding("health-sound", state == SPEAKER_FELL_BACK || state == SPEAKER_FAILED,
                   tr(view, words[state]));
}

static HealthCheck check_settings(const View *view, const Venue *venue)
{
    const Club *club = &venue->club;
    if (venue->health.settings_have_faults)
        return finding("health-settings", true,
                       tr(view, "A setting could not be used. Tell whoever set up the table."));
    if (venue->settings.pdn_file[0] && !club->all_games && !club->all_problems)
        return finding("health-settings", true,
                       tr(view, "The club’s games could not be read. Load them from a stick."));
    return finding("health-settings", false, tr(view, "The settings are in order."));
}

static HealthCheck check_network(const View *view, const Venue *venue)
{
    const char *words =
        venue->health.settings_url_fails
            ? tr(view, "The settings from the network could not be used. Nothing has changed.")
        : venue->health.status_url_fails
            ? tr(view, "The table could not send its report. Check the network.")
            : "";
    return finding("health-network", *words, words);
}

static HealthCheck check_update(const View *view, const Venue *venue)
{
    return of_records("health-update", words_last_update(view->language, &venue->health));
}

static HealthCheck check_offer(const View *view, const Venue *venue)
{
    RecordsFinding found = words_offered_update(view->language, &venue->health);
    return (HealthCheck){"health-offer", found.is_problem, found.words, ICON_UPDATE};
}

static HealthCheck (*const CHECKS[])(const View *view, const Venue *venue) = {
    check_update, check_offer, check_damage, check_saving,   check_pins,   check_backup,
    check_clock,  check_touch, check_sound,  check_settings, check_network};
enum { CHECK_COUNT = sizeof CHECKS / sizeof *CHECKS };

static void add_finding(Box *column, const View *view, const HealthCheck *found)
{
    const Palette *palette = view->palette;
    Icon icon = found->is_problem ? ICON_WARNING : found->icon ? found->icon : ICON_TICK;
    Colour ink = found->is_problem ? palette->warning
                 : found->icon     ? palette->quiet_text
                                   : palette->success;
    add_signed_text(column, found->id, found->words.text,
                    found->is_problem ? WEIGHT_BOLD : WEIGHT_REGULAR, icon, ink)
        ->style = (BoxStyle){.padding = 1.1F,
                             .best = 10,
                             .widest = 150,
                             .fill = found->is_problem ? palette->panel : COLOUR_NONE};
}

/* Problems come first. The checks that passed follow, up to `most` rows in all. */
static int list_findings(const View *view, const Venue *venue, HealthCheck found[CHECK_COUNT],
                         int most)
{
    int count = 0;
    for (int wants_problems = 1; wants_problems >= 0; wants_problems--) {
        for (int i = 0; i < CHECK_COUNT && (wants_problems || count < most); i++) {
            HealthCheck one = CHECKS[i](view, venue);
            if (one.words.text[0] && one.is_problem == wants_problems)
                found[count++] = one;
        }
    }
    return count;
}

/* `more` is the way to the other problems, if they do not all fit. */
static void add_footer(Box *column, const View *view, const Venue *venue, Action more)
{
    const int64_t *facts = venue->records.facts;
    bool has_warnings = facts[FACT_DAMAGE_AT] || facts[FACT_WRONG_PINS] ||
                        facts[FACT_SAVE_FAILED_AT] || facts[FACT_FLICKER_AT] ||
                        venue->health.update.stage == UPDATE_UNDONE;
    Phrase words = phrase_with(tr(view, "Version {}"),
                               health_is_of_image(&venue->health)
                                   ? words_system_version(view->language, venue->health.system).text
                                   : CHECKERS_VERSION);
    words_add_part(&words,
                   phrase_with(tr(view, "Table {}"), table_code(facts[FACT_TABLE_ID]).text).text);
    Box *row = add_row(column, (BoxStyle){.widest = 150});
    add_text(row, "version", words.text,
             (Words){TYPE_SMALL, .colour = view->palette->quiet_text,
                     .is_left = has_warnings || more.kind});
    if (more.kind)
        add_button(row,
                   &(Button){"more", tr(view, "More"), ICON_NEXT, more, .look = BUTTON_PRIMARY});
    if (has_warnings)
        add_button(row, &(Button){"clear-warnings", tr(view, "Clear the warnings"), ICON_TICK,
                                  .action = {ACTION_CLEAR_WARNINGS, 0}});
}

static void draw(const View *view, const void *state)
{
    const HealthPage *page = state;
    const Venue *venue = &page->context->venue;
    Rect room = page_body(view);
    HealthCheck found[CHECK_COUNT];
    int problems = list_findings(view, venue, found, 0);
    int rows = count_that_fit(view, room.height - view->stage->button,
                              room.width < px(view, WIDE) ? 22 : 15, 0);
    int first = problems > rows && page->first < problems ? page->first : 0;
    int end = min_int(first + rows, problems);
    Action more = {ACTION_SCROLL, end < problems ? end : 0};
    if (problems <= rows) {
        end = list_findings(view, venue, found,
                            problems ? min_int(2 * rows - problems, MAX_ROWS) : MAX_ROWS);
        more.kind = ACTION_NONE;
    }
    Layout layout;
    Box *column = owner_page_begin(&layout, view, tr(view, "Is all well?"));
    Box *list = add_column(column, (BoxStyle){.gap = 1, .grows = true, .justify = JUSTIFY_TOP});
    for (int i = first; i < end; i++)
        add_finding(list, view, &found[i]);
    add_footer(column, view, venue, more);
    page_draw(&layout);
    view_changes_at(view, view->now + (60 - venue->local_seconds % 60) * 1000);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    HealthPage *page = state;
    page->first = action.kind == ACTION_SCROLL ? action.value : 0;
    if (action.kind != ACTION_CLEAR_WARNINGS)
        return;
    venue_clear_warnings(&page->context->venue);
    if (page->context->venue.health.update.stage == UPDATE_UNDONE)
        requests_start_job(&page->context->requests,
                           (JobRequest){.kind = JOB_UPDATE, .numbers = {UPDATE_DISMISS}});
}

static Phrase describe(const View *view, const Venue *venue)
{
    for (int i = 0; i < CHECK_COUNT; i++)
        if (CHECKS[i](view, venue).is_problem)
            return phrase_with("{}", tr(view, "Needs attention"));
    return (Phrase){""};
}

const OwnerPage HEALTH_PAGE = {
    GROUP_NONE,
    "owner-health",
    TRANSLATABLE("Is all well?"),
    ICON_PULSE,
    .describe = describe,
    .screen = {
        .state_size = sizeof(HealthPage), .open = owner_page_open, .act = act, .draw = draw}};
