/* One thing that the owner does with a USB stick, from the first touch to the last message. */
#ifndef UI_STICK_STICK_H
#define UI_STICK_STICK_H

#include "records/model/members_file.h"
#include "records/model/restore.h"
#include "ui/state/screen.h"
#include "ui/widgets/layout.h"

typedef enum {
    TASK_SAVE_BACKUP,
    TASK_RESTORE,
    TASK_SAVE_SETUP,
    TASK_LOAD_SETUP,
    TASK_LOGO,
    TASK_CLUB,
    TASK_COUNTS,
    TASK_REPORT,
    TASK_GAMES,
    TASK_STUDIES,
    TASK_UNDO, /* of the last restore or set-up */
    TASK_UPDATE,
    TASK_MEMBERS, /* these two are the organiser's */
    TASK_EVENING,
    TASKS
} TaskKind;

typedef enum {
    STEP_NONE,    /* it is over, or has not begun */
    STEP_CURRENT, /* the logo or the PDN that the table has */
    STEP_YEARS,
    STEP_WORKING,
    STEP_FILES,
    STEP_WHOSE,       /* asks whose backup it is */
    STEP_ALPHABET,    /* asks in which a club's file is written */
    STEP_RULES,       /* asks which its games follow */
    STEP_PREVIEW,     /* of the file, before anything is replaced */
    STEP_COLLECTIONS, /* asks which one to remove */
    STEP_REMOVE,
    STEP_DONE,
    STEP_FAILED,
} TaskStep;

enum {
    ACTION_TASK_BACK = ACTION_OWN + 85, /* clear of a screen's own, and of the editors' */
    ACTION_TASK_START,                  /* also once more, after a failure */
    ACTION_TASK_YEAR,
    ACTION_TASK_ALL_TABLES, /* whether the report is to cover them */
    ACTION_TASK_SCROLL,     /* the first file to show */
    ACTION_TASK_FILE,
    ACTION_TASK_WHOSE,    /* whether the backup is the table's own */
    ACTION_TASK_PART,     /* a BackupPart, on or off */
    ACTION_TASK_ALPHABET, /* its place in the preview */
    ACTION_TASK_ASK_RULES,
    ACTION_TASK_RULES, /* a DraughtsVariant */
    ACTION_TASK_ASK_REMOVAL,
    ACTION_TASK_COLLECTION, /* its place in the library */
    ACTION_TASK_CONFIRM,
};

typedef struct {
    Context *context;
    TaskKind kind;
    TaskStep step;
    uint32_t request;
    JobResult result; /* of a failure */
    bool removes;     /* the logo, the PDN or a restore, and so needs no stick */
    int year;
    bool covers_all_tables;
    int tables, left_out;      /* of that report */
    char name[FILE_NAME_SIZE]; /* of the file that is read or written */
    StickFile *files;
    int file_count, first_shown;
    Bytes logo_bytes;
    Logo logo; /* these three describe the chosen file */
    ClubPreview club;
    RestorePreview backup; /* only its summary, of one that has been saved */
    RestoreChoice choice;
    ClubChoice club_choice;
    Collection doomed; /* that is to be removed */
    MembersPreview members;
    Update update;
    int64_t evening; /* to be exported, with its page to print */
    char *evening_page;
} StickTask;

/* task.c */

/* The task is all zero, or has been begun before. */
void task_begin(StickTask *task, Context *context, TaskKind kind);

void task_begin_export(StickTask *task, Context *context, const Evening *evening);

bool task_reads(const StickTask *task);
bool task_is_locked(const Venue *venue, TaskKind kind);

static inline bool task_loads_parts(const StickTask *task)
{
    return task->kind == TASK_RESTORE || task->kind == TASK_LOAD_SETUP;
}

/* The most bytes that its file may have. */
size_t task_largest_file(const StickTask *task);

/* As a Screen's functions. The state is a StickTask, or begins with one. */
void task_act(void *state, Action action, SeatId seat, Millis now);
void task_hear(void *state, JobReply *reply, Millis now);
void task_status(const void *state, ScreenStatus *status);
void task_close(void *state, Millis now);

/* parts.c */

/* Those that would change something, as a choice's `parts`. */
unsigned parts_that_change(const RestorePreview *preview, RestoreChoice choice);

/* How many settings would change if they were not locked. */
int parts_count_locked(const RestorePreview *preview, RestoreChoice choice);

/* `toggle` gets a BackupPart as its value. */
void parts_add(Box *column, const View *view, const RestorePreview *preview, RestoreChoice choice,
               int toggle);

/* choices.c */

/* For so many choices under a task's question. */
Box *task_add_grid(Box *column, const View *view, int count);

void club_alphabets_add(Box *column, const View *view, const Alphabets *alphabets);
void club_rules_add(Box *column, const View *view, const ClubRules *rules);

/* library.c */

/* Whether the library can take the file that has been read, by their counts. */
bool task_club_has_room(const StickTask *task);

/* The collection whose place that file would take, or NULL. */
const Collection *task_club_replaces(const StickTask *task);

/* A bar for how much of the file has been read. */
void task_add_progress(Box *column, const StickTask *task);

/* words.c */

typedef struct {
    Phrase headline, body;
} TaskWords;

const char *task_title(const Language *language, TaskKind kind);

/* For the step that it is at. */
TaskWords task_words(const Language *language, const StickTask *task);

/* members_words.c */

Phrase members_failure_words(const Language *language, const MembersPreview *preview);
TaskWords members_preview_words(const Language *language, const MembersPreview *preview);

/* update.c */

void update_take_stage(StickTask *task, Update update);

/* As a Screen's `tick`. */
void update_follow(void *state, Millis now);

/* For a task that has heard of its update. */
TaskWords update_words(const Language *language, const StickTask *task);

/* draw.c */

Icon task_icon(TaskKind kind);

/* For the way back, which is the caller's to draw. There is none while the stick is at work. */
Action task_back(const StickTask *task);

/* To a page's column. */
void task_add(Box *column, const View *view, const StickTask *task);

#endif
