#include "apps/kiosk/store.h"

#include "apps/kiosk/config_file.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"
#include "storage/overrides.h"

#include <stdlib.h>

static bool read_kept(const Store *store, KeptFile file, KeptReader *reader, void *result)
{
    return kept_read(store->options->state_dir.text, file, reader, result, store->keeper);
}

/* No text means that memory is out, and then the older file is better than none. */
static void keep(const Store *store, KeptFile file, char *text)
{
    if (text)
        keeper_write(store->keeper, file, text);
}

static bool read_overrides(char *text, void *result, const char **problem)
{
    Store *store = result;
    bool any_lapsed = false;
    if (!overrides_apply(text, &store->chosen, &any_lapsed, problem))
        return false;
    if (any_lapsed && store->keeper)
        keep(store, KEPT_SETTINGS, overrides_format(&store->chosen, &store->in_file));
    return true;
}

int store_read_settings(Store *store)
{
    const Options *options = store->options;
    store->in_file = settings_defaults();
    int faults = config_read_file(options->config, &store->in_file);
    store->chosen = store->in_file;
    faults += !read_kept(store, KEPT_SETTINGS, read_overrides, store);
    store->in_force = store->chosen;
    for (int i = 0; i < options->assignments.count; i++)
        faults += config_read_flag(options->assignments.values[i], &store->in_force);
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

void store_give_club(const Store *store, Ui *ui, Millis now)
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
    return read_kept(store, KEPT_COUNTS, read_counts, counts);
}

static bool read_game(char *text, void *saved, const char **problem)
{
    return save_parse(text, saved, problem);
}

SavedGame store_read_game(const Store *store)
{
    SavedGame saved = {0};
    read_kept(store, KEPT_GAME, read_game, &saved);
    return saved;
}

static void store_game(const Store *store, const Ui *ui)
{
    SavedGame saved = ui_saved_game(ui);
    if (saved.game)
        keep(store, KEPT_GAME, save_format(&saved));
    else
        keeper_write(store->keeper, KEPT_GAME, NULL);
}

static void store_settings(Store *store, const Settings *changed)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (!setting_equal(changed, &store->in_force, setting))
            setting_copy(&store->chosen, changed, setting);
    store->in_force = *changed;
    keep(store, KEPT_SETTINGS, overrides_format(&store->chosen, &store->in_file));
}

void store_follow(Store *store, Ui *ui)
{
    Changes changes = ui_effects(ui).changes;
    if (changes.game != store->stored.game)
        store_game(store, ui);
    if (changes.counts != store->stored.counts)
        keep(store, KEPT_COUNTS, counts_format(ui_counts(ui)));
    if (changes.settings != store->stored.settings)
        store_settings(store, ui_settings(ui));
    store->stored = changes;
}
