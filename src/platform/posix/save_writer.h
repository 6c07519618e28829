/* The state folder's files. They are written on a thread of their own, so that a slow or broken
 * disk never holds up a frame, and so that a power cut leaves either the old file or the new. */
#ifndef PLATFORM_POSIX_SAVE_WRITER_H
#define PLATFORM_POSIX_SAVE_WRITER_H

#include <stdbool.h>

typedef enum { KEPT_GAME, KEPT_COUNTS, KEPT_SETTINGS, KEPT_FILES } KeptFile;

typedef struct Keeper Keeper;

/* The folder is made when first needed. NULL, with the cause logged, on failure. */
Keeper *keeper_start(const char *folder);

/* Waits for what is still to be written. */
void keeper_stop(Keeper *keeper);

/* Takes over `text`; NULL removes the file. Only the latest of several waiting texts is written. */
void keeper_write(Keeper *keeper, KeptFile file, char *text);

typedef bool KeptReader(char *text, void *result, const char **problem);

/* Reads a file through `reader`. A missing file is no fault; any other is logged, and false is
 * returned. Given a keeper, a damaged file is renamed to NAME.damaged. One that may be sound (it
 * cannot be read, or is from a later version) stays until the keeper has something to put in its
 * place, and is then renamed to NAME.unread. */
bool kept_read(const char *folder, KeptFile file, KeptReader *reader, void *result, Keeper *keeper);

#endif
