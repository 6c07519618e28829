/* The settings' values, and what describes each setting. */
#ifndef SETTINGS_SETTING_TYPES_H
#define SETTINGS_SETTING_TYPES_H

#include "base/decode.h"
#include "settings/calibration.h"
#include "settings/hours.h"
#include "settings/notice.h"

#include <stdint.h>

enum { SETTINGS_VERSION = 1, VENUE_LETTERS = 48, PIN_MIN = 4, PIN_MAX = 12, SETTING_SIZE = 200 };
enum { PIN_SIZE = 64, TILE_MAX_VALUES = 15 };
enum { BRIGHTNESS_MIN = 10, MONITOR_NAME_SIZE = 32 };
enum { LAYOUT_WALL, LAYOUT_TABLE };
enum { SLEEP_MONITOR, SLEEP_BLACK };

/* A bit for each row of SETTINGS. */
typedef uint64_t SettingSet;
enum { SETTINGS_MAX = 64 };

typedef struct {
    char venue[4 * VENUE_LETTERS + 1];
    char table_name[4 * VENUE_LETTERS + 1];
    OwnerNotice notices[NOTICES];
    int layout;
    int turns;
    Calibration calibration;
    char monitor[MONITOR_NAME_SIZE]; /* "external", "second", "built-in" or an output's name */
    int diagonal_tenths;             /* of an inch; 0 to ask the screen */
    int brightness;                  /* percent; 0 to leave it alone */
    int language;                    /* an index into LANGUAGES */
    int variants;                    /* a bit for each rule set that is offered */
    int variant;                     /* that visitors start in; it is offered in any case */
    int levels;                      /* a bit for each that is offered */
    int master_tenths;               /* of a second, for each move */
    int draw_after;
    int idle_seconds, menu_idle_seconds, continue_seconds;
    int time_limit_minutes; /* 0 for none */
    int demo, sound, speech;
    char sound_device[SETTING_SIZE];
    int volume; /* from 0 to 100 */
    int sleep;
    int lessons, hints, review, puzzles, take_home, study, keep_games, badges, club_night;
    char pdn_file[SETTING_SIZE];
    char pdn_encoding[DECODE_NAME_SIZE]; /* or empty */
    /* The game only checks these. */
    char settings_url[SETTING_SIZE], status_url[SETTING_SIZE], update_url[SETTING_SIZE];
    Hours hours;
    char pin[PIN_SIZE]; /* see pin.h */
    char organiser_pin[PIN_SIZE];
    int guide; /* a GuideStep */
    SettingSet lock;
} Settings;

typedef struct {
    char text[SETTING_SIZE];
} SettingText;

/* A type of value. A reader is given lower-case text unless it is free text, and leaves the value
 * alone if it fails. */
typedef struct {
    bool (*read)(const char *text, void *value);
    void (*write)(const void *value, SettingText *text);
    size_t size;
    const char *allowed;              /* in words, for a message */
    const char *(*choice)(int index); /* if it can list all its values: each one, then NULL */
    bool is_free_text;                /* letter case counts, and "#" and ";" may be part of it */
    bool is_list;                     /* ";" may join its items */
    bool is_secret;                   /* a text that is never printed or logged */
} ValueKind;

typedef enum {
    GROUP_NONE, /* it has no tile */
    GROUP_TABLE,
    GROUP_HOURS,
    GROUP_GAMES,
    GROUP_LEARNING,
    GROUP_WAITING,
    GROUP_SCREEN,
    GROUP_SOUND,
    SETTING_GROUPS
} SettingGroup;

typedef enum { EDITOR_VALUES, EDITOR_SWITCHES, EDITOR_HOURS, EDITOR_KEYBOARD } SettingEditor;

/* A setting's button on the owner's screen. */
typedef struct {
    SettingGroup group;
    const char *id, *label;
    const char *values[TILE_MAX_VALUES]; /* as the file takes them; none for the kind's choices */
    SettingEditor editor;
    const char *about; /* what its label leaves unsaid, or NULL */
} SettingTile;

/* How far a setting or a stored file travels. */
typedef enum {
    SCOPE_SETUP,   /* to another table, and into backups */
    SCOPE_BACKUP,  /* it is this table's own */
    SCOPE_MACHINE, /* never */
} Scope;

typedef struct {
    const char *name;
    size_t offset, size; /* of its field */
    const ValueKind *kind;
    const char *by_default;
    const char *help; /* its comment in the sample file; NULL to share the row above's */
    SettingTile tile;
    Scope scope;
} Setting;

/* In the order of the sample file and of --check-config. */
extern const Setting SETTINGS[];
extern const int SETTING_COUNT;

#endif
