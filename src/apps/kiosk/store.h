/* All that the game reads from and keeps on the disk. */
#ifndef APPS_KIOSK_STORE_H
#define APPS_KIOSK_STORE_H

#include "apps/kiosk/config_file.h"
#include "apps/kiosk/options.h"
#include "platform/posix/save_writer.h"
#include "storage/overrides.h"
#include "ui/shell/ui.h"

/* Start with the options, and with a writer unless nothing may be changed on the disk. */
typedef struct {
    const Options *options;
    SaveWriter *writer;
    Typeface *typeface; /* to check the venue's letters with, or NULL */
    bool has_read;
    bool has_faults;   /* in the settings, as last read */
    bool is_trial;     /* of a reload: it keeps the overrides, whose save may be under way */
    bool is_replacing; /* stored files, which older changes must not overwrite */
    Config files;
    Overrides overrides;
    Settings in_force; /* the files, then the overrides, then --set */
    Changes stored;
} Store;

/* Logs each fault and returns their number. The settings are usable regardless. */
int store_read_settings(Store *store);
bool store_read_counts(const Store *store, Counts *counts);
bool store_read_archive(const Store *store, Archive *archive);

/* Gives the UI the logo and the club's games, and logs each fault. Games that were loaded from a
 * stick come before the file that the settings name, unless that setting is locked. */
void store_load_venue(const Store *store, Ui *ui, Millis now);

/* As store_read_settings, and tries that file too. */
int store_check(Store *store);

/* Its game is NULL if there is none. */
SavedGame store_read_game(const Store *store);

/* Hands the writer whatever has changed in the UI since the last call. */
void store_save_changes(Store *store, Ui *ui);

/* What the stored settings would be with these in force. To be freed; NULL if memory is out. */
char *store_format_settings(const Store *store, const Settings *wanted);

/* Gives the UI the files that have been replaced on the disk. */
void store_take_up(Store *store, Ui *ui, const bool replaced[STATE_FILES], Millis now);

#endif
