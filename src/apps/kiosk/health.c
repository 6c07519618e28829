#include "apps/kiosk/health.h"

#include "apps/kiosk/reload.h"
#include "apps/kiosk/table.h"
#include "platform/posix/clock.h"
#include "platform/posix/kernel_panels.h"
#include "platform/posix/local_socket.h"
#include "platform/posix/log.h"
#include "platform/sound/voice.h"
#include "ui/words/panel.h"
#include "ui/words/updates.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Path socket_in(const char *folder)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/health", folder);
    return path;
}

int health_listen(void)
{
    const char *folder = getenv("RUNTIME_DIRECTORY");
    return folder ? local_socket_listen(socket_in(folder).text) : -1;
}

bool health_ask(void)
{
    const char *folder = getenv("RUNTIME_DIRECTORY");
    return local_socket_ask(socket_in(folder ? folder : TABLE_RUNTIME).text, stdout);
}

static void report_unapplied(const Settings *fresh, const Settings *in_force, FILE *out)
{
    int count = 0;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting_equal(fresh, in_force, setting))
            continue;
        if (count++ == 0)
            fputs("problem\treload\tChanged settings are not yet in force. Run: sudo systemctl "
                  "reload checkers-kiosk\n",
                  out);
        fprintf(out, "detail\t\t%s\n", setting->name);
    }
}

/* A reload is tried on a copy, which stores nothing. */
static void report_settings(const Store *store, FILE *out)
{
    Store trial = *store;
    trial.is_read_only = true;
    char *faults = NULL;
    size_t length = 0;
    FILE *log = open_memstream(&faults, &length);
    log_divert(log);
    store_read_files(&trial);
    if (trial.stored_faults)
        log_note("a stored setting means nothing to this version");
    club_faults_log(store->in_force.pdn_file, store->club_faults);
    bool sound = store_faults(&trial) == 0 && !store->club_faults;
    log_divert(NULL);
    if (log)
        fclose(log);
    fputs(sound ? "ok\tsettings\tThe settings are in order.\n"
                : "problem\tsettings\tThe game finds a fault in its settings:\n",
          out);
    for (char *rest = faults; rest && *rest;)
        fprintf(out, "detail\t\t%s\n", strsep(&rest, "\n"));
    free(faults);
    const char *club = trial.in_force.pdn_file;
    if (!sound && *club && table_hides(club))
        fprintf(out, "detail\t\tpdn_file: %s\n", table_hides(club));
    report_unapplied(&trial.in_force, &store->in_force, out);
}

static void report_window(GameWindow *window, FILE *out)
{
    WindowFacts facts = window_facts(window);
    if (facts.mapped)
        fprintf(out, "ok\tpicture\tThe game %s, at %d by %d pixels.\n",
                facts.asleep ? "sleeps outside the opening hours" : "is showing", facts.width,
                facts.height);
    else
        fputs("problem\tpicture\tThe game's window is not on the screen.\n", out);
    PanelState panel = health_of_panel(window);
    fprintf(out, "%s\tgame-touch\t%s\n", panel == PANEL_WORKS ? "ok" : "problem",
            panel == PANEL_WORKS ? "The game can be played by touch."
                                 : words_panel(&LANGUAGE_ENGLISH, panel));
}

PanelState health_of_panel(const GameWindow *window)
{
    if (window_has_touch_panel(window))
        return PANEL_WORKS;
    return kernel_has_panel("/sys/class/input") ? PANEL_REFUSED : PANEL_MISSING;
}

/* checkers-kiosk-remote.service leaves a file for each of its tasks that last failed. */
static bool remote_fails(const char *task)
{
    const char *folder = getenv("CHECKERS_REMOTE");
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s.problem", folder ? folder : "", task);
    return folder && access(path.text, F_OK) == 0;
}

/* The image's scripts leave a line in each of a few files. It is empty if there is none. */
static SettingText image_says(const char *name)
{
    const char *folder = getenv("CHECKERS_IMAGE");
    SettingText line = {""};
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder ? folder : "", name);
    FILE *file = folder ? fopen(path.text, "re") : NULL;
    if (file && !fgets(line.text, sizeof line.text, file))
        line.text[0] = '\0';
    if (file)
        fclose(file);
    return line;
}

Health health_now(const Store *store, GameWindow *window, Speaker *speaker)
{
    return (Health){.panel = health_of_panel(window),
                    .lacks_voice = !voice_is_installed(),
                    .settings_have_faults = store_faults(store) > 0,
                    .settings_url_fails = remote_fails("settings-url"),
                    .status_url_fails = remote_fails("status-url"),
                    .speaker = speaker_state(speaker),
                    .system = system_version_parse(image_says("version").text),
                    .update = update_parse(image_says("update").text),
                    .offer = update_parse(image_says("offer").text)};
}

static void report_finding(const char *id, RecordsFinding finding, FILE *out)
{
    if (finding.words.text[0])
        fprintf(out, "%s\t%s\t%s\n", finding.is_problem ? "problem" : "ok", id, finding.words.text);
}

/* In the words of the owner's screen. */
static void report_records(const Store *store, FILE *out)
{
    RecordsStatus status = keeper_status(store->keeper);
    report_finding("saving", words_saving(&LANGUAGE_ENGLISH, &status), out);
    report_finding("damage", words_damage(&LANGUAGE_ENGLISH, &status), out);
    report_finding("wrong-pins", words_wrong_pins(&LANGUAGE_ENGLISH, &status), out);
    report_finding("flicker", words_flicker(&LANGUAGE_ENGLISH, &status), out);
    RecordsFinding backup = words_last_backup(&LANGUAGE_ENGLISH, &status, clock_local_seconds());
    backup.is_problem = false; /* whoever has a terminal may keep copies in another way */
    report_finding("backup", backup, out);
}

static void report_system(Health health, FILE *out)
{
    if (health_is_of_image(&health))
        fprintf(out, "ok\tsystem\tThe image's version is %s.\n",
                words_system_version(&LANGUAGE_ENGLISH, health.system).text);
    report_finding("update", words_last_update(&LANGUAGE_ENGLISH, &health), out);
    report_finding("update-url", words_offered_update(&LANGUAGE_ENGLISH, &health), out);
}

static void report_sound(const Settings *settings, Speaker *speaker, FILE *out)
{
    static const char *const lines[] = {
        [SPEAKER_UNTRIED] = "ok\tsound\tSound is on, and has not been tried yet.\n",
        [SPEAKER_WORKS] = "ok\tsound\tThe sound device works.\n",
        [SPEAKER_FELL_BACK] = "ok\tsound\tThe sound_device does not open, so sysdefault plays.\n",
        [SPEAKER_FAILED] = "problem\tsound\tSound is on, but no sound device works.\n"};
    fputs(settings->sound ? lines[speaker_state(speaker)] : "ok\tsound\tSound is off.\n", out);
    if (!settings->speech)
        return;
    if (!voice_is_installed())
        fputs("problem\tspeech\tSpeech is allowed, but has no voice. Run: sudo apt install "
              "espeak-ng\n",
              out);
    else if (speaker_state(speaker) == SPEAKER_FAILED)
        fputs("problem\tspeech\tSpeech is allowed, but no sound device works.\n", out);
    else
        fputs("ok\tspeech\tVisitors may switch on speech.\n", out);
}

void health_answer(int listener, const Store *store, GameWindow *window, Speaker *speaker)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (out) {
        report_window(window, out);
        report_records(store, out);
        report_system(health_now(store, window, speaker), out);
        report_sound(&store->in_force, speaker, out);
        report_settings(store, out);
        fclose(out);
    }
    local_socket_answer(listener, text ? text : "");
    free(text);
}
