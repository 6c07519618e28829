/* What the screens ask of the shell and the world. Only the functions here change it. */
#ifndef UI_STATE_REQUESTS_H
#define UI_STATE_REQUESTS_H

#include "settings/choices.h"
#include "ui/state/effects.h"
#include "ui/state/screen_list.h"

/* Which screen to open, and how. */
typedef struct {
    ScreenId screen;
    int value;   /* its meaning is the screen's */
    SeatId seat; /* from which it was asked for */
} ScreenOpening;

typedef struct {
    JobRequest job;  /* none if its id is 0 */
    bool is_leaving; /* `opening` is carried out once the screen's function returns */
    ScreenOpening opening;
    Sound sample;
    CheckersRandom random;
    uint32_t last_question, last_request;
    Changes changes;
} Requests;

void requests_begin(Requests *requests, uint64_t seed);
void requests_end(Requests *requests);

void requests_open(Requests *requests, ScreenOpening opening);
void requests_open_screen(Requests *requests, ScreenId screen);
void requests_drop_opening(Requests *requests);

/* Makes a question for the computer, with a new id and a new seed. */
Question requests_question(Requests *requests, QuestionKind kind, CheckersRequest request);

/* The source of those seeds, for whatever else is left to chance. */
CheckersRandom *requests_random(Requests *requests);

/* Takes over its data, and returns the id that the reply will have. An earlier request that still
 * waits gets no reply, and is carried out only if it has begun. */
uint32_t requests_start_job(Requests *requests, JobRequest request);
void requests_drop_job(Requests *requests);

/* The same with a copy of this data, which may be none. 0 if memory is out. */
uint32_t requests_start_job_with(Requests *requests, JobRequest request, const void *data,
                                 size_t size);

/* It is played once, even with the sound off. */
void requests_play_sample(Requests *requests, Sound sound);
Sound requests_take_sample(Requests *requests);

/* For the venue and the visit alone, which call these as they change what is stored. */
void requests_store_game(Requests *requests);
void requests_store_setting(Requests *requests, const Setting *setting);
void requests_store_change(Requests *requests, Change change);

/* The caller owns them. */
Changes requests_take_changes(Requests *requests);

#endif
