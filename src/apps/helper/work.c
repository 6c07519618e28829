#include "apps/helper/work.h"

#include "apps/helper/image_scripts.h"
#include "apps/helper/stick_files.h"
#include "apps/helper/wall_clock.h"

#include <stdlib.h>
#include <unistd.h>

static bool uses_stick(Role role)
{
    return role == ROLE_READ || role == ROLE_WRITE;
}

void work_open(Work *work, Role role)
{
    *work = (Work){role, RESULT_DONE, .clock_chip = -1};
    if (role == ROLE_CLOCK)
        work->clock_chip = wall_clock_open_chip();
    else if (role == ROLE_BACKLIGHT)
        work->opened = backlight_open(&work->backlights);
    else if (uses_stick(role))
        work->opened = stick_open(&work->stick, role == ROLE_WRITE);
}

static JobResult describe(Bytes *out)
{
    HelperFacts *facts = calloc(1, sizeof *facts);
    if (!facts)
        return RESULT_FAILED;
    facts->has_backlight = backlight_exists();
    wall_clock_describe(facts);
    *out = (Bytes){(uint8_t *)facts, sizeof *facts};
    return RESULT_DONE;
}

JobResult work_do(const Work *work, const HelperRequest *request, Bytes in, Bytes *out)
{
    if (work->opened != RESULT_DONE)
        return work->opened;
    switch (request->kind) {
    case HELPER_FACTS:
        return describe(out);
    case HELPER_SET_TIME:
        return wall_clock_set_time(work->clock_chip, request->number);
    case HELPER_SET_ZONE:
        return wall_clock_set_zone(request->name);
    case HELPER_SET_BRIGHTNESS:
        return backlight_set(&work->backlights, request->number);
    case HELPER_LIST_FILES:
        return stick_list(work->stick.folder, request->name, out);
    case HELPER_READ_FILE:
        return stick_read(work->stick.folder, request->name, request->number, out);
    case HELPER_UPDATE:
        return image_update((UpdateVerb)request->number, request->name, out);
    case HELPER_WIFI:
        return image_wifi((WifiVerb)request->number, in, out);
    default:
        return stick_write(work->stick.folder, request->name, in);
    }
}

JobResult work_close(Work *work, JobResult result)
{
    if (work->clock_chip >= 0)
        close(work->clock_chip);
    backlight_close(&work->backlights);
    return uses_stick(work->role) ? stick_close(&work->stick, result) : result;
}
