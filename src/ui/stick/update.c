/* The steps and words of the task that updates the table. The image does the work, and goes on with
 * it whatever the screen shows, so the task only follows the table's health. */
#include "ui/stick/stick.h"

#include "ui/words/updates.h"

void update_take_stage(StickTask *task, Update update)
{
    task->update = update;
    task->update.stage = update.stage ? update.stage : UPDATE_FAILED;
    task->request = 0;
    task->step = update.stage == UPDATE_READY        ? STEP_PREVIEW
                 : update.stage == UPDATE_INSTALLING ? STEP_WORKING
                 : update.stage == UPDATE_RESTARTING ? STEP_DONE
                                                     : STEP_FAILED;
}

void update_follow(void *state, Millis now)
{
    (void)now;
    StickTask *task = state;
    if (task->step == STEP_WORKING && task->update.stage == UPDATE_INSTALLING)
        update_take_stage(task, task->context->venue.health.update);
}

static void add_version(TaskWords *words, const Language *language, const char *english,
                        SystemVersion version)
{
    if (version.release[0])
        phrase_add_line(&words->body, phrase_with(translate(language, english),
                                                  words_system_version(language, version).text)
                                          .text);
}

TaskWords update_words(const Language *language, const StickTask *task)
{
    UpdateStage stage = task->update.stage;
    const char *headline = stage == UPDATE_READY        ? TRANSLATABLE("Update this table?")
                           : stage == UPDATE_INSTALLING ? TRANSLATABLE("Updating…")
                           : stage == UPDATE_RESTARTING ? TRANSLATABLE("The table restarts next")
                                                        : TRANSLATABLE("Nothing was changed");
    TaskWords words = {phrase_with("{}", translate(language, headline)), {""}};
    if (task->step == STEP_FAILED)
        phrase_add_line(&words.body, words_update_cause(language, stage));
    if (task->step != STEP_FAILED || stage == UPDATE_SAME || stage == UPDATE_OLDER) {
        add_version(&words, language, TRANSLATABLE("This table: {}"),
                    task->context->venue.health.system);
        add_version(&words, language, TRANSLATABLE("The update: {}"), task->update.version);
    }
    if (stage == UPDATE_READY)
        phrase_add_line(&words.body,
                        translate(language, "Settings and records stay. It takes a few minutes."));
    else if (task->name[0] && update_is_under_way(task->update))
        phrase_add_line(&words.body, stage == UPDATE_INSTALLING
                                         ? translate(language, "Leave the stick in.")
                                         : translate(language, "You can take the stick out."));
    return words;
}
