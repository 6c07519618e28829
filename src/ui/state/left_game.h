/* A game whose players went away, kept for a while in case they come back. */
#ifndef UI_STATE_LEFT_GAME_H
#define UI_STATE_LEFT_GAME_H

#include "records/model/saved_game.h"
#include "scene/scene.h"
#include "ui/input/event.h"

typedef struct {
    SavedGame saved; /* its game is NULL if there is none */
    Millis until;
    /* Choices made since it was left. They override those that were saved with it. */
    bool new_languages[SEATS];
    int new_aids; /* a bit for each Aid */
} LeftGame;

/* Takes over `saved->game`, and frees any earlier one. */
void left_game_keep(LeftGame *left, const SavedGame *saved, Millis until);
void left_game_drop(LeftGame *left);

/* NEVER if there is none. */
Millis left_game_expires_at(const LeftGame *left);

void left_game_note_choice(LeftGame *left, Action action, SeatId seat);
void left_game_forget_choices(LeftGame *left);

/* Hands the game over, with the languages and aids noted since as they are in `current`. */
SavedGame left_game_take(LeftGame *left, const Choices *current);

#endif
