/* The settings file. Whatever it holds, the result must print as a faultless file and be shown. */
#include "apps/kiosk/config_file.h"
#include "fuzz/fuzz.h"
#include "support/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int file = file_of("", data, size);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    Config config;
    config_read_files(path, NULL, &config);
    Settings settings = config_settings(&config);
    close(file);
    Settings again = settings_defaults();
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting->kind->is_secret)
            continue;
        bool read_back = setting_parse(&again, setting, setting_format(&settings, setting).text);
        assert(read_back && setting_equal(&settings, &again, setting));
    }
    static Rig *rig;
    rig = rig ? rig : rig_open("", 1280, 720);
    ui_set_settings(rig->ui, &settings, rig->now);
    rig_skip(rig, 1);
    return 0;
}
