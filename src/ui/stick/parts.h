/* The parts of a backup or a set-up, as switches that say what each would change. */
#ifndef UI_STICK_PARTS_H
#define UI_STICK_PARTS_H

#include "records/model/restore.h"
#include "ui/widgets/view.h"

/* Those that would change something, as a choice's `parts`. */
unsigned parts_that_change(const RestorePreview *preview, RestoreChoice choice);

/* How many settings of the chosen parts stay as they are, for a lock. */
int parts_count_locked(const RestorePreview *preview, RestoreChoice choice);

/* `toggle` gets a BackupPart as its value. */
void parts_draw(const View *view, Rect room, const RestorePreview *preview, RestoreChoice choice,
                int toggle);

#endif
