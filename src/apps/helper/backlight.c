#include "apps/helper/backlight.h"

#include "apps/helper/sysfs.h"

#include <glob.h>

static const char BACKLIGHTS[] = "sys/class/backlight/*";

bool backlight_exists(void)
{
    glob_t found;
    bool exists = glob(BACKLIGHTS, 0, NULL, &found) == 0;
    globfree(&found);
    return exists;
}

/* Firmware and the graphics driver may each offer one for the same panel, so all are set. */
MachineResult backlight_set(int64_t percent)
{
    if (percent < LEAST_BRIGHTNESS || percent > 100)
        return MACHINE_REFUSED;
    glob_t found;
    MachineResult result =
        glob(BACKLIGHTS, 0, NULL, &found) == 0 ? MACHINE_FAILED : MACHINE_UNAVAILABLE;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        int64_t most = sysfs_read(found.gl_pathv[i], "max_brightness");
        int64_t level = (most * percent + 99) / 100; /* rounded up, since 0 is dark */
        if (level > 0 && sysfs_write(found.gl_pathv[i], "brightness", level))
            result = MACHINE_DONE;
    }
    globfree(&found);
    return result;
}
