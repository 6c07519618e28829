/* Asking the root helper, whose socket $CHECKERS_HELPER names. Each call may wait a minute, so none
 * is for the main thread. Data that come back are to be freed, and are NULL on failure. */
#ifndef PLATFORM_POSIX_HELPER_CLIENT_H
#define PLATFORM_POSIX_HELPER_CLIENT_H

#include "base/bytes.h"
#include "platform/posix/helper_protocol.h"

/* This one does not wait. */
bool helper_is_named(void);

JobResult helper_facts(HelperFacts *facts);
JobResult helper_set_time(int64_t utc_seconds);
JobResult helper_set_zone(const char *zone);
JobResult helper_set_brightness(int percent);

/* `endings` is as ".png .jpg", and any letter case matches. The data are StickFiles, and `size`
 * counts their bytes. */
JobResult helper_list_files(const char *endings, void **data, size_t *size);

/* A NUL follows the data. */
JobResult helper_read_file(const char *name, size_t most, void **data, size_t *size);
JobResult helper_write_file(const char *name, const void *data, size_t size);

/* The data are the image's answer, which a NUL follows. */
JobResult helper_update(UpdateVerb verb, const char *name, void **data, size_t *size);
JobResult helper_wifi(WifiVerb verb, Bytes lines, void **data, size_t *size);

/* For the helper itself: asks the same of the one at another socket. */
JobResult helper_pass_on(const char *socket, const HelperRequest *request, const void *bytes,
                         void **data, size_t *size);

#endif
