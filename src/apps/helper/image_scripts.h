/* The requests that only the image can serve, each by a script of its own. */
#ifndef APPS_HELPER_IMAGE_SCRIPTS_H
#define APPS_HELPER_IMAGE_SCRIPTS_H

#include "base/bytes.h"
#include "jobs/job.h"

/* The script's answer is to be freed. An update is the stick's file of this name, or with no name
 * the one from the network. */
JobResult image_update(UpdateVerb verb, const char *name, Bytes *answer);
JobResult image_wifi(WifiVerb verb, Bytes input, Bytes *answer);

/* A script may go on after its answer, and its unit ends with this process. */
void image_await_script(void);

#endif
