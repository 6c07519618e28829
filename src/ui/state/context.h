/* All that the screens share. They reach each other only through it. */
#ifndef UI_STATE_CONTEXT_H
#define UI_STATE_CONTEXT_H

#include "jobs/health.h"
#include "settings/settings.h"
#include "settings/speech.h"
#include "storage/club.h"
#include "storage/counts.h"
#include "storage/logo.h"
#include "ui/state/effects.h"
#include "ui/state/left_game.h"
#include "ui/state/notebook.h"
#include "ui/state/overlays.h"
#include "ui/state/screen_list.h"

enum { TIME_AFTER_UNDO_MS = 30000 }; /* the least that a reopened game leaves on a clock */

/* What is forgotten when the visitors leave. */
typedef struct {
    Choices choices;
    SpeechChoices speech;
    int streak;                               /* puzzles solved in a row */
    int beaten;                               /* a bit for each level */
    uint32_t lessons_done[DRAUGHTS_VARIANTS]; /* a bit for each */
    CheckersSkill skill;
} Visit;

typedef struct {
    ScreenId screen;
    int value;   /* its meaning is the screen's */
    SeatId seat; /* from which it was asked for */
} Opening;

/* A game that starts once the computer has found it a random opening. */
typedef struct {
    Question question; /* none if its id is 0 */
    Pairing pairing;
    Series series;
} NextGame;

typedef struct {
    Settings settings;
    Counts counts;
    Club club;
    Archive archive;
    Logo logo;
    void *logo_bytes; /* that it points into */
    int today;
    int64_t local_seconds; /* as of the last event */
    MachineFacts machine;
    MachineRequest request; /* none if its id is 0 */
    Health health;          /* only while a screen wants it */
    Sound sample;           /* to be played once, even with the sound off */
    bool asleep;
    Visit visit;
    SavedGame game; /* under way or just over; its game is NULL if there is none */
    LeftGame left;
    Notebook notebook;
    NextGame next_game;
    Overlays overlays[SEATS];
    bool is_leaving; /* for `opening`, once the screen's function returns */
    Opening opening;
    CheckersRandom random;
    uint32_t last_question, last_request;
    Changes changes;
} Context;

void context_begin(Context *context, const Settings *settings, uint64_t seed);
void context_end(Context *context);

void context_open(Context *context, Opening opening);
void context_open_screen(Context *context, ScreenId screen);

/* Gives it an id and a seed that no other has had. */
Question context_question(Context *context, QuestionKind kind, DraughtsRequest request);

/* Takes over its data, and returns the id that the reply will have. An earlier request that still
 * waits gets no reply, and is carried out only if it has begun. */
uint32_t context_ask_machine(Context *context, MachineRequest request);
void context_drop_request(Context *context);

/* A NULL `start` follows the visitor's choices. */
void context_start_game(Context *context, Pairing pairing, Series series,
                        const DraughtsPosition *start);

/* With the side that the visitor has chosen. */
void context_play_computer(Context *context, CheckersLevel level, SeatId seat);

/* What the adaptive opponent knows, with the result of a game against it that has just ended. */
CheckersSkill context_skill(const Context *context);

/* Takes over `saved->game`, and only offers to continue one that was left. */
void context_open_game(Context *context, const SavedGame *saved, Millis now);
void context_continue_left_game(Context *context, Millis now);
void context_drop_game(Context *context);

/* Takes over `saved->game`, in place of any that was left. With none, none is left. */
void context_keep_left_game(Context *context, const SavedGame *saved, Millis now);

/* The game as it is taken home, with today's date if the clock can be trusted. */
GameRecord context_game_record(const Context *context);

/* For the owner's counts, such as KIND_PUZZLE. */
void context_count(Context *context, int kind);

/* A person has moved in the game. */
void context_count_game(Context *context);

/* The game to store, if any. It points into the context. */
SavedGame context_saved_game(const Context *context);

void context_hear(Context *context, const Answer *answer);
void context_tick(Context *context, Millis now);

/* Visitors who have not chosen a language or a rule set follow the owner's. */
void context_follow_settings(Context *context, const Settings *before);

/* Changes a setting, and has it stored. False, with no change, if it is locked or refuses `text`.
 */
bool context_set(Context *context, const char *name, const char *text);

/* Whether anything has been opened, chosen or won that the next visitor should not find. */
bool context_has_visit(const Context *context);

/* A game that was under way is kept for a while. */
void context_end_visit(Context *context, Millis now);

#endif
