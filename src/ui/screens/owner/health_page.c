/* Whether all is well, and what to do if it is not. */
#include "checkers/checkers.h"
#include "ui/screens/owner/page.h"
#include "ui/words/clock.h"

typedef struct {
    const char *id;
    bool is_problem;
    Phrase words;
} Finding;

typedef struct {
    const Venue *venue;
} HealthPage;

static Finding finding(const char *id, bool is_problem, const char *words)
{
    return (Finding){id, is_problem, phrase_with("{}", words)};
}

static Finding check_touch(const View *view, const Venue *venue)
{
    bool is_missing = venue->health.lacks_touch_panel;
    return finding("health-touch", is_missing,
                   is_missing ? tr(view, "No touch panel is found. Check its USB cable.")
                              : tr(view, "The touch panel is connected."));
}

static Finding check_saving(const View *view, const Venue *venue)
{
    static const char *const words[] = {
        [SAVING_WORKS] = TRANSLATABLE("Games and settings are being saved."),
        [SAVING_DISK_FULL] =
            TRANSLATABLE("Nothing is saved: the disk is full. Tell whoever set up the table."),
        [SAVING_FAILS] = TRANSLATABLE("Nothing is saved. Switch the table off and on. If that does "
                                      "not help, tell whoever set it up.")};
    SavingState saving = venue->health.saving;
    return finding("health-saving", saving != SAVING_WORKS, tr(view, words[saving]));
}

/* Only the owner can tell that a clock is right, so it is shown. */
static Finding check_clock(const View *view, const Venue *venue)
{
    if (venue->machine.clock != CLOCK_TRUSTED)
        return (Finding){"health-clock", true,
                         phrase_with(tr(view, "{} Set the clock under Opening hours."),
                                     words_clock_doubt(view->language, venue->machine.clock))};
    Phrase time = words_moment(view->language, venue->local_seconds);
    return (Finding){"health-clock", false, phrase_with(tr(view, "The clock says {}."), time.text)};
}

static Finding check_sound(const View *view, const Venue *venue)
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

static Finding check_settings(const View *view, const Venue *venue)
{
    const Club *club = &venue->club;
    if (venue->health.settings_have_faults)
        return finding("health-settings", true,
                       tr(view, "A setting could not be used. Tell whoever set up the table."));
    if (venue->settings.pdn_file[0] && !club->game_count && !club->problem_count)
        return finding("health-settings", true,
                       tr(view, "The club’s games could not be read. Load them from a stick."));
    return finding("health-settings", false, tr(view, "The settings are in order."));
}

static Finding (*const CHECKS[])(const View *view, const Venue *venue) = {
    check_touch, check_saving, check_clock, check_sound, check_settings};
enum { CHECK_COUNT = sizeof CHECKS / sizeof *CHECKS };

static void draw_finding(const View *view, Rect row, const Finding *found)
{
    const Palette *palette = view->palette;
    if (found->is_problem)
        canvas_outline(&view->canvas, row, px(view, CORNER_RADIUS), px(view, 0.4F),
                       palette->accent);
    draw_icon(view, rect_centre(rect_cut_left(&row, px(view, 11), 0)), px(view, 5.5F),
              found->is_problem ? ICON_WARNING : ICON_TICK,
              found->is_problem ? palette->accent : palette->success);
    rect_cut_right(&row, px(view, GAP), 0);
    draw_label(view, found->id, rect_inset(row, 0, px(view, 0.6F)),
               text_style(view, 3.6F, found->is_problem ? WEIGHT_BOLD : WEIGHT_REGULAR,
                          palette->text, ALIGN_LEFT),
               found->words.text);
}

static void draw(const View *view, const void *state)
{
    const Venue *venue = ((const HealthPage *)state)->venue;
    int gap = px(view, 1);
    Rect room = owner_page_begin(view, tr(view, "Is all well?"));
    room = rect_around(rect_centre(room), min_int(room.width, px(view, 130)), room.height);
    draw_label(view, "version", rect_cut_bottom(&room, px(view, 5), gap),
               text_style(view, 2.8F, WEIGHT_REGULAR, view->palette->quiet_text, ALIGN_CENTRE),
               phrase_with(tr(view, "Version {}"), CHECKERS_VERSION).text);
    int height = min_int(room.height / CHECK_COUNT - gap, px(view, 17));
    for (int i = 0; i < CHECK_COUNT; i++) {
        Finding found = CHECKS[i](view, venue);
        draw_finding(view, rect_cut_top(&room, height, gap), &found);
    }
    view_changes_at(view, view->now + (60 - venue->local_seconds % 60) * 1000);
}

static Phrase describe(const View *view, const Venue *venue)
{
    for (int i = 0; i < CHECK_COUNT; i++)
        if (CHECKS[i](view, venue).is_problem)
            return phrase_with("{}", tr(view, "Needs attention"));
    return (Phrase){""};
}

static bool open_health(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    (void)now;
    ((HealthPage *)state)->venue = &context->venue;
    return true;
}

const OwnerPage HEALTH_PAGE = {
    GROUP_NONE,
    "owner-health",
    TRANSLATABLE("Is all well?"),
    ICON_PULSE,
    .describe = describe,
    .screen = {.state_size = sizeof(HealthPage), .open = open_health, .draw = draw}};
