#include "ui/words/updates.h"

#include "ui/words/clock.h"
#include "ui/words/games.h"

Phrase words_system_version(const Language *language, SystemVersion version)
{
    Phrase words = phrase_with("{}", version.release);
    if (version.built_at)
        words_add_part(&words, words_day(language, day_at(version.built_at)).text);
    return words;
}

const char *words_update_cause(const Language *language, UpdateStage stage)
{
    static const char *const CAUSES[UPDATE_STAGES] = {
        [UPDATE_SAME] = TRANSLATABLE("This table already has this version."),
        [UPDATE_OLDER] = TRANSLATABLE("This update is older than the table’s version."),
        [UPDATE_OTHER_MACHINE] = TRANSLATABLE("This update is for another kind of machine."),
        [UPDATE_OTHER_KEY] = TRANSLATABLE("This update is not signed with this table’s key."),
        [UPDATE_DAMAGED] = TRANSLATABLE("This file is damaged or cut short."),
        [UPDATE_BUSY] = TRANSLATABLE("An update is under way."),
        [UPDATE_PULLED_OUT] = TRANSLATABLE("The stick was taken out too early. Put it back."),
        [UPDATE_UNFETCHED] = TRANSLATABLE("The file could not be fetched.")};
    return CAUSES[stage] ? translate(language, CAUSES[stage])
                         : translate(language, "The table’s own disk is full or faulty.");
}

static RecordsFinding finding(bool is_problem, const char *words)
{
    return (RecordsFinding){is_problem, phrase_with("{}", words)};
}

/* Whoever tried one from a stick has seen why it failed. */
RecordsFinding words_last_update(const Language *language, const Health *health)
{
    if (health->update.stage == UPDATE_UNDONE)
        return finding(true, translate(language, "The last update did not work. The table went "
                                                 "back to its earlier version and records."));
    if (health->update.stage == UPDATE_DONE)
        return finding(false, translate(language, "The update is installed."));
    return finding(false, update_is_under_way(health->update)
                              ? words_update_cause(language, UPDATE_BUSY)
                              : "");
}

RecordsFinding words_offered_update(const Language *language, const Health *health)
{
    UpdateStage stage = health->offer.stage;
    if (stage == UPDATE_WAITING && !update_is_under_way(health->update))
        return finding(false, translate(language, "An update is waiting for closing time. To "
                                                  "install it now, look under USB stick."));
    if (stage <= UPDATE_SAME)
        return finding(false, "");
    return (RecordsFinding){
        true, phrase_with(translate(language, "The update from the network was not installed. {}"),
                          words_update_cause(language, stage))};
}
