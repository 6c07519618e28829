/* The places where sound could come out. */
#ifndef PLATFORM_SOUND_SOUND_DEVICES_H
#define PLATFORM_SOUND_SOUND_DEVICES_H

#include "jobs/facts.h"

/* Each card's own output and each monitor socket, by names that take any format. Returns their
 * number. It may wait for a card. */
int sound_devices_list(SoundDevice devices[MAX_SOUND_DEVICES]);

#endif
