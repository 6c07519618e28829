/* Choosing a time zone: a part of the world, then a stretch of the alphabet, then a city. */
#ifndef UI_EDITORS_ZONE_PICKER_H
#define UI_EDITORS_ZONE_PICKER_H

#include "ui/state/context.h"
#include "ui/widgets/view.h"

enum { ZONE_PICKER_DEPTH = 8 };

typedef struct {
    int first, count;
} ZoneRange;

/* All zero is closed. */
typedef struct {
    Zone *zones;
    int depth;
    ZoneRange steps[ZONE_PICKER_DEPTH]; /* the first has them all, and each narrows the last */
} ZonePicker;

/* Takes over the data of a reply to JOB_LIST_ZONES. */
void zone_picker_open(ZonePicker *picker, JobReply *reply);
void zone_picker_close(ZonePicker *picker);

/* True, and closed, once a zone has been chosen. */
bool zone_picker_act(ZonePicker *picker, Action action, Zone *chosen);

/* Over the whole screen. */
void zone_picker_draw(const View *view, const ZonePicker *picker, const char *current);

#endif
