#include "apps/kiosk/health.h"

#include "apps/kiosk/table.h"
#include "platform/posix/local_socket.h"
#include "platform/posix/log.h"
#include "platform/posix/voice.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    trial.writer = NULL;
    trial.is_trial = true;
    char *faults = NULL;
    size_t length = 0;
    FILE *log = open_memstream(&faults, &length);
    log_divert(log);
    bool sound = store_check(&trial) == 0;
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
    fputs(facts.has_touch_panel ? "ok\tgame-touch\tThe game can be played by touch.\n"
                                : "problem\tgame-touch\tX offers the game no touch panel.\n",
          out);
}

/* An errno, or 0. */
static int save_failure(const StateFolder *folder)
{
    int failure = 0;
    for (StateFile file = 0; file < STATE_FILES && !failure; file++)
        failure = folder->failures[file];
    return failure;
}

Health health_now(const Store *store, GameWindow *window, Speaker *speaker)
{
    const StateFolder *folder = save_writer_folder(store->writer);
    int failure = save_failure(folder);
    return (Health){.lacks_touch_panel = !window_facts(window).has_touch_panel,
                    .lacks_voice = !voice_is_installed(),
                    .settings_have_faults = store->has_faults,
                    .saving = failure == ENOSPC || failure == EDQUOT ? SAVING_DISK_FULL
                              : failure || !folder->writable         ? SAVING_FAILS
                                                                     : SAVING_WORKS,
                    .speaker = speaker_state(speaker)};
}

static void report_saving(const StateFolder *folder, FILE *out)
{
    int failure = save_failure(folder);
    if (!folder->writable || failure)
        fprintf(out, "problem\tsaving\tThe game is not saving: %s.\n",
                failure ? strerror(failure) : "another game has its folder");
    else
        fputs("ok\tsaving\tNo save is failing.\n", out);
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
        report_saving(save_writer_folder(store->writer), out);
        report_sound(&store->in_force, speaker, out);
        report_settings(store, out);
        fclose(out);
    }
    local_socket_answer(listener, text ? text : "");
    free(text);
}
