#include "ui/speech/narrator.h"

#include "ui/speech/board_words.h"
#include "ui/speech/places.h"

#include <stdio.h>
#include <string.h>

static const int VOLUMES[SPEECH_STEPS] = {35, 50, 65, 80, 100};
static const int WORDS_A_MINUTE[SPEECH_STEPS] = {115, 145, 175, 240, 330};

/* One sentence in the making. */
typedef struct {
    Narrator *narrator;
    const Audience *audience;
    SpokenLines lines;
    Script script;
} Turn;

typedef struct {
    const DraughtsPosition *after;
    PlayedMove played;
} MoveSearch;

static void try_move(void *context, const DraughtsMove *move)
{
    MoveSearch *search = context;
    DraughtsPosition after = draughts_after(&search->played.before, move);
    if (!search->played.move.length && draughts_position_equal(&after, search->after))
        search->played.move = *move;
}

/* A position is the result of a move, or else has been set anew. */
static void watch_board(Narrator *narrator, const Audience *audience, bool is_new_screen)
{
    const DraughtsPosition *position = &audience->frame->board.position;
    bool had_position = narrator->has_position && !is_new_screen;
    if (had_position && audience->has_board &&
        draughts_position_equal(position, &narrator->position))
        return;
    MoveSearch search = {position, {.before = narrator->position}};
    if (had_position && audience->has_board && draughts_position_check(&narrator->position, NULL))
        draughts_each_path(&narrator->position, try_move, &search);
    narrator->has_position = audience->has_board;
    narrator->position = *position;
    narrator->last_move = search.played;
    bool explores = audience->speech.mode == SPEECH_EXPLORES;
    if (!search.played.move.length || narrator->move_count == MOST_UNTOLD_MOVES) {
        DraughtsPosition start = draughts_start_position(position->variant);
        narrator->is_new_position = explores && audience->has_board &&
                                    (had_position || !draughts_position_equal(position, &start));
        if (is_new_screen || narrator->wish.kind || search.played.move.length)
            narrator->move_count = 0;
    } else if (explores || audience->is_game) {
        narrator->moves[narrator->move_count++] = search.played;
    }
}

static void watch(Narrator *narrator, const Audience *audience)
{
    const Frame *frame = audience->frame;
    bool is_new_screen = !is_same_name(frame->screen, narrator->page.screen);
    narrator->is_new_page |= !page_equal(narrator->page, frame_page(frame));
    narrator->page = frame_page(frame);
    watch_board(narrator, audience, is_new_screen);
}

static bool is_told(const Narrator *narrator, const SpokenLine *line)
{
    for (int i = 0; i < narrator->told_count; i++)
        if (narrator->told[i].hash == line->hash)
            return true;
    return false;
}

/* A line that has gone is news when it comes back. A number that changes by itself, as in a
 * countdown, is not. */
static void forget_gone_lines(Narrator *narrator, const SpokenLines *lines)
{
    bool is_by_itself = !narrator->wish.kind && !narrator->move_count;
    int kept = 0;
    for (int i = 0; i < narrator->told_count; i++) {
        const SpokenLine *same = NULL;
        for (const SpokenLine *line = lines->all; line < lines->all + lines->count; line++)
            if (line->hash == narrator->told[i].hash ||
                (!same && is_by_itself && line->outline == narrator->told[i].outline))
                same = line;
        if (same) {
            narrator->told[kept].hash = same->hash;
            narrator->told[kept++].outline = same->outline;
        }
    }
    narrator->told_count = kept;
}

/* A sentence has one language, so the lines in another wait for the next. */
static void tell_lines(Turn *turn)
{
    Narrator *narrator = turn->narrator;
    for (const SpokenLine *line = turn->lines.all; line < turn->lines.all + turn->lines.count;
         line++) {
        if (is_told(narrator, line) ||
            (turn->script.length && line->language != turn->script.language))
            continue;
        turn->script.language = line->language;
        script_add(&turn->script, line->text);
        if (narrator->told_count < MOST_LINES) {
            narrator->told[narrator->told_count].hash = line->hash;
            narrator->told[narrator->told_count++].outline = line->outline;
        }
    }
}

static void tell_move(Turn *turn, const PlayedMove *played)
{
    script_add(&turn->script,
               played_words(turn->script.language, &played->before, &played->move).text);
}

static void tell_controls(Turn *turn)
{
    const Scene *scene = &turn->audience->frame->scene;
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++)
        if (item->action.kind && !is_other_seats_copy(turn->audience, item) &&
            audience_language(turn->audience, item->owner) == turn->script.language)
            script_add(&turn->script, item_words(scene, item));
}

/* What shows meanwhile is soon gone, and a result is best said with what can be done next. */
static bool is_settling(const Audience *audience)
{
    const BoardReport *board = &audience->frame->board;
    return audience->has_board && (board->is_moving || (board->outcome && board->busy));
}

/* The focus of the keys goes to the likeliest place by itself. */
static void tell_focus(Turn *turn)
{
    const Frame *frame = turn->audience->frame;
    if (!turn->audience->uses_keys || rect_is_empty(frame->focus))
        return;
    script_add(&turn->script, translate(turn->script.language, "Enter chooses:"));
    tell_place(&turn->script, frame, frame->focus);
}

/* Beside a board the controls go without saying, unless they are a dialog's. */
static void tell_news(Turn *turn)
{
    Narrator *narrator = turn->narrator;
    const Audience *audience = turn->audience;
    const Frame *frame = audience->frame;
    bool has_moves = narrator->move_count > 0;
    for (int i = 0; i < narrator->move_count; i++)
        tell_move(turn, &narrator->moves[i]);
    narrator->move_count = 0;
    if (is_settling(audience) && turn->script.length && has_moves)
        return;
    tell_lines(turn);
    if (narrator->is_new_position)
        tell_position(&turn->script, &narrator->position);
    if (narrator->is_new_page && (frame->dialog || !audience->has_board) &&
        audience->speech.mode == SPEECH_EXPLORES) {
        tell_controls(turn);
        tell_focus(turn);
    }
    narrator->is_new_page = narrator->is_new_position = false;
}

static void tell_again(Turn *turn)
{
    Narrator *narrator = turn->narrator;
    if (narrator->last_move.move.length && !narrator->move_count &&
        (turn->audience->speech.mode == SPEECH_EXPLORES || turn->audience->is_game))
        narrator->moves[narrator->move_count++] = narrator->last_move;
    narrator->told_count = 0;
    narrator->is_new_page = true;
    tell_news(turn);
}

static void tell_reading(Turn *turn, Reading reading)
{
    Narrator *narrator = turn->narrator;
    const BoardReport *board = &turn->audience->frame->board;
    Script *script = &turn->script;
    narrator->again = reading = reading == READ_AGAIN ? narrator->again : reading;
    if (reading == READ_AGAIN || !turn->audience->has_board) {
        tell_again(turn);
        return;
    }
    if (reading == READ_MOVES) {
        tell_legal_moves(script, board);
    } else {
        tell_position(script, &board->position);
        if (!board->outcome)
            script_add(script, board->position.turn == CHECKERS_RED
                                   ? translate(script->language, "Red to move")
                                   : translate(script->language, "White to move"));
        narrator->is_new_position = false;
    }
}

static void name_place(Turn *turn, Rect place)
{
    const Item *item = place_item(turn->audience->frame, place);
    if (item && !turn->script.length)
        turn->script.language = audience_language(turn->audience, item->owner);
    tell_place(&turn->script, turn->audience->frame, place);
}

/* Acting is never met with silence, which would leave it in doubt whether it was noticed. */
static void tell_result(Turn *turn, Rect place)
{
    Narrator *narrator = turn->narrator;
    const Frame *frame = turn->audience->frame;
    bool is_edited = narrator->is_new_position && place_square(frame, place);
    if (is_edited && !narrator->is_new_page)
        name_place(turn, place);
    tell_news(turn);
    if (frame->board.picked && place_square(frame, place) && !rect_equal(place, frame->focus))
        tell_focus(turn);
    if (turn->script.length)
        return;
    if (place_item(frame, place)) {
        name_place(turn, place);
    } else if (turn->audience->speech.mode == SPEECH_EXPLORES) {
        narrator->told_count = 0;
        tell_lines(turn);
    }
}

static void greet(Turn *turn)
{
    Script *script = &turn->script;
    const Language *language = script->language;
    script_add(script, translate(language, "Speech is on."));
    bool has_help = turn->audience->frame->told;
    if (turn->audience->speech.mode != SPEECH_EXPLORES || has_help)
        return;
    script_add(script, turn->audience->uses_keys
                           ? translate(language, "Plus and minus go through the controls, and "
                                                 "Enter chooses. For help, press star.")
                           : translate(language, "Slide one finger to hear the screen, and "
                                                 "double-tap anywhere to choose. For help, "
                                                 "hold two fingers on the screen."));
}

static void say(Narrator *narrator, const Script *script, SpeechChoices speech, Millis now)
{
    Utterance *utterance = &narrator->utterance;
    utterance->id++;
    snprintf(utterance->language, sizeof utterance->language, "%s", script->language->code);
    utterance->words_a_minute = WORDS_A_MINUTE[speech.speed];
    utterance->volume = VOLUMES[speech.volume];
    memcpy(utterance->text, script->text, script->length + 1);
    narrator->quiet_at = now + script_duration(script, utterance->words_a_minute);
}

static bool has_news(const Narrator *narrator, const SpokenLines *lines)
{
    for (int i = 0; i < lines->count; i++)
        if (!is_told(narrator, &lines->all[i]))
            return true;
    return narrator->move_count || narrator->is_new_position || narrator->is_new_page;
}

static void start_afresh(Narrator *narrator, SpeechMode mode)
{
    *narrator = (Narrator){.mode = mode, .utterance.id = narrator->utterance.id};
}

static void answer(Turn *turn, Millis now)
{
    Narrator *narrator = turn->narrator;
    const Audience *audience = turn->audience;
    Wish wish = narrator->wish;
    if (wish.kind == WISH_WORDS) {
        script_add(&turn->script, translate(turn->script.language, wish.words));
    } else if (wish.kind == WISH_NAME) {
        name_place(turn, wish.place);
    } else if (wish.kind == WISH_READING) {
        tell_reading(turn, wish.reading);
    } else if (wish.kind == WISH_RESULT) {
        narrator->again = READ_AGAIN;
        tell_result(turn, wish.place);
    }
    if (!turn->script.length && now >= narrator->quiet_at && !is_settling(audience)) {
        narrator->again = has_news(narrator, &turn->lines) ? READ_AGAIN : narrator->again;
        tell_news(turn);
    }
}

/* A dialog that closes for a reading uncovers nothing new. */
static void take_as_told(Turn *turn)
{
    tell_lines(turn);
    turn->narrator->is_new_page = false;
    script_begin(&turn->script, listener_language(turn->audience));
}

bool narrator_follow(Narrator *narrator, const Audience *audience, Millis now)
{
    SpeechMode mode = audience->speech.mode;
    bool is_switched = mode != narrator->mode;
    if (!mode && !is_switched) {
        narrator->wish = (Wish){0};
        return false;
    }
    Turn turn;
    turn.narrator = narrator;
    turn.audience = audience;
    script_begin(&turn.script, listener_language(audience));
    if (is_switched)
        start_afresh(narrator, mode);
    if (!mode) {
        script_add(&turn.script, translate(turn.script.language, "Speech is off."));
    } else {
        if (is_switched) {
            greet(&turn);
            narrator->wish.kind = WISH_RESULT;
        }
        watch(narrator, audience);
        lines_list(&turn.lines, audience);
        forget_gone_lines(narrator, &turn.lines);
        if (narrator->wish.kind == WISH_READING && narrator->is_new_page)
            take_as_told(&turn);
        answer(&turn, now);
        narrator->has_news = has_news(narrator, &turn.lines);
    }
    bool answers = narrator->wish.kind >= WISH_RESULT && turn.script.length;
    narrator->wish = (Wish){0};
    if (turn.script.length)
        say(narrator, &turn.script, audience->speech, now);
    return answers;
}

Millis narrator_due_at(const Narrator *narrator, Millis now)
{
    return narrator->has_news && narrator->quiet_at > now ? narrator->quiet_at : NEVER;
}

void narrator_end_visit(Narrator *narrator)
{
    bool has_spoken = narrator->utterance.text[0];
    start_afresh(narrator, SPEECH_OFF);
    narrator->utterance.id += has_spoken;
}
