#include "platform/sound/sound_devices.h"

#include "platform/sound/alsa.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAS_ALSA
static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The first line, up to any letter that the font might lack. */
static void name_card(SoundDevice *device, const char *description)
{
    int length = 0;
    while (isprint((unsigned char)description[length]))
        length++;
    snprintf(device->card, sizeof device->card, "%.*s", length, description);
}

/* "hdmi:" alone refuses mono, and "plughw:" skips the framing that a Raspberry Pi's HDMI needs. */
static bool describe(SoundDevice *device, const char *name, const char *description)
{
    bool is_hdmi = starts_with(name, "hdmi:");
    name_card(device, description);
    device->is_monitor = is_hdmi || strcasestr(device->card, "hdmi");
    return (is_hdmi || starts_with(name, "sysdefault:")) &&
           snprintf(device->name, sizeof device->name, is_hdmi ? "plug:'%s'" : "%s", name) <
               (int)sizeof device->name;
}

int sound_devices_list(SoundDevice devices[MAX_SOUND_DEVICES])
{
    const Alsa *alsa = alsa_load();
    void **hints = NULL;
    if (!alsa || alsa->list_hints(-1, "pcm", &hints) < 0)
        return 0;
    int count = 0;
    for (void **hint = hints; *hint && count < MAX_SOUND_DEVICES; hint++) {
        char *name = alsa->get_hint(*hint, "NAME");
        char *description = alsa->get_hint(*hint, "DESC");
        char *direction = alsa->get_hint(*hint, "IOID"); /* none for both ways */
        if (name && (!direction || strcmp(direction, "Output") == 0))
            count += describe(&devices[count], name, description ? description : "");
        free(name);
        free(description);
        free(direction);
    }
    alsa->free_hints(hints);
    return count;
}
#else
int sound_devices_list(SoundDevice devices[MAX_SOUND_DEVICES])
{
    (void)devices;
    return 0;
}
#endif
