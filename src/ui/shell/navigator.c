#include "ui/shell/navigator.h"

#include "ui/context/choosing.h"
#include "ui/context/setup.h"
#include "ui/screens/game/layout.h"

#include <string.h>

static bool at_table(const Screens *screens)
{
    return screens->settings.layout == LAYOUT_TABLE;
}

static void show(Screens *screens, Screen screen, Millis now)
{
    screens->shown = screen;
    screens->pickers[SEAT_NEAR] = screens->pickers[SEAT_FAR] = PICKER_NONE;
    if (screen != SCREEN_STUDY)
        study_end(&screens->study);
    if (screen == SCREEN_HOME) {
        play_end(&screens->play);
        home_reset(&screens->home, now);
    } else if (screen == SCREEN_OWNER) {
        owner_enter(&screens->owner);
    } else if (screen == SCREEN_GAME) {
        play_resume(&screens->play, at_table(screens), now);
    }
}

void screens_begin(Screens *screens, const Settings *settings, uint64_t seed, Millis now)
{
    screens->settings = *settings;
    screens->choices = choices_by_default(settings);
    screens->dealer.random.state = seed;
    screens->study = (Study){.dealer = &screens->dealer, .club = &screens->club};
    show(screens, SCREEN_HOME, now);
}

void screens_end(Screens *screens)
{
    play_end(&screens->play);
    left_game_drop(&screens->left);
    study_end(&screens->study);
    club_free(&screens->club);
}

void screens_set_club(Screens *screens, const Club *club, Millis now)
{
    bool had_any = screens->club.game_count || screens->club.problem_count;
    club_free(&screens->club);
    screens->club = *club;
    if (had_any || club->game_count)
        home_reset(&screens->home, now);
    if (screens->study.solving.set == PUZZLES_OF_THE_CLUB)
        show(screens, SCREEN_HOME, now);
}

/* A visitor who has not chosen a language follows the owner's. */
static void follow_language(Screens *screens, int before)
{
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (screens->choices.languages[seat] == before)
            screens->choices.languages[seat] = screens->settings.language;
}

void screens_set_settings(Screens *screens, const Settings *settings, Millis now)
{
    Settings before = screens->settings;
    screens->settings = *settings;
    follow_language(screens, before.language);
    if (screens->shown == SCREEN_OWNER && strcmp(before.pin, settings->pin) != 0)
        show(screens, SCREEN_HOME, now);
    else if (before.layout != settings->layout)
        show(screens, screens->shown == SCREEN_STUDY ? SCREEN_HOME : screens->shown, now);
}

static void keep_left_game(Screens *screens, const SavedGame *saved, Millis now)
{
    left_game_keep(&screens->left, saved, now + (Millis)screens->settings.continue_seconds * 1000);
}

void screens_open_game(Screens *screens, const SavedGame *saved, Millis now)
{
    if (!saved->game)
        return;
    if (saved->left) {
        keep_left_game(screens, saved, now);
        return;
    }
    screens->choices = saved->choices;
    play_load(&screens->play, saved, &screens->dealer);
    show(screens, SCREEN_GAME, now);
}

SavedGame screens_saved_game(const Screens *screens)
{
    return screens->left.saved.game ? screens->left.saved
                                    : play_saved(&screens->play, &screens->choices);
}

static void continue_left_game(Screens *screens, Millis now)
{
    SavedGame saved = left_game_take(&screens->left, &screens->choices);
    screens_open_game(screens, &saved, now);
    screens->dealer.changes++;
}

void screens_start_game(Screens *screens, Pairing pairing, const CheckersPosition *start,
                        Millis now)
{
    SavedGame fresh = game_set_up(pairing, &screens->choices, start, screens->settings.draw_after,
                                  &screens->dealer.random);
    screens_open_game(screens, &fresh, now);
    screens->dealer.changes++;
}

static void start_rematch(Screens *screens, Millis now)
{
    Pairing pairing = screens->play.pairing;
    Series series = play_series(&screens->play);
    game_swap_colours(&pairing, &screens->choices, &series);
    screens_start_game(screens, pairing, NULL, now);
    screens->play.series = series;
}

void screens_end_visit(Screens *screens, Millis now)
{
    Play *play = &screens->play;
    if (screens->shown == SCREEN_GAME && play->counts && !checkers_game_is_over(play->game)) {
        SavedGame saved = play_hand_over(play, &screens->choices, now);
        keep_left_game(screens, &saved, now);
        screens->dealer.changes++;
    }
    screens->study.streak = 0;
    screens->choices = choices_by_default(&screens->settings);
    left_game_forget_choices(&screens->left);
    show(screens, SCREEN_HOME, now);
}

Stake screens_stake(const Screens *screens)
{
    const Play *play = &screens->play;
    bool picking = screens->pickers[SEAT_NEAR] || screens->pickers[SEAT_FAR];
    bool in_dialog = play->dialogs[SEAT_NEAR] || play->dialogs[SEAT_FAR];
    /* With two seats, one may be thinking while the other has a menu open. */
    if (screens->shown == SCREEN_GAME && !checkers_game_is_over(play->game) &&
        (play->two_seats || !in_dialog))
        return STAKE_GAME;
    if (screens->shown == SCREEN_STUDY) /* a puzzle takes as much thought as a move */
        return STAKE_GAME;
    Choices usual = choices_by_default(&screens->settings);
    bool chosen = memcmp(&usual, &screens->choices, sizeof usual) != 0 || screens->study.streak;
    return screens->shown != SCREEN_HOME || picking || chosen ? STAKE_MENU : STAKE_NOTHING;
}

static void begin_study(Screens *screens, Action action, SeatId seat, Millis now)
{
    Study *study = &screens->study;
    const Play *play = &screens->play;
    study_end(study);
    study->seat = seat;
    if (action.kind == ACTION_LESSON) {
        lesson_begin(study, action.value);
    } else if (action.kind == ACTION_PUZZLES) {
        puzzle_begin(study, action.value, screens->today);
    } else {
        int people = play->pairing.computer ? 1 << play->pairing.near
                                            : 1 << CHECKERS_RED | 1 << CHECKERS_WHITE;
        if (!review_begin(study, play->game, play_side_at(play, seat), people))
            return;
    }
    show(screens, SCREEN_STUDY, now);
}

/* False if the action stays within one screen. */
static bool change_screen(Screens *screens, Action action, SeatId seat, Millis now)
{
    switch (action.kind) {
    case ACTION_PLAY_TWO:
        screens_start_game(screens, (Pairing){.near = CHECKERS_RED, .seat = seat}, NULL, now);
        return true;
    case ACTION_PLAY_COMPUTER:
        screens_start_game(
            screens, (Pairing){true, (CheckersLevel)action.value, screens->choices.side, seat},
            NULL, now);
        return true;
    case ACTION_CONTINUE:
        continue_left_game(screens, now);
        return true;
    case ACTION_REMATCH:
        start_rematch(screens, now);
        return true;
    case ACTION_LESSON:
    case ACTION_PUZZLES:
    case ACTION_REVIEW:
        begin_study(screens, action, seat, now);
        return true;
    case ACTION_TRY_AGAIN:
        play_go_back(&screens->play, action.value, now);
        show(screens, SCREEN_GAME, now);
        return true;
    case ACTION_END_REVIEW:
        show(screens, SCREEN_GAME, now);
        return true;
    case ACTION_GO_HOME:
        show(screens, SCREEN_HOME, now);
        return true;
    default:
        return false;
    }
}

void screens_act(Screens *screens, const Item *control, Millis now)
{
    Action action = control->action;
    SeatId seat = (SeatId)control->owner;
    bool in_game = screens->shown == SCREEN_GAME;
    int language = screens->settings.language;
    if (change_screen(screens, action, seat, now))
        return;
    if (choices_act(&screens->choices, action, seat)) {
        screens->dealer.changes += in_game;
        left_game_note_choice(&screens->left, action, seat);
        if (action.kind == ACTION_CHOOSE_SIDE)
            home_reset(&screens->home, now);
    } else if (in_game) {
        play_act(&screens->play, action, seat, now);
    } else if (screens->shown == SCREEN_STUDY) {
        screens->study.kind->act(&screens->study, action, now);
    } else if (screens->shown == SCREEN_OWNER &&
               owner_act(&screens->owner, &screens->settings, action, now)) {
        screens->setting_changes++;
        follow_language(screens, language);
    }
    if (action.kind == ACTION_OPEN_PICKER)
        screens->pickers[seat] = (Picker)action.value;
    if (action.kind == ACTION_OPEN_PICKER && action.value == PICKER_TAKE_HOME)
        qr_of_game(&screens->qr, screens->play.game);
}

static Reply touch_game(Screens *screens, const Stage *stage, const Gesture *gesture)
{
    Play *play = &screens->play;
    GameLayout layout = game_layout(stage, play->two_seats, play->pairing.near);
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, play->pairing.seat));
    bool counted = play->counts;
    Reply reply = play_touch(play, &layout.board, &seen);
    if (play->counts && !counted) {
        counts_add(&screens->counts, screens->today, kind_of(play->pairing), 1);
        screens->count_changes++;
        left_game_drop(&screens->left); /* only now: a game may be started by a stray touch */
    }
    return reply;
}

Reply screens_touch(Screens *screens, const Stage *stage, const Scene *scene,
                    const Gesture *gesture)
{
    if (screens->shown == SCREEN_GAME)
        return touch_game(screens, stage, gesture);
    if (screens->shown == SCREEN_STUDY)
        return study_touch(&screens->study, stage, gesture);
    if (screens->shown == SCREEN_OWNER) {
        touch_test_follow(&screens->owner.touches, gesture);
    } else if (screens->settings.pin[0] && home_asks_for_owner(scene, gesture)) {
        show(screens, SCREEN_OWNER, gesture->time);
        return REPLY_ACTED;
    }
    return REPLY_IGNORED;
}

SeatId screens_seat_in_play(const Screens *screens)
{
    const Play *play = &screens->play;
    if (screens->shown == SCREEN_GAME)
        return play_seat_of(play, play->board.entry.position.turn);
    return screens->shown == SCREEN_STUDY ? screens->study.seat : SEAT_NEAR;
}

void screens_lose_fingers(Screens *screens, Millis now)
{
    board_release(&screens->play.board, now);
    board_release(&screens->study.board, now);
}

/* A request or a result must not wait unseen under a picker. */
static void close_displaced_pickers(Screens *screens)
{
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (screens->play.dialogs[seat] != DIALOG_PICKER)
            screens->pickers[seat] = PICKER_NONE;
}

void screens_tick(Screens *screens, bool asleep, Millis now)
{
    if (now >= left_game_lapses_at(&screens->left)) {
        left_game_drop(&screens->left);
        screens->dealer.changes++;
    }
    if (screens->shown == SCREEN_GAME) {
        play_tick(&screens->play, now);
        close_displaced_pickers(screens);
    }
    if (screens->shown == SCREEN_STUDY)
        study_tick(&screens->study, now);
    screens->home_due_at = NEVER;
    if (screens->shown == SCREEN_HOME && !asleep) {
        /* Nothing moves behind the back of a visitor who is choosing. */
        if (screens_stake(screens) != STAKE_NOTHING)
            home_hush(&screens->home, now);
        screens->home_due_at = home_tick(&screens->home, screens->settings.demo, &screens->club,
                                         &screens->dealer.random, now);
    }
}

Sound screens_take_sound(Screens *screens, Millis now)
{
    return cues_take(screens->shown == SCREEN_STUDY ? &screens->study.cues : &screens->play.cues,
                     now);
}

Effects screens_effects(const Screens *screens)
{
    Effects effects = screens->shown == SCREEN_GAME    ? play_effects(&screens->play)
                      : screens->shown == SCREEN_STUDY ? study_effects(&screens->study)
                                                       : (Effects){.wake_at = screens->home_due_at};
    effects.wake_at = earlier_of(effects.wake_at, left_game_lapses_at(&screens->left));
    if (!effects.question.request.limits.milliseconds)
        effects.question.request.limits.milliseconds = 100 * screens->settings.master_tenths;
    effects.changes =
        (Changes){screens->dealer.changes, screens->count_changes, screens->setting_changes};
    return effects;
}
