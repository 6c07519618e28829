#include "records/model/restore.h"

#include "settings/setting_values.h"

BackupPart backup_part_of(const Setting *setting)
{
    if (setting->kind == &VALUE_HOURS || setting->kind == &VALUE_DATES)
        return PART_HOURS;
    if (setting->kind == &VALUE_NOTICE)
        return PART_NOTICES;
    if (setting->kind == &VALUE_VENUE)
        return PART_NAME;
    return setting->tile.group == GROUP_GAMES ? PART_RULES : PART_OTHER;
}

SettingSet restore_takes(const RestoreChoice *choice, SettingSet settings)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (!(choice->parts & 1U << backup_part_of(setting)) ||
            setting->scope > (choice->is_own ? SCOPE_BACKUP : SCOPE_SETUP))
            settings &= ~setting_bit(setting);
    return settings & ~choice->kept;
}
