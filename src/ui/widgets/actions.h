/* What controls do. */
#ifndef UI_WIDGETS_ACTIONS_H
#define UI_WIDGETS_ACTIONS_H

typedef enum {
    ACTION_NONE,
    /* From one screen to another */
    ACTION_PLAY_TWO,
    ACTION_PLAY_COMPUTER, /* the value is a level */
    ACTION_CONTINUE,
    ACTION_REMATCH,
    ACTION_GO_HOME,
    ACTION_LESSON,  /* which */
    ACTION_PUZZLES, /* which set */
    ACTION_REVIEW,
    ACTION_END_REVIEW,
    ACTION_TRY_AGAIN, /* from this ply */
    ACTION_STAY,      /* answers "Are you still there?", as any touch does */
    /* A visitor's choices */
    ACTION_OPEN_PICKER, /* a Picker; PICKER_NONE closes it */
    ACTION_CHOOSE_SIDE, /* a side */
    ACTION_CHOOSE_LANGUAGE,
    ACTION_TOGGLE_AID, /* an Aid */
    ACTION_NEXT_CLOCK,
    ACTION_TOGGLE_OPENING,
    ACTION_NEXT_ODDS, /* the side that gives them */
    /* In a game */
    ACTION_OPEN_DIALOG, /* a GameDialog; DIALOG_NONE closes it */
    ACTION_UNDO,
    ACTION_HINT,
    ACTION_RESIGN, /* a side */
    ACTION_DRAW,
    ACTION_CONSENT, /* 1 or 0 */
    /* On the coach's screen */
    ACTION_STUDY_GO, /* to a lesson, a move of the game, or the next puzzle */
    ACTION_STUDY_SHOW,
    /* The owner's */
    ACTION_PIN_DIGIT,
    ACTION_PIN_ENTER,
    ACTION_OWNER_PAGE,   /* an OwnerPage */
    ACTION_OWNER_OPEN,   /* which setting's tile, or -1 to close it */
    ACTION_OWNER_CHOOSE, /* which of its values */
} ActionKind;

#endif
