#include "storage/stored_files.h"

#include "storage/archive.h"
#include "storage/counts.h"
#include "storage/logo.h"
#include "storage/overrides.h"
#include "storage/saved_game.h"
#include "storage/stored_club.h"

#include <stdlib.h>

static bool check_game(Bytes bytes, const char **problem)
{
    char *text = bytes_to_text(bytes);
    SavedGame saved;
    bool sound = text && save_parse(text, &saved, problem);
    if (sound)
        draughts_game_free(saved.game);
    free(text);
    return sound;
}

static bool check_archive(Bytes bytes, const char **problem)
{
    char *text = bytes_to_text(bytes);
    Archive archive = {0};
    bool sound = text && archive_parse(text, &archive, problem);
    archive_clear(&archive);
    free(text);
    return sound;
}

static bool check_counts(Bytes bytes, const char **problem)
{
    char *text = bytes_to_text(bytes);
    Counts *counts = malloc(sizeof *counts);
    bool sound = text && counts && counts_parse(text, counts, problem);
    free(counts);
    free(text);
    return sound;
}

static bool check_logo(Bytes bytes, const char **problem)
{
    return logo_parse(bytes, &(Logo){0}, problem);
}

static bool check_club(Bytes bytes, const char **problem)
{
    char *text = bytes_to_text(bytes);
    bool sound = text && stored_club_open(text, problem);
    free(text);
    return sound;
}

/* A backup has the settings in force, and not the changes that led to them. */
const StoredFile STORED_FILES[STATE_FILES] = {
    [STATE_ARCHIVE] = {"games", ARCHIVE_LARGEST, SCOPE_BACKUP, check_archive, NULL},
    [STATE_GAME] = {"game", SAVE_LARGEST, SCOPE_BACKUP, check_game, NULL},
    [STATE_COUNTS] = {"counts", COUNTS_LARGEST, SCOPE_BACKUP, check_counts, NULL},
    [STATE_SETTINGS] = {"settings", OVERRIDES_LARGEST, SCOPE_MACHINE, NULL, NULL},
    [STATE_LOGO] = {"logo", LOGO_LARGEST, SCOPE_SETUP, check_logo, "venue"},
    [STATE_CLUB] = {"club", STORED_CLUB_LARGEST, SCOPE_SETUP, check_club, "pdn_file"},
};

bool stored_file_is_locked(StateFile file, const Settings *settings)
{
    const char *name = STORED_FILES[file].locked_with;
    return name && setting_is_locked(settings, setting_find(name));
}

void file_set_free(FileSet *set)
{
    for (StateFile file = 0; file < STATE_FILES; file++)
        free(set->bytes[file].data);
    *set = (FileSet){0};
}
