/* The files in a stick's top folder. Data that come back are to be freed, also on failure. */
#ifndef APPS_HELPER_STICK_FILES_H
#define APPS_HELPER_STICK_FILES_H

#include "apps/helper/stick.h"
#include "base/bytes.h"

/* Check a name with these before using it. */
bool stick_may_read(const char *name);
bool stick_may_write(const char *name);
bool stick_holds_update(const char *name);

JobResult stick_list(int folder, const char *endings, Bytes *files);

/* To read. Close it whatever the result. */
JobResult stick_open_file(int folder, const char *name, int *file);
JobResult stick_read(int folder, const char *name, int64_t most, Bytes *bytes);

/* It replaces nothing, and the file gets its name only once it is whole. */
JobResult stick_write(int folder, const char *name, Bytes bytes);

#endif
