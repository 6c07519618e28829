#include "ui/state/context.h"

#include "ui/state/choosing.h"
#include "ui/state/setup.h"

#include <stdlib.h>
#include <string.h>

static Visit fresh_visit(const Settings *settings)
{
    return (Visit){.choices = choices_by_default(settings), .speech = speech_by_default()};
}

void context_begin(Context *context, const Settings *settings, uint64_t seed)
{
    context->settings = *settings;
    context->visit = fresh_visit(settings);
    context->random.state = seed;
}

void context_end(Context *context)
{
    context_drop_game(context);
    left_game_drop(&context->left);
    club_free(&context->club);
    archive_clear(&context->archive);
    notebook_close(&context->notebook);
    free(context->logo_bytes);
    context_drop_request(context);
}

void context_open(Context *context, Opening opening)
{
    context->opening = opening;
    context->is_leaving = true;
}

void context_open_screen(Context *context, ScreenId screen)
{
    context_open(context, (Opening){.screen = screen});
}

Question context_question(Context *context, QuestionKind kind, DraughtsRequest request)
{
    context->last_question = context->last_question % UINT32_MAX + 1;
    request.seed = checkers_random_next(&context->random);
    return (Question){.id = context->last_question, .kind = kind, .request = request};
}

void context_drop_request(Context *context)
{
    free(context->request.data);
    context->request = (MachineRequest){0};
}

uint32_t context_ask_machine(Context *context, MachineRequest request)
{
    context_drop_request(context);
    context->last_request = context->last_request % UINT32_MAX + 1;
    context->request = request;
    context->request.id = context->last_request;
    return context->last_request;
}

CheckersSkill context_skill(const Context *context)
{
    const SavedGame *saved = &context->game;
    CheckersSkill skill = context->visit.skill;
    if (saved->counted && saved->pairing.computer && saved->pairing.level == CHECKERS_ADAPTIVE &&
        draughts_game_is_over(saved->game))
        checkers_skill_add_result(&skill, draughts_game_result(saved->game).outcome,
                                  saved->pairing.near);
    return skill;
}

GameRecord context_game_record(const Context *context)
{
    return (GameRecord){context->game.game, context->game.pairing,
                        context->machine.clock == CLOCK_TRUSTED ? context->today : 0};
}

/* A result is taken in only now, since until now it could be undone. */
void context_drop_game(Context *context)
{
    const SavedGame *saved = &context->game;
    context->visit.skill = context_skill(context);
    if (saved->game && saved->pairing.computer &&
        draughts_game_result(saved->game).outcome == checkers_win_for(saved->pairing.near))
        context->visit.beaten |= 1 << saved->pairing.level;
    GameRecord record = context_game_record(context);
    if (saved->counted && context->settings.keep_games && draughts_game_plies(saved->game) > 0)
        context->changes.archive += archive_add(&context->archive, &record);
    context->changes.game += context->game.game != NULL;
    draughts_game_free(context->game.game);
    context->game = (SavedGame){0};
    context->next_game = (NextGame){0};
}

static void play(Context *context, const SavedGame *saved)
{
    if (!saved->game)
        return;
    context_drop_game(context);
    context->game = *saved;
    context->visit.choices = saved->choices;
    context->visit.skill = saved->skill;
    context_open_screen(context, SCREEN_GAME);
}

void context_start_game(Context *context, Pairing pairing, Series series,
                        const DraughtsPosition *start)
{
    const Choices *choices = &context->visit.choices;
    if (!start && choices->random_opening) {
        context->next_game =
            (NextGame){context_question(context, QUESTION_OPENING,
                                        (DraughtsRequest){
                                            .position = draughts_start_position(choices->variant)}),
                       pairing, series};
        return;
    }
    SavedGame fresh = game_set_up(pairing, choices, start, context->settings.draw_after);
    if (!fresh.game)
        return;
    context_drop_game(context);
    fresh.series = series;
    fresh.skill = context->visit.skill;
    checkers_skill_start_game(&fresh.skill);
    play(context, &fresh);
    context->changes.game++;
}

void context_play_computer(Context *context, CheckersLevel level, SeatId seat)
{
    context_start_game(context, (Pairing){true, level, context->visit.choices.side, seat},
                       (Series){0}, NULL);
}

void context_hear(Context *context, const Answer *answer)
{
    NextGame next = context->next_game;
    if (!answer->id || answer->id != next.question.id)
        return;
    DraughtsPosition start = draughts_can_move(&answer->opening)
                                 ? answer->opening
                                 : game_start_position(&context->visit.choices);
    context->next_game = (NextGame){0};
    context_start_game(context, next.pairing, next.series, &start);
}

void context_keep_left_game(Context *context, const SavedGame *saved, Millis now)
{
    left_game_keep(&context->left, saved, now + (Millis)context->settings.continue_seconds * 1000);
}

void context_open_game(Context *context, const SavedGame *saved, Millis now)
{
    if (saved->game && saved->left)
        context_keep_left_game(context, saved, now);
    else
        play(context, saved);
}

void context_continue_left_game(Context *context, Millis now)
{
    SavedGame saved = left_game_take(&context->left, &context->visit.choices);
    context_open_game(context, &saved, now);
    context->changes.game++;
}

void context_count(Context *context, int kind)
{
    counts_add(&context->counts, context->today, kind, 1);
    context->changes.counts++;
}

void context_count_game(Context *context)
{
    if (context->game.counted)
        return;
    context->game.counted = true;
    context_count(context, kind_of(context->game.pairing));
    left_game_drop(&context->left); /* only now: a game may be started by a stray touch */
}

static SavedGame current_game(const Context *context)
{
    SavedGame saved = context->game;
    saved.choices = context->visit.choices;
    saved.skill = context->visit.skill;
    return saved;
}

SavedGame context_saved_game(const Context *context)
{
    return context->left.saved.game ? context->left.saved : current_game(context);
}

void context_tick(Context *context, Millis now)
{
    if (now >= left_game_lapses_at(&context->left)) {
        left_game_drop(&context->left);
        context->changes.game++;
    }
}

void context_follow_settings(Context *context, const Settings *before)
{
    if (!context->settings.speech)
        context->visit.speech = speech_by_default();
    int *languages = context->visit.choices.languages;
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (languages[seat] == before->language)
            languages[seat] = context->settings.language;
    Choices *choices = &context->visit.choices;
    bool follows =
        (int)choices->variant == before->variant && before->variant != context->settings.variant;
    if (!context->game.game && !context->notebook.tree.count &&
        (follows || !offers_variant(&context->settings, choices->variant)))
        choices_act(choices, (Action){ACTION_CHOOSE_VARIANT, context->settings.variant}, SEAT_NEAR);
}

bool context_set(Context *context, const char *name, const char *text)
{
    const Setting *setting = setting_find(name);
    Settings before = context->settings;
    if (setting_is_locked(&before, setting) || !setting_parse(&context->settings, setting, text)) {
        context->settings = before;
        return false;
    }
    context_follow_settings(context, &before);
    context->changes.settings++;
    return true;
}

bool context_has_visit(const Context *context)
{
    Visit usual = fresh_visit(&context->settings);
    return context->overlays[SEAT_NEAR].count || context->overlays[SEAT_FAR].count ||
           context->notebook.tree.count || memcmp(&usual, &context->visit, sizeof usual) != 0;
}

void context_end_visit(Context *context, Millis now)
{
    if (context->game.counted && !draughts_game_is_over(context->game.game)) {
        SavedGame saved = current_game(context);
        context_keep_left_game(context, &saved, now);
        context->game = (SavedGame){0};
        context->changes.game++;
    }
    context_drop_game(context);
    context->visit = fresh_visit(&context->settings);
    notebook_close(&context->notebook);
    left_game_forget_choices(&context->left);
}
