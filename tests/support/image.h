/* What the image's scripts would tell a rig. */
#ifndef SUPPORT_IMAGE_H
#define SUPPORT_IMAGE_H

#include "support/rig.h"

#define IMAGE_VERSION "0.3.0+20270104093000.812+1799056800"
#define NEWER_VERSION "0.10.1+20270928093000.950+1822132800"

/* Makes the rig an image, with these lines as the state of its last update and of the offered. */
void image_report(Rig *rig, const char *update, const char *offer);

/* Answers the request that waits, which must be this one. With no answer it fails. */
void image_answer(Rig *rig, JobKind kind, int verb, const char *answer);

#endif
