/* A USB stick for a rig, and samples of what may be on one. */
#ifndef SUPPORT_STICK_H
#define SUPPORT_STICK_H

#include "support/rig.h"

enum { STICK_FILE_COUNT = 12 };

/* Answers the request that waits, if that is for a stick, and with MACHINE_DONE carries it out.
 * Whichever file is read is sound. A backup is of a table called Riverside that has no hints. */
void stick_answer(Rig *rig, MachineResult result);

/* Answers a request to read with these bytes, which it takes over. */
void stick_answer_with(Rig *rig, Bytes data);

/* In its stored form, to be freed. */
Bytes stick_sample_logo(int width, int height);

#endif
