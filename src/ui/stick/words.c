/* What a stick's tasks say. */
#include "ui/stick/stick.h"

#include "ui/words/clock.h"
#include "ui/words/games.h"
#include "ui/words/records.h"
#include "ui/words/variants.h"

enum { MAX_FAULTS = 3 };

static const struct {
    const char *title;
    const char *done, *next;  /* the second says what to do with it */
    const char *none, *wrong; /* of the files on the stick */
} WORDS[TASKS] = {
    [TASK_SAVE_BACKUP] = {TRANSLATABLE("Save a backup"),
                          .done = TRANSLATABLE("The backup is saved")},
    [TASK_RESTORE] = {TRANSLATABLE("Restore a backup"), TRANSLATABLE("The backup is restored"),
                      .none = TRANSLATABLE("No backup is on this stick"),
                      .wrong = TRANSLATABLE("This file is not a backup.")},
    [TASK_SAVE_SETUP] = {TRANSLATABLE("Copy the set-up"), TRANSLATABLE("The set-up is saved"),
                         .next = TRANSLATABLE("At the other table, choose “Load a set-up”.")},
    [TASK_LOAD_SETUP] = {TRANSLATABLE("Load a set-up"), TRANSLATABLE("The set-up is loaded"),
                         .none = TRANSLATABLE("No set-up is on this stick"),
                         .wrong = TRANSLATABLE("This file is not a set-up.")},
    [TASK_LOGO] = {TRANSLATABLE("Logo"), TRANSLATABLE("The logo is on the home screen"),
                   .none = TRANSLATABLE("No PNG or JPEG is on this stick"),
                   .wrong = TRANSLATABLE("This file is not a PNG or JPEG picture.")},
    [TASK_CLUB] = {TRANSLATABLE("Club games"), TRANSLATABLE("The club’s games are loaded"),
                   .none = TRANSLATABLE("No PDN file is on this stick"),
                   .wrong = TRANSLATABLE("This file has no game that the table can use.")},
    [TASK_COUNTS] = {TRANSLATABLE("Export the counts"), TRANSLATABLE("The counts are saved"),
                     .next = TRANSLATABLE("Open the file in a spreadsheet.")},
    [TASK_REPORT] = {TRANSLATABLE("Yearly report"), TRANSLATABLE("The report is saved"),
                     .next = TRANSLATABLE("Open the file in a web browser to print it.")},
    [TASK_GAMES] = {TRANSLATABLE("Export the games"), .done = TRANSLATABLE("The games are saved")},
    [TASK_STUDIES] = {TRANSLATABLE("Export the studies"), .done = TRANSLATABLE("Saved")},
    [TASK_UNDO] = {TRANSLATABLE("Undo the restore"), .done = TRANSLATABLE("It is undone")},
    [TASK_UPDATE] = {TRANSLATABLE("Update"), .none = TRANSLATABLE("No update is on this stick")},
    [TASK_MEMBERS] = {TRANSLATABLE("Load members"), TRANSLATABLE("The members are loaded"),
                      .none = TRANSLATABLE("No CSV file is on this stick"),
                      .wrong = TRANSLATABLE("This file is not text. Save the spreadsheet as CSV.")},
    [TASK_EVENING] = {TRANSLATABLE("Export the evening"), TRANSLATABLE("The evening is saved"),
                      .next =
                          TRANSLATABLE("There are three files: PDN, CSV, and a page to print.")},
};

static const char *const CAUSES[JOB_RESULTS] = {
    [RESULT_UNAVAILABLE] =
        TRANSLATABLE("Only a machine that is set up as a table can reach a stick."),
    [RESULT_REFUSED] = TRANSLATABLE("The table cannot use a file of this name."),
    [RESULT_TIMED_OUT] = TRANSLATABLE("The stick does not answer. Take it out and put it back."),
    [RESULT_NO_STICK] = TRANSLATABLE("Put in a USB stick, and give it a few seconds."),
    [RESULT_SEVERAL_STICKS] = TRANSLATABLE("Several sticks are plugged in. Leave only one."),
    [RESULT_UNREADABLE] =
        TRANSLATABLE("The table cannot read this stick. Use one formatted as FAT32 or exFAT."),
    [RESULT_READ_ONLY] = TRANSLATABLE("This stick is write-protected."),
    [RESULT_FULL] = TRANSLATABLE("The stick is full. Make room on it, or use another."),
    [RESULT_PULLED_OUT] = TRANSLATABLE("The stick was taken out too early. Put it back."),
    [RESULT_NO_FILE] = TRANSLATABLE("This file is no longer on the stick."),
    [RESULT_TOO_LARGE] = TRANSLATABLE("This file is too large. The limit is {} MB."),
    [RESULT_FILE_EXISTS] = TRANSLATABLE("The stick already has a file of this name."),
    [RESULT_NOT_READ_BACK] =
        TRANSLATABLE("The stick does not give back what was written. Use another."),
    [RESULT_LATER_RECORDS] =
        TRANSLATABLE("Nothing is saved: the records are from a later version. Update this table."),
    [RESULT_DAMAGED_FILE] = TRANSLATABLE("This file is damaged or cut short."),
    [RESULT_LATER_FILE] =
        TRANSLATABLE("This file is from a later version. Update this table first."),
    [RESULT_TOO_MANY_PIXELS] =
        TRANSLATABLE("This picture has too many pixels. Save a smaller copy of it."),
    [RESULT_BLANK_PICTURE] = TRANSLATABLE("This picture is blank."),
    [RESULT_NO_JPEG] = TRANSLATABLE("This table cannot read JPEG. Save the picture as PNG."),
    [RESULT_UNKNOWN_ENCODING] =
        TRANSLATABLE("The table cannot tell this file’s alphabet. Save it as UTF-8."),
    [RESULT_NO_ROOM] =
        TRANSLATABLE("The table has no room for this file. It holds up to 16 collections, and "
                     "100,000 games of the usual length. Remove a collection first."),
    [RESULT_DISK_FAILED] = TRANSLATABLE("The table’s own disk is full or faulty."),
};

const char *task_title(const Language *language, TaskKind kind)
{
    return translate(language, WORDS[kind].title);
}

static TaskWords say(const Language *language, const char *headline, const char *body)
{
    return (TaskWords){phrase_with("{}", translate(language, headline)),
                       phrase_with("{}", body ? translate(language, body) : "")};
}

static void add_locked(Phrase *body, const Language *language, const StickTask *task)
{
    int count = parts_count_locked(&task->backup, task->choice);
    const char *words = translate_plural(language, "{} locked setting stays as it is.",
                                         "{} locked settings stay as they are.", count);
    phrase_add_line(body, count ? phrase_with_number(words, count).text : "");
}

static void add_faults(Phrase *body, const Language *language, const ClubSummary *club)
{
    for (int i = 0; i < club->fault_count && i < MAX_FAULTS; i++)
        phrase_add_line(body, club->faults[i].message);
    int more = club->fault_count - MAX_FAULTS;
    if (more > 0)
        phrase_add_line(body, phrase_with_number(translate(language, "… and {} more"), more).text);
}

/* It is read as a part of a sentence, which must fit. */
static Phrase short_name(const Language *language, const Collection *collection)
{
    enum { LETTERS = 24 };
    return words_shortened(words_collection(language, collection).text, LETTERS);
}

static TaskWords ask_removal(const Language *language, const StickTask *task)
{
    const Collection *doomed = &task->doomed;
    TaskWords words = say(language, TRANSLATABLE("Remove it from this table?"), NULL);
    if (task->kind == TASK_CLUB) {
        phrase_add_line(&words.body, short_name(language, doomed).text);
        phrase_add_line(&words.body, words_club(language, doomed->games, doomed->problems).text);
    }
    return words;
}

static TaskWords describe_current(const Language *language, const StickTask *task)
{
    const Club *club = &task->context->venue.club;
    if (task->kind == TASK_LOGO)
        return say(language,
                   task->context->venue.logo.image.width
                       ? TRANSLATABLE("The logo is on the home screen")
                       : TRANSLATABLE("No logo yet"),
                   TRANSLATABLE("Copy a PNG or JPEG picture onto a USB stick, and put that in."));
    TaskWords words =
        say(language, TRANSLATABLE("No club games yet"),
            TRANSLATABLE("Copy a PDN file onto a USB stick, and put that in. Its games play on the "
                         "home screen, and its positions become puzzles."));
    if (club->collection_count)
        words.headline = words_club(language, club->all_games, club->all_problems);
    if (club->is_from_stick)
        words.body = phrase_with_number(
            translate(language, "Collections: {}. Each PDN file that you load adds one, or "
                                "replaces the one of its name."),
            club->collection_count);
    return words;
}

static Phrase name_backup(const Language *language, const BackupSummary *backup)
{
    Phrase words = phrase_with("{}", backup->table.text);
    words_add_part(&words, words_moment(language, backup->saved_at).text);
    return words;
}

static TaskWords ask_whose(const Language *language, const StickTask *task)
{
    TaskWords words = say(language, TRANSLATABLE("Whose backup is this?"), NULL);
    phrase_add_line(&words.body, name_backup(language, &task->backup.summary).text);
    phrase_add_line(&words.body,
                    translate(language,
                              "Choose “This table’s” if it was saved here, or on a table that this "
                              "one replaces. From another table, only the set-up is taken."));
    return words;
}

static TaskWords preview_backup(const Language *language, const StickTask *task)
{
    const BackupSummary *backup = &task->backup.summary;
    TaskWords words = {name_backup(language, backup), {""}};
    phrase_add_line(
        &words.body,
        task->choice.is_own
            ? words_backup(language, backup).text
            : translate(language, "This table keeps its own name, screen, counts and PIN."));
    add_locked(&words.body, language, task);
    return words;
}

static TaskWords preview_club(const Language *language, const StickTask *task)
{
    const ClubSummary *club = &task->club.summary;
    TaskWords words = {words_club(language, club->games, club->problems), {""}};
    const Collection *replaced = task_club_replaces(task);
    if (replaced)
        phrase_add_line(&words.body, phrase_with(translate(language, "It takes the place of “{}”."),
                                                 short_name(language, replaced).text)
                                         .text);
    if (task->club.rules.fitting)
        phrase_add_line(&words.body,
                        phrase_with(translate(language, "Rules, where a game names none: {}"),
                                    variant_name(language, task->club.variant))
                            .text);
    if (club->is_cut)
        phrase_add_line(&words.body,
                        phrase_with_count(
                            language,
                            translate(language, "The file has more. The table keeps the first {}."),
                            CLUB_MAX_LISTED)
                            .text);
    if (club->games > CLUB_MAX || club->problems > CLUB_MAX)
        phrase_add_line(
            &words.body,
            phrase_with_number(
                translate(language, "The home screen and the puzzles each use the first {}."),
                CLUB_MAX)
                .text);
    phrase_add_line(&words.body, club->fault_count ? translate(language, "Left out:") : "");
    add_faults(&words.body, language, club);
    return words;
}

static TaskWords describe_done(const Language *language, const StickTask *task)
{
    if (task->removes)
        return say(language,
                   task->kind == TASK_UNDO ? WORDS[TASK_UNDO].done : TRANSLATABLE("Removed"), NULL);
    TaskWords words = say(language, WORDS[task->kind].done, NULL);
    if (task->kind == TASK_SAVE_BACKUP)
        phrase_add_line(&words.body, words_backup(language, &task->backup.summary).text);
    if (task->covers_all_tables)
        phrase_add_line(&words.body, words_tables(language, task->tables, task->left_out).text);
    phrase_add_line(&words.body, task_reads(task) ? "" : task->name);
    add_locked(&words.body, language, task);
    phrase_add_line(&words.body, translate(language, "You can take the stick out."));
    if (WORDS[task->kind].next)
        phrase_add_line(&words.body, translate(language, WORDS[task->kind].next));
    return words;
}

static TaskWords describe_failure(const Language *language, const StickTask *task)
{
    const char *cause =
        task->result == RESULT_WRONG_FILE ? WORDS[task->kind].wrong : CAUSES[task->result];
    TaskWords words = say(language,
                          task_reads(task) || task->removes ? TRANSLATABLE("Nothing was changed")
                                                            : TRANSLATABLE("Not saved"),
                          cause ? cause : TRANSLATABLE("Something went wrong. Try another stick."));
    if (task->result == RESULT_NO_STICK)
        words.headline = phrase_with("{}", translate(language, "No stick found"));
    words.body = phrase_with_number(words.body.text, (int)(task_largest_file(task) >> 20));
    add_faults(&words.body, language, &task->club.summary);
    if (task->members.fault)
        words.body = members_failure_words(language, &task->members);
    return words;
}

static TaskWords say_undo(const Language *language, const StickTask *task)
{
    TaskWords words =
        say(language, TRANSLATABLE("Undo what was loaded on {}?"),
            TRANSLATABLE("The settings go back, and the counts and games that it brought "
                         "are removed. What was played since stays."));
    int64_t loaded_at = task->context->venue.records.facts[FACT_RESTORED_AT];
    words.headline = phrase_with(words.headline.text, words_moment(language, loaded_at).text);
    return words;
}

TaskWords task_words(const Language *language, const StickTask *task)
{
    if (task->update.stage)
        return update_words(language, task);
    switch (task->step) {
    case STEP_CURRENT:
        return describe_current(language, task);
    case STEP_FILES:
        return say(language, WORDS[task->kind].none,
                   TRANSLATABLE("The table does not look inside folders."));
    case STEP_PREVIEW:
        if (task->kind == TASK_MEMBERS)
            return members_preview_words(language, &task->members);
        if (task->kind == TASK_LOGO)
            return say(language, TRANSLATABLE("Use this logo?"), NULL);
        return task->kind == TASK_CLUB ? preview_club(language, task)
                                       : preview_backup(language, task);
    case STEP_WHOSE:
        return ask_whose(language, task);
    case STEP_ALPHABET:
        return say(language, TRANSLATABLE("Which is spelled right?"),
                   TRANSLATABLE("The file does not name its alphabet. If none is right, save it as "
                                "UTF-8."));
    case STEP_RULES:
        return say(language, TRANSLATABLE("By which rules were they played?"),
                   TRANSLATABLE("Games in this file name no rules, and their moves fit several."));
    case STEP_REMOVE:
        return task->kind == TASK_UNDO ? say_undo(language, task) : ask_removal(language, task);
    case STEP_DONE:
        return describe_done(language, task);
    case STEP_FAILED:
        return describe_failure(language, task);
    default:
        return say(language, TRANSLATABLE("One moment…"),
                   task->removes || (task->kind == TASK_UPDATE && !task->name[0])
                       ? NULL
                       : TRANSLATABLE("Leave the stick in."));
    }
}
