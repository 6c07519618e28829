#include "jobs/update.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

SystemVersion system_version_parse(const char *text)
{
    SystemVersion version = {"", 0};
    char seconds[11] = "";
    if (sscanf(text, "%15[0-9.]+%*[0-9.]+%10[0-9]", version.release, seconds) == 2)
        version.built_at = strtoll(seconds, NULL, 10);
    return version;
}

Update update_parse(const char *line)
{
    static const char *const WORDS[UPDATE_STAGES] = {[UPDATE_NONE] = "",
                                                     [UPDATE_READY] = "ready",
                                                     [UPDATE_WAITING] = "waiting",
                                                     [UPDATE_INSTALLING] = "installing",
                                                     [UPDATE_RESTARTING] = "restarting",
                                                     [UPDATE_DONE] = "done",
                                                     [UPDATE_UNDONE] = "undone",
                                                     [UPDATE_SAME] = "same",
                                                     [UPDATE_OLDER] = "older",
                                                     [UPDATE_OTHER_MACHINE] = "other-machine",
                                                     [UPDATE_OTHER_KEY] = "other-key",
                                                     [UPDATE_DAMAGED] = "damaged",
                                                     [UPDATE_NO_ROOM] = "no-room",
                                                     [UPDATE_BUSY] = "busy",
                                                     [UPDATE_PULLED_OUT] = "pulled-out",
                                                     [UPDATE_UNFETCHED] = "unfetched",
                                                     [UPDATE_FAILED] = "failed"};
    char word[32] = "";
    char version[64] = "";
    char percent[8] = "";
    sscanf(line, "%31s %63s %7s", word, version, percent);
    Update update = {UPDATE_NONE, system_version_parse(version), 0};
    while (update.stage < UPDATE_FAILED && strcmp(WORDS[update.stage], word) != 0)
        update.stage++;
    number_parse_int(percent, 0, 100, &update.percent);
    return update;
}
