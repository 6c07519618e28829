/* The thread that writes the state folder, so that a slow or broken disk never holds up a frame. */
#ifndef PLATFORM_POSIX_SAVE_WRITER_H
#define PLATFORM_POSIX_SAVE_WRITER_H

#include "platform/posix/state_folder.h"

typedef struct SaveWriter SaveWriter;

/* It locks the folder until it is stopped. NULL, with the cause logged, on failure. */
SaveWriter *save_writer_start(const Path *folder);

/* Waits for what is still to be written, and gives each save that has failed one last try. */
void save_writer_stop(SaveWriter *writer);

StateFolder *save_writer_folder(SaveWriter *writer);

/* Takes over `text`; NULL removes the file. Only the latest of several waiting texts is written.
 * One that fails is tried again after a second, then twice as long each time, up to a minute. */
void save_writer_put(SaveWriter *writer, StateFile file, char *text);

/* These two wait for the disk, and so are not for the main thread. The first fills in the chosen
 * files as they are about to be, for file_set_free. The second is state_folder_replace, and forgets
 * the older saves that still wait. */
bool save_writer_copy(SaveWriter *writer, FileSet *files);
bool save_writer_replace(SaveWriter *writer, const FileSet *files);

#endif
