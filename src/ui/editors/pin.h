/* Asking for the PIN, and choosing a new one. */
#ifndef UI_EDITORS_PIN_H
#define UI_EDITORS_PIN_H

#include "ui/editors/actions.h"
#include "ui/state/venue.h"
#include "ui/widgets/button.h"

/* Start each of these zeroed. */
typedef struct {
    char typed[PIN_MOST + 1];
    bool was_wrong;
} PinPad;

/* True once the right PIN has been entered. */
bool pin_act(PinPad *pad, Venue *venue, Action action, Millis now);
void pin_draw(const View *view, const PinPad *pad, const Venue *venue, const char *title,
              Action back);

typedef enum { PIN_FRESH, PIN_DIFFERED, PIN_TOO_EASY, PIN_STORING, PIN_NOT_STORED } NewPinState;

typedef struct {
    char typed[PIN_MOST + 1];
    char first[PIN_MOST + 1]; /* empty until it has been entered once */
    NewPinState state;
    uint32_t request;
} NewPin;

/* Once it has been entered twice, it is sent to be stored. */
void new_pin_act(NewPin *pin, Requests *requests, Action action);

/* The same for no PIN at all. */
void new_pin_remove(NewPin *pin, Requests *requests);

/* True if it is now stored and in force. */
bool new_pin_hear(NewPin *pin, const JobReply *reply);

/* The two buttons give their places to Delete and Next once there are digits. `skip` may be NULL.
 */
void new_pin_draw(const View *view, const NewPin *pin, const Button *back, const Button *skip);

#endif
