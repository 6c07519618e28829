/* The kiosk's own store and saving thread, on a temporary folder that can be made to fail. */
#ifndef SUPPORT_DISK_H
#define SUPPORT_DISK_H

#include "apps/kiosk/store.h"

typedef struct {
    Options options;
    Store store;
} Disk;

typedef enum { FAULT_CUT_SHORT, FAULT_FULL_ONCE, FAULT_CANNOT_OPEN, FAULTS } Fault;

void disk_open(Disk *disk);
void disk_remove(Disk *disk);

/* Gives a new UI what is stored, as a start of the kiosk does. */
void disk_start(Disk *disk, Ui *ui, Millis now);

/* Waits until all is written. */
void disk_settle(Disk *disk);

/* Tries to store the UI's changes while the disk fails, and checks that no file is harmed.
 * After a fault that passes, it checks that the second try has stored the game. */
void disk_fail_to_save(Disk *disk, Ui *ui, Fault fault);

/* The stored game has the UI's moves and result, or there is none in either. */
void assert_game_is_stored(Disk *disk, const Ui *ui);

/* Of all that is in the folder. */
long disk_bytes(const Disk *disk, long *files);

#endif
