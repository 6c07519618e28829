/* The folder of stored files. Only one game at a time may change it. */
#ifndef PLATFORM_POSIX_STATE_FOLDER_H
#define PLATFORM_POSIX_STATE_FOLDER_H

#include "platform/posix/paths.h"
#include "storage/stored_files.h"

#include <stdatomic.h>
#include <stdbool.h>

/* With only its path set, it can be read and is never changed. */
typedef struct {
    Path path;
    atomic_bool writable;
    int lock;                         /* the folder's descriptor, or -1 until there is a folder */
    atomic_bool unread[STATE_FILES];  /* the file may be sound, but could not be used */
    atomic_int failures[STATE_FILES]; /* the errno of its last write, or 0 */
    bool has_complained;
} StateFolder;

/* Makes it writable, unless another game has it, which is logged. A folder that is missing is made
 * and locked at the first write. */
void state_folder_lock(StateFolder *folder);
void state_folder_unlock(StateFolder *folder);

typedef bool StateParser(char *text, void *result, const char **problem);

/* A missing file is no fault; any other is logged, and false is returned. In a writable folder a
 * damaged file is renamed to NAME.damaged. One that may be sound (it cannot be read, or is from a
 * later version) stays until there is something to put in its place, and is then renamed to
 * NAME.unread. */
bool state_folder_read(StateFolder *folder, StateFile file, StateParser *parse, void *result);

/* The same for a file that is not text, with its row's check. To be freed; none on any fault. */
Bytes state_folder_read_bytes(StateFolder *folder, StateFile file);

/* The file as it is, to be freed; none if it is missing or not in use. False if the disk failed. */
bool state_folder_copy(const StateFolder *folder, StateFile file, Bytes *bytes);

/* All of the chosen files or none, also across a power cut. A failure is logged. */
bool state_folder_replace(StateFolder *folder, const FileSet *files);

/* NULL removes the file. False if the disk failed, and so another try may help; only the first such
 * failure is logged. */
bool state_folder_write(StateFolder *folder, StateFile file, const char *text);

#endif
