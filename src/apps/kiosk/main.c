#include "apps/kiosk/check.h"
#include "apps/kiosk/health.h"
#include "apps/kiosk/loop.h"
#include "platform/posix/clock.h"
#include "platform/posix/log.h"
#include "platform/posix/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Ui *open_ui(Store *store, Typeface *typeface)
{
    const Options *options = store->options;
    Millis now = clock_milliseconds();
    store_read_settings(store);
    Ui *ui = ui_create(typeface_metrics(typeface), &store->in_force, options->seed, now);
    if (!ui) {
        log_note("out of memory");
        return NULL;
    }
    store_load_venue(store, ui, now);
    store_read_counts(store, ui_counts(ui));
    store_read_archive(store, ui_archive(ui));
    if (options->plays_at_once) {
        DraughtsPosition start =
            options->has_start ? options->start
                               : draughts_start_position((DraughtsVariant)store->in_force.variant);
        Pairing pairing = options->pairing;
        pairing.near = pairing.computer ? start.turn : draughts_rules(start.variant)->first;
        ui_start_game(ui, pairing, &start, now);
    } else {
        SavedGame saved = store_read_game(store);
        ui_resume_game(ui, &saved, now);
    }
    if (options->speaks)
        ui_start_speech(ui);
    return ui;
}

static bool play(const Options *options)
{
    umask(S_IRWXG | S_IRWXO); /* the stored settings may hold the PIN */
    Store store = {.options = options};
    LoopParts parts = {.store = &store, .inspect = options->inspect};
    Typeface *typeface = typeface_open(paths_shipped("fonts").text);
    store.typeface = typeface;
    parts.window = typeface ? window_open(&options->window, typeface) : NULL;
    parts.signals = parts.window ? signals_start() : -1;
    store.writer = parts.signals >= 0 ? save_writer_start(&options->state_dir) : NULL;
    parts.ui = store.writer ? open_ui(&store, typeface) : NULL;
    parts.worker = parts.ui ? engine_worker_start() : NULL;
    bool ended_well = parts.worker && loop_run(&parts);
    engine_worker_stop(parts.worker);
    ui_destroy(parts.ui);
    save_writer_stop(store.writer);
    window_close(parts.window);
    typeface_close(typeface);
    return ended_well;
}

static bool output_is_written(void)
{
    return fflush(stdout) == 0 || log_failure("cannot write the output: %s", strerror(errno));
}

static bool check_config(const Options *options)
{
    bool sound = check_settings(options);
    return output_is_written() && sound;
}

static bool print_sample(const Options *options)
{
    (void)options;
    settings_print_sample(stdout);
    return output_is_written();
}

static bool print_counts(const Options *options)
{
    Counts counts = {0};
    if (!store_read_counts(&(Store){.options = options}, &counts))
        return false;
    counts_write_csv(&counts, stdout);
    return output_is_written();
}

static bool print_health(const Options *options)
{
    (void)options;
    return health_ask() && output_is_written();
}

int main(int count, char **words)
{
    Options options;
    int status = EXIT_SUCCESS;
    if (!options_read(count > 0 ? words + 1 : words, &options, &status))
        return status;
    bool (*run)(const Options *) = play;
    if (options.checks_config)
        run = check_config;
    else if (options.prints_sample)
        run = print_sample;
    else if (options.prints_counts)
        run = print_counts;
    else if (options.prints_health)
        run = print_health;
    return run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
}
