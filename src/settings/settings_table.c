/* Every setting. docs/dev/extending.md says how to add one. */
#include "i18n/language.h"
#include "settings/guide_step.h"
#include "settings/scan.h"
#include "settings/setting_values.h"

#include <stdio.h>
#include <string.h>

#define FIELD(name) offsetof(Settings, name), sizeof(((Settings *)NULL)->name)

/* This kind's values are rows of the table, and so it stands here. */
static bool format_names(SettingSet names, SettingText *text)
{
    snprintf(text->text, SETTING_SIZE, "%s", names ? "all" : "none");
    int used = 0;
    for (int i = 0; i < SETTING_COUNT && ~names && used < SETTING_SIZE; i++)
        if (names >> i & 1)
            used += snprintf(text->text + used, (size_t)(SETTING_SIZE - used), "%s%s",
                             used ? ", " : "", SETTINGS[i].name);
    return used < SETTING_SIZE;
}

static SettingSet read_name(const char **at)
{
    char name[SETTING_SIZE] = "";
    int used = 0;
    sscanf(*at, " %199[a-z0-9_-]%n", name, &used);
    *at += used;
    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = '_';
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strcmp(name, SETTINGS[i].name) == 0)
            return (SettingSet)1 << i;
    return 0;
}

static bool read_names(const char *text, void *value)
{
    SettingSet names = scan_word(&text, "all") ? ~(SettingSet)0 : 0;
    bool is_list = !names && !scan_word(&text, "none|off");
    for (; is_list && *text; scan_comma(&text)) {
        SettingSet name = read_name(&text);
        if (!name)
            return false;
        names |= name;
    }
    if (*text || !format_names(names, &(SettingText){""}))
        return false;
    *(SettingSet *)value = names;
    return true;
}

static void write_names(const void *value, SettingText *text)
{
    format_names(*(const SettingSet *)value, text);
}

static const ValueKind VALUE_NAMES = {
    read_names, write_names, sizeof(SettingSet),
    .allowed = "all, none, or names of settings such as rotate, hours", .is_list = true};

const Setting SETTINGS[] = {
    {"venue", FIELD(venue), &VALUE_VENUE, .by_default = "",
     .help = "The name of your library or cafe, shown on the home screen. Up to 48 letters.",
     .tile = {GROUP_TABLE, "set-venue", TRANSLATABLE("Name"),
              .about = TRANSLATABLE("Your library’s or cafe’s name"), .editor = EDITOR_KEYBOARD}},
    {"table_name", FIELD(table_name), &VALUE_VENUE, .by_default = "", .scope = SCOPE_BACKUP,
     .help = "Tells this table from your others in its backups, counts and reports. Up to 48 "
             "letters. Visitors never see it.",
     .tile = {GROUP_TABLE, "set-table-name", TRANSLATABLE("Name in exports"),
              .about = TRANSLATABLE("To tell this table’s reports from others"),
              .editor = EDITOR_KEYBOARD}},
    {"notice_1", FIELD(notices[0]), &VALUE_NOTICE, .by_default = "",
     .help =
         "Notices for the home screen, of up to 70 letters each. After a bar may come the dates "
         "or the weekdays on which one shows, as in Club night on Thursday | until 2027-03-26, "
         "or Story time at four | 2027-01-04 to 2027-03-26 | Mon, Wed."},
    {"notice_2", FIELD(notices[1]), &VALUE_NOTICE, .by_default = ""},
    {"notice_3", FIELD(notices[2]), &VALUE_NOTICE, .by_default = ""},
    {"notice_4", FIELD(notices[3]), &VALUE_NOTICE, .by_default = ""},
    {"layout", FIELD(layout), &VALUE_LAYOUT, .by_default = "wall", .scope = SCOPE_BACKUP,
     .help = "wall: an upright screen. table: a flat one, with two players sitting opposite.",
     .tile = {GROUP_SCREEN, "set-layout", TRANSLATABLE("Layout"),
              .about = TRANSLATABLE("At a table, two players sit opposite each other."),
              .values = {"wall", "table"}}},
    {"rotate", FIELD(turns), &VALUE_ROTATION, .by_default = "0", .scope = SCOPE_BACKUP,
     .help = "Turns the picture and the touches together, clockwise: 0, 90, 180 or 270.",
     .tile = {GROUP_SCREEN, "set-rotate", TRANSLATABLE("Rotation"),
              .values = {"0", "90", "180", "270"}}},
    {"touch_calibration", FIELD(calibration), &VALUE_CALIBRATION, .by_default = "none",
     .scope = SCOPE_MACHINE,
     .help = "Corrects a panel whose touches land in the wrong place. The owner's screen measures "
             "it. The six numbers are those of libinput's CalibrationMatrix."},
    {"monitor", FIELD(monitor), &VALUE_MONITOR, .by_default = "external", .scope = SCOPE_MACHINE,
     .help = "Which of several monitors shows the game: external, second (of two external ones), "
             "built-in, or a socket's name such as HDMI-2. If that one is missing, another does.",
     .tile = {GROUP_SCREEN, "set-monitor", TRANSLATABLE("With two monitors"),
              .values = {"external", "second", "built-in"}}},
    {"diagonal_inches", FIELD(diagonal_tenths), &VALUE_INCHES, .by_default = "auto",
     .scope = SCOPE_BACKUP,
     .help = "The panel's size from corner to corner, such as 21.5. It sets the smallest size of "
             "the buttons. With auto the monitor is asked.",
     .tile = {GROUP_SCREEN, "set-diagonal", TRANSLATABLE("Screen size"),
              .about = TRANSLATABLE("From corner to corner. Buttons are sized by it."),
              .values = {"auto", "7", "10.1", "13.3", "15.6", "19", "21.5", "24", "27", "32", "43",
                         "55"}}},
    {"brightness", FIELD(brightness), &VALUE_BRIGHTNESS, .by_default = "unchanged",
     .scope = SCOPE_BACKUP,
     .help = "The backlight of a built-in panel, from 10 to 100. A monitor on a cable has its own "
             "buttons for that.",
     .tile = {GROUP_SCREEN, "set-brightness", TRANSLATABLE("Brightness"),
              .values = {"10", "20", "40", "60", "80", "100"}}},
    {"language", FIELD(language), &VALUE_LANGUAGE, .by_default = "en",
     .help =
         "What each visitor starts in: en, ar, de, es, fr, hi, it, nl, pl, pt, ru, tr, uk or zh.",
     .tile = {GROUP_TABLE, "set-language", TRANSLATABLE("Language"), .values = {NULL}}},
    {"variants", FIELD(variants), &VALUE_VARIANTS, .by_default = "all",
     .help = "The rule sets on offer: all, or a list from english, international, brazilian, "
             "russian, pool, italian, spanish and turkish.",
     .tile = {GROUP_GAMES, "set-variants", TRANSLATABLE("Rules on offer"),
              .editor = EDITOR_SWITCHES}},
    {"variant", FIELD(variant), &VALUE_VARIANT, .by_default = "english",
     .help = "The rule set that each visitor starts in. It is on offer even if that list leaves it "
             "out.",
     .tile = {GROUP_GAMES, "set-variant", TRANSLATABLE("Usual rules"), .values = {NULL}}},
    {"levels", FIELD(levels), &VALUE_LEVELS, .by_default = "all",
     .help = "The opponents on offer: all, none, or a list such as adaptive, easy, fox, master.",
     .tile = {GROUP_GAMES, "set-levels", TRANSLATABLE("Levels"), .editor = EDITOR_SWITCHES}},
    {"master_seconds", FIELD(master_tenths), &VALUE_THINKING, .by_default = "1",
     .help = "How long Master thinks about a move, from 0.1 to 30 seconds.",
     .tile = {GROUP_GAMES, "set-master", TRANSLATABLE("Master’s time"),
              .about = TRANSLATABLE("How long the strongest opponent thinks about a move."),
              .values = {"0.5", "1", "2", "5", "10"}}},
    {"draw_after", FIELD(draw_after), &VALUE_PLIES, .by_default = "50",
     .help =
         "A game is drawn after this many turns in a row with no capture and only kings moving. "
         "Each player's turn counts, so 50 is 25 each. Tournaments use 80.",
     .tile = {GROUP_GAMES, "set-draw-after", TRANSLATABLE("Moves to a draw"),
              .about = TRANSLATABLE(
                  "In English rules, counting both sides, with no capture and only kings moving."),
              .values = {"40", "50", "80", "100"}}},
    {"idle_seconds", FIELD(idle_seconds), &VALUE_SECONDS, .by_default = "300",
     .help = "How long a game may stand untouched before the screen asks whether anyone is there.",
     .tile = {GROUP_WAITING, "set-idle", TRANSLATABLE("Idle time"),
              .about = TRANSLATABLE(
                  "How long a game may stand untouched before the table asks if anyone is there."),
              .values = {"60", "120", "180", "300", "600", "900"}}},
    {"menu_idle_seconds", FIELD(menu_idle_seconds), &VALUE_SECONDS, .by_default = "60",
     .help = "The same for menus and finished games. It is never longer than idle_seconds.",
     .tile = {GROUP_WAITING, "set-menu-idle", TRANSLATABLE("Idle time in menus"),
              .about = TRANSLATABLE("How long a menu or a result may stand untouched."),
              .values = {"30", "60", "120", "180", "300"}}},
    {"continue_seconds", FIELD(continue_seconds), &VALUE_SECONDS, .by_default = "600",
     .help = "How long the home screen then offers to continue the game that was left.",
     .tile = {GROUP_WAITING, "set-continue", TRANSLATABLE("Keep an unfinished game"),
              .about =
                  TRANSLATABLE("How long players who walked away can come back to their game."),
              .values = {"60", "300", "600", "1800", "3600"}}},
    {"time_limit_minutes", FIELD(time_limit_minutes), &VALUE_LIMIT, .by_default = "off",
     .help = "After so long, players are asked to finish their game, and then whether anyone is "
             "waiting. Nothing is ended unless they agree.",
     .tile = {GROUP_WAITING, "set-time-limit", TRANSLATABLE("Time limit"),
              .about = TRANSLATABLE(
                  "Players are then asked if anyone is waiting. They may finish their game."),
              .values = {"off", "10", "15", "20", "30", "45", "60"}}},
    {"demo", FIELD(demo), &VALUE_SWITCH, .by_default = "yes",
     .help = "Whether the idle home screen plays a demonstration game.",
     .tile = {GROUP_TABLE, "set-demo", TRANSLATABLE("Demonstration"),
              .about = TRANSLATABLE("While nobody plays, the pieces move by themselves."),
              .values = {"yes", "no"}}},
    {"sound", FIELD(sound), &VALUE_SWITCH, .by_default = "no",
     .help = "Soft sounds for moves and results.",
     .tile = {GROUP_SOUND, "set-sound", TRANSLATABLE("Sound"), .values = {"yes", "no"}}},
    {"sound_device", FIELD(sound_device), &VALUE_DEVICE, .by_default = "default",
     .scope = SCOPE_BACKUP,
     .help = "Where they play: an ALSA name such as sysdefault:CARD=PCH, which the owner's screen "
             "finds by ear. If it does not open, sysdefault is tried."},
    {"volume", FIELD(volume), &VALUE_PERCENT, .by_default = "100",
     .help = "How loud they are, from 0 to 100.",
     .tile = {GROUP_SOUND, "set-volume", TRANSLATABLE("Volume"),
              .values = {"20", "40", "60", "80", "100"}}},
    {"speech", FIELD(speech), &VALUE_SWITCH, .by_default = "no",
     .help = "Visitors may switch on a voice, to play without sight or reading. It needs "
             "espeak-ng, and uses sound_device and volume even with sound off.",
     .tile = {GROUP_SOUND, "set-speech", TRANSLATABLE("Speech"),
              .about =
                  TRANSLATABLE("Visitors may switch on a voice, to play without sight or reading."),
              .values = {"yes", "no"}}},
    {"lessons", FIELD(lessons), &VALUE_SWITCH, .by_default = "yes",
     .help = "The parts of the coach. \"lessons\" includes the pages on the rules and the story, "
             "and \"take_home\" is the finished game as a QR code.",
     .tile = {GROUP_LEARNING, "set-lessons", TRANSLATABLE("Lessons"), .values = {"yes", "no"}}},
    {"hints", FIELD(hints), &VALUE_SWITCH, .by_default = "yes",
     .tile = {GROUP_LEARNING, "set-hints", TRANSLATABLE("Hint"), .values = {"yes", "no"}}},
    {"review", FIELD(review), &VALUE_SWITCH, .by_default = "yes",
     .tile = {GROUP_LEARNING, "set-review", TRANSLATABLE("Review"), .values = {"yes", "no"}}},
    {"puzzles", FIELD(puzzles), &VALUE_SWITCH, .by_default = "yes",
     .tile = {GROUP_LEARNING, "set-puzzles", TRANSLATABLE("Puzzles"), .values = {"yes", "no"}}},
    {"take_home", FIELD(take_home), &VALUE_SWITCH, .by_default = "yes",
     .tile = {GROUP_LEARNING, "set-take-home", TRANSLATABLE("Take it home"),
              .about = TRANSLATABLE("Players can scan a finished game with their phone."),
              .values = {"yes", "no"}}},
    {"study", FIELD(study), &VALUE_SWITCH, .by_default = "yes",
     .help = "The study board, with the lists of games and openings that lead to it.",
     .tile = {GROUP_LEARNING, "set-study", TRANSLATABLE("Study board"), .values = {"yes", "no"}}},
    {"keep_games", FIELD(keep_games), &VALUE_SWITCH, .by_default = "yes",
     .help = "Whether finished games are kept, with the day and the opponent. With no, "
             "those already kept are hidden, and the owner's screen can delete them.",
     .tile = {GROUP_LEARNING, "set-keep-games", TRANSLATABLE("Keep games"),
              .values = {"yes", "no"}}},
    {"badges", FIELD(badges), &VALUE_SWITCH, .by_default = "yes",
     .help = "Whether visitors can keep their stars on a badge. With no, those already made are "
             "hidden, and the owner's screen can delete them.",
     .tile = {GROUP_LEARNING, "set-badges", TRANSLATABLE("Badges"), .values = {"yes", "no"}}},
    {"club_night", FIELD(club_night), &VALUE_SWITCH, .by_default = "no",
     .help = "Whether the home screen has the club: its members, evenings and standings.",
     .tile = {GROUP_GAMES, "set-club-night", TRANSLATABLE("Club night"), .values = {"no", "yes"}}},
    {"pdn_file", FIELD(pdn_file), &VALUE_PATH, .by_default = "", .scope = SCOPE_MACHINE,
     .help = "A PDN file of your own, such as /etc/checkers-club.pdn. Its games can be browsed "
             "and are shown on the idle screen, and those from a set position are offered as "
             "problems. The kiosk "
             "cannot see into /home."},
    {"pdn_encoding", FIELD(pdn_encoding), &VALUE_ENCODING, .by_default = "", .scope = SCOPE_MACHINE,
     .help = "The encoding of pdn_file, if that is neither UTF-8 nor marked UTF-16. For example "
             "windows-1252 (Western), windows-1251 (Cyrillic) or windows-1254 (Turkish)."},
    {"settings_url", FIELD(settings_url), &VALUE_URL, .by_default = "", .scope = SCOPE_MACHINE,
     .help = "The https address of a settings file for several tables, which is fetched every 15 "
             "minutes."},
    {"status_url", FIELD(status_url), &VALUE_URL, .by_default = "", .scope = SCOPE_MACHINE,
     .help =
         "The https address of a monitor, to which the table posts its status every 15 minutes."},
    {"update_url", FIELD(update_url), &VALUE_URL, .by_default = "", .scope = SCOPE_MACHINE,
     .help = "The https address of a signed update, which the image installs outside the opening "
             "hours. {arch} in it stands for amd64 or arm64."},
    {"hours", FIELD(hours.usual), &VALUE_HOURS, .by_default = "always",
     .help = "Opening hours. Outside them the screen sleeps until it is touched. For example "
             "9am-5pm, or 9:00-12:30, 14:00-18:00, or 18:00-02:00 (past midnight), or Mon-Fri "
             "9am-5pm, Sat 10am-2pm, or closed.",
     .tile = {GROUP_HOURS, "set-hours", TRANSLATABLE("Usual hours"), .editor = EDITOR_HOURS}},
    {"hours_monday", FIELD(hours.days[0]), &VALUE_HOURS, .by_default = "usual",
     .help = "Days that differ. \"usual\" means the hours above.",
     .tile = {GROUP_HOURS, "set-monday", TRANSLATABLE("Monday"), .editor = EDITOR_HOURS}},
    {"hours_tuesday", FIELD(hours.days[1]), &VALUE_HOURS, .by_default = "usual",
     .tile = {GROUP_HOURS, "set-tuesday", TRANSLATABLE("Tuesday"), .editor = EDITOR_HOURS}},
    {"hours_wednesday", FIELD(hours.days[2]), &VALUE_HOURS, .by_default = "usual",
     .tile = {GROUP_HOURS, "set-wednesday", TRANSLATABLE("Wednesday"), .editor = EDITOR_HOURS}},
    {"hours_thursday", FIELD(hours.days[3]), &VALUE_HOURS, .by_default = "usual",
     .tile = {GROUP_HOURS, "set-thursday", TRANSLATABLE("Thursday"), .editor = EDITOR_HOURS}},
    {"hours_friday", FIELD(hours.days[4]), &VALUE_HOURS, .by_default = "usual",
     .tile = {GROUP_HOURS, "set-friday", TRANSLATABLE("Friday"), .editor = EDITOR_HOURS}},
    {"hours_saturday", FIELD(hours.days[5]), &VALUE_HOURS, .by_default = "usual",
     .tile = {GROUP_HOURS, "set-saturday", TRANSLATABLE("Saturday"), .editor = EDITOR_HOURS}},
    {"hours_sunday", FIELD(hours.days[6]), &VALUE_HOURS, .by_default = "usual",
     .tile = {GROUP_HOURS, "set-sunday", TRANSLATABLE("Sunday"), .editor = EDITOR_HOURS}},
    {"closed_dates", FIELD(hours.closed), &VALUE_DATES, .by_default = "none",
     .help = "Days on which the screen sleeps, such as 2027-03-26, 2027-08-02 to 2027-08-15, 25 "
             "Dec. A date with no year counts every year."},
    {"sleep", FIELD(sleep), &VALUE_SLEEP, .by_default = "monitor", .scope = SCOPE_BACKUP,
     .help = "How the screen sleeps. monitor: it is switched off. black: it stays on and shows "
             "black, for a monitor that does not wake, or whose touch goes off with its picture."},
    {"pin", FIELD(pin), &VALUE_PIN, .by_default = "off", .scope = SCOPE_MACHINE,
     .help = "4 to 12 digits. Once a PIN is set, holding a finger on the home screen's title for "
             "three seconds leads to the owner's screen."},
    {"organiser_pin", FIELD(organiser_pin), &VALUE_PIN, .by_default = "off", .scope = SCOPE_MACHINE,
     .help = "4 to 12 digits, which open the club and the notices and nothing else. Without one, "
             "the club takes the owner's PIN."},
    {"guide", FIELD(guide), &VALUE_GUIDE, .by_default = "no", .scope = SCOPE_MACHINE,
     .help = "With yes, the table opens with a guide that sets it up by touch, until someone has "
             "gone through it."},
    {"lock", FIELD(lock), &VALUE_NAMES, .by_default = "none", .scope = SCOPE_MACHINE,
     .help = "Settings that cannot be changed on the owner's screen: all, none, or a list such as "
             "rotate, hours."},
};

_Static_assert(sizeof SETTINGS / sizeof *SETTINGS <= SETTINGS_MAX, "a SettingSet holds them all");
const int SETTING_COUNT = sizeof SETTINGS / sizeof *SETTINGS;
