#include "apps/kiosk/store.h"

#include "apps/kiosk/config_file.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"
#include "storage/overrides.h"

#include <stdlib.h>

static bool read_stored(const Store *store, StateFile file, StateParser *parse, void *result)
{
    StateFolder read_only = {.path = store->options->state_dir};
    return state_folder_read(store->writer ? save_writer_folder(store->writer) : &read_only, file,
                             parse, result);
}

/* No text means that memory is out, and then the older file is better than none. */
static bool save(const Store *store, StateFile file, char *text)
{
    if (text)
        save_writer_put(store->writer, file, text);
    return text != NULL;
}

static bool read_overrides(char *text, void *result, const char **problem)
{
    Store *store = result;
    bool any_lapsed = false;
    if (!overrides_apply(text, &store->chosen, &any_lapsed, problem))
        return false;
    if (any_lapsed && store->writer)
        save(store, STATE_SETTINGS, overrides_format(&store->chosen, &store->in_file));
    return true;
}

int store_read_settings(Store *store)
{
    const Options *options = store->options;
    store->in_file = settings_defaults();
    int faults = config_read_file(options->config, &store->in_file);
    store->chosen = store->in_file;
    faults += !read_stored(store, STATE_SETTINGS, read_overrides, store);
    store->in_force = store->chosen;
    for (int i = 0; i < options->assignments.count; i++)
        faults += config_read_flag(options->assignments.values[i], &store->in_force);
    if (options->names_variant)
        store->in_force.variant = (int)options->start.variant;
    return faults;
}

static void report_club_fault(void *path, const char *message)
{
    log_note("%s: %s", (const char *)path, message);
}

int store_read_club(const Store *store, Club *club)
{
    const char *path = store->in_force.pdn_file;
    if (!*path)
        return 0;
    TextFile file = text_file_read(path, CLUB_LARGEST_FILE);
    int faults = file.text ? club_read(club, file.text, report_club_fault, (void *)path)
                           : !log_failure("cannot read %s: %s", path, file.problem);
    free(file.text);
    return faults;
}

void store_load_club(const Store *store, Ui *ui, Millis now)
{
    Club club = {0};
    store_read_club(store, &club);
    ui_set_club(ui, &club, now);
}

static bool read_counts(char *text, void *counts, const char **problem)
{
    return counts_parse(text, counts, problem);
}

bool store_read_counts(const Store *store, Counts *counts)
{
    return read_stored(store, STATE_COUNTS, read_counts, counts);
}

static bool read_game(char *text, void *saved, const char **problem)
{
    return save_parse(text, saved, problem);
}

SavedGame store_read_game(const Store *store)
{
    SavedGame saved = {0};
    read_stored(store, STATE_GAME, read_game, &saved);
    return saved;
}

static bool save_game(const Store *store, const Ui *ui)
{
    SavedGame saved = ui_saved_game(ui);
    if (saved.game)
        return save(store, STATE_GAME, save_format(&saved));
    save_writer_put(store->writer, STATE_GAME, NULL);
    return true;
}

static bool save_settings(Store *store, const Settings *changed)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (!setting_equal(changed, &store->in_force, setting))
            setting_copy(&store->chosen, changed, setting);
    store->in_force = *changed;
    return save(store, STATE_SETTINGS, overrides_format(&store->chosen, &store->in_file));
}

void store_save_changes(Store *store, Ui *ui)
{
    Changes changes = ui_effects(ui).changes;
    Changes *stored = &store->stored;
    if (changes.game != stored->game && save_game(store, ui))
        stored->game = changes.game;
    if (changes.counts != stored->counts && save(store, STATE_COUNTS, counts_format(ui_counts(ui))))
        stored->counts = changes.counts;
    if (changes.settings != stored->settings && save_settings(store, ui_settings(ui)))
        stored->settings = changes.settings;
}
