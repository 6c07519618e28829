/* The contacts on the panel, followed through dropouts, with hands and double taps picked out. */
#ifndef UI_INPUT_CONTACTS_H
#define UI_INPUT_CONTACTS_H

#include "ui/input/gesture.h"

enum { MOST_CONTACTS = 32 };

typedef enum {
    CONTACT_LIVE,    /* may yet tap or drag */
    CONTACT_RESTING, /* another has acted meanwhile; only a plain drag revives it */
    CONTACT_HAND,
    CONTACT_IGNORED,
    CONTACT_DONE, /* it has tapped or dropped */
} ContactState;

typedef struct {
    Point at;
    Millis time;
} Sample;

typedef struct {
    ContactId id;
    FingerId finger;
    ContactState state;
    Target target;
    Sample landing;
    Sample stirred;  /* when it last went further than a tremor, or began to drag */
    Sample trail[2]; /* the older first, for its speed */
    Point at;
    Millis lifted_at; /* NEVER while it is down */
    bool dragging, went_far;
    bool has_moved, has_stirred; /* since its last gesture */
    bool repeats;
    /* How it stands with whoever takes the gestures. */
    bool pressed, claimed, carries, held, passed, acted, ended_in_action;
} Contact;

/* In the order of landing. One that has lifted stays while it may return or be doubled. */
typedef struct {
    float pixels_a_mm;
    bool trusts_sizes;
    ContactId last_id;
    int count;
    Contact all[MOST_CONTACTS];
} Contacts;

#define FOR_EACH_CONTACT(type, contact, contacts)                                                  \
    for (type(*(contact)) = (contacts)->all; (contact) < (contacts)->all + (contacts)->count;      \
         (contact)++)

static inline bool contact_is_down(const Contact *contact)
{
    return contact->lifted_at == NEVER;
}

/* A tap whose press took something up may be the start of a drag that has dropped out. */
static inline bool contact_only_took_up(const Contact *contact)
{
    return contact->state == CONTACT_DONE && contact->acted && !contact->ended_in_action;
}

static inline bool target_equal(const Target *a, const Target *b)
{
    return a->control.action.kind == b->control.action.kind &&
           a->control.action.value == b->control.action.value &&
           a->control.owner == b->control.owner;
}

float contacts_mm_between(const Contacts *contacts, Point a, Point b);

/* One that is not `heeded` does nothing, but may still show its neighbours to be a hand. */
void contacts_land(Contacts *contacts, const Event *event, Target target, bool heeded);

/* When a lifted contact can no longer turn out to have returned. */
Millis contacts_gone_at(const Contacts *contacts, const Contact *lifted);

/* For a finger's moving or lifting. */
void contacts_follow(Contacts *contacts, const Event *event);

#endif
