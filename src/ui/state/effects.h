/* What the UI wants of the world. It is a state, not a queue: read it after each event. */
#ifndef UI_STATE_EFFECTS_H
#define UI_STATE_EFFECTS_H

#include "audio/sounds.h"
#include "audio/utterance.h"
#include "jobs/question.h"
#include "records/model/change.h"
#include "ui/input/event.h"

/* What is to be stored. The settings and the game are read from the UI as they then are. */
typedef struct {
    SettingSet settings;
    bool game;
    ChangeList others;
} Changes;

typedef struct {
    Question question;
    const Question *forethought; /* for while there is no other; good until the next event */
    bool needs_master;           /* now or soon */
    DraughtsVariant variant;     /* for which Master is needed */
    Millis wake_at;              /* when to send a tick, or NEVER */
    bool animates;               /* a tick is wanted at each refresh */
    bool asleep;                 /* the monitor should be off */
    uint32_t sounds_due;         /* counts up when `sound` is to be played */
    Sound sound;
    bool speaks;                /* a visitor has speech on */
    const Utterance *utterance; /* the latest; good until the next event */
    const JobRequest *request;  /* not yet answered, or NULL; good until the next event */
} Effects;

#endif
