#include "apps/kiosk/store.h"

#include "base/utf8.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"
#include "settings/setting_values.h"
#include "storage/stored_club.h"

#include <stdlib.h>
#include <string.h>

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

static bool read_overrides(char *text, void *overrides, const char **problem)
{
    return overrides_parse(text, overrides, problem);
}

static int check_letters(Typeface *typeface, const Setting *setting, const char *text)
{
    for (const char *at = text, *end = text + strlen(text); typeface && at < end;) {
        const char *start = at;
        uint32_t letter = utf8_next(&at, end);
        if (!typeface_glyph(typeface, WEIGHT_REGULAR, letter)) {
            log_note("%s: the font has no \"%.*s\" (U+%04X), which shows as a box; it has Latin, "
                     "Greek and Cyrillic letters",
                     setting->name, (int)(at - start), start, (unsigned)letter);
            return 1;
        }
    }
    return 0;
}

int store_read_settings(Store *store)
{
    const Options *options = store->options;
    Config config;
    int faults =
        config_read_files(options->config, store->has_read ? &store->files : NULL, &config);
    store->files = config;
    store->has_read = true;
    Overrides stored = {0};
    if (!read_stored(store, STATE_SETTINGS, read_overrides, &stored))
        faults++;
    else if (!store->is_trial)
        store->overrides = stored;
    if (overrides_follow(&store->overrides, &config.values, config.in_doubt | config.unsaid) &&
        store->writer)
        save(store, STATE_SETTINGS, overrides_format(&store->overrides));
    overrides_apply(&store->overrides, &config.values);
    for (int i = 0; i < options->assignments.count; i++)
        faults += config_read_flag(options->assignments.values[i], &config);
    store->in_force = config_settings(&config);
    store->in_force.speech |= options->speaks;
    if (options->names_variant)
        store->in_force.variant = (int)options->start.variant;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (setting->kind == &VALUE_VENUE || setting->kind == &VALUE_NOTICE)
            faults += check_letters(store->typeface, setting,
                                    setting_format(&store->in_force, setting).text);
    store->has_faults = faults > 0;
    return faults;
}

static void report_club_fault(void *path, const char *message)
{
    log_note("%s: %s", (const char *)path, message);
}

/* Its faults were shown when it was loaded. */
static void ignore_fault(void *context, const char *message)
{
    (void)context;
    (void)message;
}

static bool read_stored_club(char *text, void *result, const char **problem)
{
    Club *club = result;
    const char *pdn = stored_club_open(text, problem);
    if (pdn)
        club_read(club, pdn, ignore_fault, NULL);
    club->is_from_stick = pdn != NULL;
    return pdn != NULL;
}

static int read_club(const Store *store, Club *club)
{
    const char *path = store->in_force.pdn_file;
    club->usual = (DraughtsVariant)store->in_force.variant;
    if (!stored_file_is_locked(STATE_CLUB, &store->in_force))
        read_stored(store, STATE_CLUB, read_stored_club, club);
    if (!*path || club->is_from_stick)
        return 0;
    TextFile file = text_file_read(path, CLUB_LARGEST_FILE);
    int faults = file.text ? club_read(club, file.text, report_club_fault, (void *)path)
                           : !log_failure("cannot read %s: %s", path, file.problem);
    free(file.text);
    return faults;
}

void store_load_venue(const Store *store, Ui *ui, Millis now)
{
    Club club = {0};
    read_club(store, &club);
    ui_set_club(ui, &club, now);
    ui_set_logo(ui, state_folder_read_bytes(save_writer_folder(store->writer), STATE_LOGO));
}

int store_check(Store *store)
{
    Club club = {0};
    int faults = store_read_settings(store);
    faults += read_club(store, &club);
    club_free(&club);
    return faults;
}

static bool read_counts(char *text, void *counts, const char **problem)
{
    return counts_parse(text, counts, problem);
}

bool store_read_counts(const Store *store, Counts *counts)
{
    return read_stored(store, STATE_COUNTS, read_counts, counts);
}

static bool read_archive(char *text, void *archive, const char **problem)
{
    return archive_parse(text, archive, problem);
}

bool store_read_archive(const Store *store, Archive *archive)
{
    archive_clear(archive);
    return read_stored(store, STATE_ARCHIVE, read_archive, archive) &&
           (!archive->damaged || log_failure("%s/%s: games that are damaged, and left out: %d",
                                             store->options->state_dir.text,
                                             STORED_FILES[STATE_ARCHIVE].name, archive->damaged));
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

static Overrides overrides_for(const Store *store, const Settings *wanted)
{
    Overrides overrides = store->overrides;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (!setting_equal(wanted, &store->in_force, setting))
            overrides_choose(&overrides, setting, wanted, &store->files.values,
                             store->files.in_doubt);
    return overrides;
}

char *store_format_settings(const Store *store, const Settings *wanted)
{
    Overrides overrides = overrides_for(store, wanted);
    return overrides_format(&overrides);
}

static bool save_settings(Store *store, const Settings *changed)
{
    store->overrides = overrides_for(store, changed);
    store->in_force = *changed;
    return save(store, STATE_SETTINGS, overrides_format(&store->overrides));
}

void store_save_changes(Store *store, Ui *ui)
{
    if (store->is_replacing)
        return;
    Changes changes = ui_effects(ui).changes;
    Changes *stored = &store->stored;
    if (changes.archive != stored->archive &&
        save(store, STATE_ARCHIVE, archive_format(ui_archive(ui))))
        stored->archive = changes.archive;
    if (changes.game != stored->game && save_game(store, ui))
        stored->game = changes.game;
    if (changes.counts != stored->counts && save(store, STATE_COUNTS, counts_format(ui_counts(ui))))
        stored->counts = changes.counts;
    if (changes.settings != stored->settings && save_settings(store, ui_settings(ui)))
        stored->settings = changes.settings;
}

void store_take_up(Store *store, Ui *ui, const bool replaced[STATE_FILES], Millis now)
{
    if (replaced[STATE_SETTINGS]) {
        store_read_settings(store);
        ui_set_settings(ui, &store->in_force, now);
    }
    store_load_venue(store, ui, now);
    if (replaced[STATE_COUNTS]) {
        ui_counts(ui)->count = ui_counts(ui)->month_count = 0;
        store_read_counts(store, ui_counts(ui));
    }
    if (replaced[STATE_ARCHIVE])
        store_read_archive(store, ui_archive(ui));
    if (replaced[STATE_GAME]) {
        SavedGame saved = store_read_game(store);
        ui_set_left_game(ui, &saved, now);
    }
}
