/* The lines of a frame: its texts that are said unasked when they appear, and its board's marks.
 * No screen lists them. Every text is one unless it is on a button or has been set aside. */
#ifndef UI_SPEECH_LINES_H
#define UI_SPEECH_LINES_H

#include "settings/speech.h"
#include "ui/speech/script.h"
#include "ui/widgets/frame.h"

enum { MOST_LINES = SCENE_MAX_ITEMS + 3 };

/* What is said, and to whom. */
typedef struct {
    const Frame *frame;
    const Choices *choices;
    SpeechChoices speech;
    bool has_board; /* that is more than a picture */
    bool is_game;
    bool uses_keys;
} Audience;

typedef struct {
    const char *text;
    const Language *language;
    uint32_t hash;
    uint32_t outline; /* the same for a text in which only a number has changed */
} SpokenLine;

/* They point into the frame and into themselves. */
typedef struct {
    int count;
    SpokenLine all[MOST_LINES];
    Phrase choice, arrows;
} SpokenLines;

static inline const Language *audience_language(const Audience *audience, int seat)
{
    return LANGUAGES[audience->choices->languages[seat]];
}

static inline const Language *listener_language(const Audience *audience)
{
    return audience_language(audience, (int)audience->speech.seat);
}

/* Whether an item is the other seat's copy of one that the audience has too. */
bool is_other_seats_copy(const Audience *audience, const Item *item);

void lines_list(SpokenLines *lines, const Audience *audience);

#endif
