#include "apps/helper/backlight.h"

#include "apps/helper/sysfs.h"

#include <glob.h>
#include <unistd.h>

static const char BACKLIGHTS[] = "sys/class/backlight/*";

bool backlight_exists(void)
{
    glob_t found;
    bool exists = glob(BACKLIGHTS, 0, NULL, &found) == 0;
    globfree(&found);
    return exists;
}

JobResult backlight_open(Backlights *lights)
{
    *lights = (Backlights){0};
    glob_t found;
    bool exists = glob(BACKLIGHTS, 0, NULL, &found) == 0;
    for (size_t i = 0; i < found.gl_pathc && lights->count < MAX_BACKLIGHTS; i++) {
        int64_t most = sysfs_read(found.gl_pathv[i], "max_brightness");
        int file = most > 0 ? sysfs_open(found.gl_pathv[i], "brightness") : -1;
        if (file >= 0) {
            lights->each[lights->count].file = file;
            lights->each[lights->count++].most = most;
        }
    }
    globfree(&found);
    return exists ? RESULT_DONE : RESULT_UNAVAILABLE;
}

JobResult backlight_set(const Backlights *lights, int64_t percent)
{
    JobResult result = RESULT_FAILED;
    for (int i = 0; i < lights->count; i++) {
        int64_t level = (lights->each[i].most * percent + 99) / 100; /* up, since 0 is dark */
        if (sysfs_put(lights->each[i].file, "a backlight", level))
            result = RESULT_DONE;
    }
    return result;
}

void backlight_close(Backlights *lights)
{
    while (lights->count > 0)
        close(lights->each[--lights->count].file);
}
