/* A USB stick in memory, and samples of what may be on one. It outlasts a rig, so that it can be
 * taken from one table to another. */
#ifndef SUPPORT_STICK_H
#define SUPPORT_STICK_H

#include "records/model/restore.h"
#include "support/rig.h"

enum { STICK_SAMPLE_BACKUPS = 12 };

/* Every rig has it. */
extern const Stick STICK;

void stick_empty(void);

/* It is then the newest file. The first takes over the bytes. */
void stick_put(const char *name, Bytes bytes);
void stick_put_text(const char *name, const char *text);

/* The newest file, which may be changed in place. A zero follows its bytes. */
const char *stick_newest_name(void);
Bytes stick_newest(void);

/* Whether this is a file's name, or a part of one. */
bool stick_has_name(const char *part);

/* Until it is emptied, it gives back one bit wrong in each file. */
void stick_garble_reads(void);

/* Leaves only a set-up, a logo, a club's games and some backups on it. They are from a table called
 * Riverside that has no hints, and differs from a new one in every part. */
void stick_fill(void);

/* Carries out the requests for a stick that wait. Unless the result is RESULT_DONE, the stick
 * fails with it. */
void stick_answer(Rig *rig, JobResult result);

/* Presses these controls, and lets the stick answer after each. */
void stick_press(Rig *rig, const char *ids);

/* These are to be freed. The logo is in its stored form. The backup has one, a club's game, and if
 * it is no set-up, a game and 5,840 counted and four puzzles, all on the rig's first day. */
Bytes stick_sample_logo(int width, int height);
Bytes stick_sample_backup(Scope scope, const char *settings);

#endif
