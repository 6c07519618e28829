/* The owner's settings, and each one's value as text. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "settings/hours.h"

enum { SETTINGS_VERSION = 1, VENUE_LETTERS = 48, PIN_LEAST = 4, PIN_MOST = 12, SETTING_SIZE = 200 };
enum { LAYOUT_WALL, LAYOUT_TABLE };

typedef struct {
    char venue[4 * VENUE_LETTERS + 1];
    int layout;
    int turns;
    int diagonal_tenths; /* of an inch; 0 to ask the screen */
    int language;        /* an index into LANGUAGES */
    int levels;          /* a bit for each that is offered */
    int master_tenths;   /* of a second, for each move */
    int draw_after;
    int idle_seconds, menu_idle_seconds, continue_seconds;
    int demo, sound;
    int lessons, hints, review, puzzles, take_home;
    char pdn_file[SETTING_SIZE];
    Hours hours;
    char pin[PIN_MOST + 1];
} Settings;

typedef enum {
    SETTING_VENUE,
    SETTING_LAYOUT,
    SETTING_ROTATE,
    SETTING_DIAGONAL,
    SETTING_LANGUAGE,
    SETTING_LEVELS,
    SETTING_MASTER_SECONDS,
    SETTING_DRAW_AFTER,
    SETTING_IDLE,
    SETTING_MENU_IDLE,
    SETTING_CONTINUE,
    SETTING_DEMO,
    SETTING_SOUND,
    SETTING_LESSONS,
    SETTING_HINTS,
    SETTING_REVIEW,
    SETTING_PUZZLES,
    SETTING_TAKE_HOME,
    SETTING_PDN_FILE,
    SETTING_HOURS,
    SETTING_MONDAY,
    SETTING_PIN = SETTING_MONDAY + WEEKDAYS,
    SETTING_COUNT
} Setting;

typedef struct {
    char text[SETTING_SIZE];
} SettingText;

Settings settings_defaults(void);

/* Takes any letter case, and spaces or dashes for underscores. SETTING_COUNT if there is none. */
Setting setting_find(const char *name);
const char *setting_name(Setting setting);

/* Whether its letter case counts, and "#" and ";" may be part of it. */
static inline bool setting_is_free_text(Setting setting)
{
    return setting == SETTING_VENUE || setting == SETTING_PDN_FILE;
}

/* What may be given, in words. */
SettingText setting_allowed(Setting setting);

/* On a wrong value the setting goes back to its default, and the result is false. */
bool setting_parse(Settings *settings, Setting setting, const char *text);

/* Text that setting_parse reads back, but for the PIN, which is never shown. */
SettingText setting_format(const Settings *settings, Setting setting);

void setting_copy(Settings *to, const Settings *from, Setting setting);
bool setting_equal(const Settings *a, const Settings *b, Setting setting);

#endif
