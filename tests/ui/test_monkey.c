/* Random abuse of the UI. MONKEY_EVENTS and MONKEY_SEED in the environment make other runs. */
#include "apps/kiosk/jobs.h"
#include "support/badges.h"
#include "support/club_night.h"
#include "support/image.h"
#include "support/stick.h"
#include "support/stored.h"
#include "support/wall_clock.h"
#include "ui/shell/idle_timer.h"
#include "ui/state/visit.h"

enum { FINGERS = 10, ACTS_A_VISIT = 500, USUAL_EVENTS = 60000, LONGEST_READING_MS = 300000 };
enum { ORGANISER_MS = 30 * 60000, MATCH_MS = 3 * 3600000 }; /* for which these are waited for */

static const char *const SCREENS[] = {
    "game",   "home",  "opponents", "variants", "lesson", "lessons", "puzzle",
    "review", "pin",   "owner",     "guide",    "asleep", "study",   "set-up",
    "games",  "badge", "progress",  "path",     "club",   "find",    "study-form"};

/* The organiser takes these in turn. */
static const char *const CLUB_WAYS[] = {"everyone begin-swiss",
                                        "menu members",
                                        "everyone begin-all play-here",
                                        "menu members load-members stick-file",
                                        "club-back menu",
                                        "everyone begin-swiss menu attendance"};

/* And these, from the study board. */
static const char *const LIBRARY_WAYS[] = {"more explore", "cancel coach games club find",
                                           "more keep-study " ORGANISER_PIN " key",
                                           "more keep-study " ORGANISER_PIN " key "
                                           "key-done cancel cancel coach games studies"};

/* The owner takes these in turn. */
static const char *const WAYS[] = {"owner-usb stick-restore stick-file",
                                   "owner-counts clear-days",
                                   "owner-usb stick-load-setup stick-file",
                                   "owner-health",
                                   "owner-usb stick-restore stick-file backup-own confirm cancel",
                                   "owner-pin pin-1 pin-2 pin-3 pin-4 pin-enter",
                                   "owner-usb stick-report",
                                   "owner-counts",
                                   "owner-usb stick-update",
                                   "group-table owner-wifi",
                                   "owner-usb"};

/* Each stands for a page of the owner's or the organiser's, or a part of the library. */
static const char *const CONTROLS[] = {
    "stick-message",  "backup-own",     "part-hours", "stick-undo", "all-tables", "clear-days",
    "dates-done",     "clear-warnings", "pin-change", "first-wins", "member",     "row",
    "club-standings", "found-move",     "kept-study", "network"};

typedef struct {
    Rig *rig;
    CheckersRandom random;
    CheckersMaster *master;
    Question unanswered; /* perhaps long out of date */
    bool down[FINGERS];
    bool disk_is_flaky; /* in this visit */
    long events, failed_saves, events_over_a_left_game;
    long events_on[COUNT(SCREENS)];
    long events_with[COUNT(CONTROLS)];
    long events_with_speech, late_answers, failed_answers, sign_ins, club_visits, library_uses;
    int variants_played; /* a bit for each */
} Monkey;

static int below(Monkey *monkey, int bound)
{
    return checkers_random_below(&monkey->random, bound);
}

static void check_game(Monkey *monkey)
{
    const Rig *rig = monkey->rig;
    SavedGame saved = ui_saved_game(rig->ui);
    if (!saved.game)
        return;
    for (int ply = 0; ply < draughts_game_plies(saved.game); ply++) {
        const DraughtsPosition *before = draughts_game_position_at(saved.game, ply);
        const DraughtsMove *move = draughts_game_move_at(saved.game, ply);
        DraughtsPosition after = draughts_after(before, move);
        assert_true(draughts_move_is_legal(before, move));
        assert_true(
            draughts_position_equal(&after, draughts_game_position_at(saved.game, ply + 1)));
    }
    if (draughts_game_plies(saved.game) > 0)
        monkey->variants_played |= 1 << draughts_game_position(saved.game)->variant;
    if (strcmp(rig_frame(rig)->screen, "game") != 0 || rig_board(rig)->busy)
        return;
    if (saved.left) /* it stays the stored game until a person moves in the one that shows */
        monkey->events_over_a_left_game++;
    else
        assert_true(
            draughts_position_equal(&rig_board(rig)->position, draughts_game_position(saved.game)));
}

/* A failing disk takes nothing, or stops in the journal, or in the database itself. */
static void shake_disk(Monkey *monkey)
{
    static const long ROOMS[] = {0, 0, 6000, 30000};
    Disk *disk = &monkey->rig->disk;
    disk->fails = monkey->disk_is_flaky && below(monkey, 4) == 0;
    disk->room = disk->fails ? ROOMS[below(monkey, COUNT(ROOMS))] : 0;
}

/* The rig itself checks that repainting the damage gives the whole picture. */
static void send(Monkey *monkey, Event event)
{
    Rig *rig = monkey->rig;
    int saves = rig->saves.game;
    shake_disk(monkey);
    rig_send(rig, event);
    monkey->failed_saves +=
        rig->saves.game != saves && keeper_status(rig->disk.store.keeper).saving;
    rig->disk.fails = false;
    monkey->events++;
    check_game(monkey);
    Effects effects = ui_effects(rig->ui);
    assert_true(effects.wake_at > rig->now);
    if (effects.question.id)
        monkey->unanswered = effects.question;
    int screen = 0;
    while (strcmp(SCREENS[screen], rig_frame(rig)->screen) != 0)
        assert_true(++screen < COUNT(SCREENS));
    monkey->events_on[screen]++;
    for (int i = 0; i < COUNT(CONTROLS); i++)
        monkey->events_with[i] += rig_item(rig, CONTROLS[i]) != NULL;
    monkey->events_with_speech += effects.speaks;
    assert_true(!effects.speaks || ui_settings(rig->ui)->speech);
}

static void pass_time(Monkey *monkey, Millis duration)
{
    monkey->rig->now += duration;
    send(monkey, (Event){.kind = EVENT_TICK});
}

/* Mostly on a control or a square, where something can come of it. */
static Point somewhere(Monkey *monkey)
{
    const Frame *frame = rig_frame(monkey->rig);
    int kind = below(monkey, 8);
    if (kind < 4 && frame->scene.item_count)
        return rect_centre(frame->scene.items[below(monkey, frame->scene.item_count)].rect);
    if (kind < 7 && frame->board.shown)
        return rig_square(monkey->rig,
                          1 + below(monkey, draughts_square_count(frame->board.position.variant)));
    return (Point){below(monkey, monkey->rig->window.width + 40) - 20,
                   below(monkey, monkey->rig->window.height + 40) - 20};
}

static void tap(Monkey *monkey, Point at)
{
    send(monkey, (Event){.kind = EVENT_FINGER_DOWN, .finger = FINGERS, .at = at});
    send(monkey, (Event){.kind = EVENT_FINGER_UP, .finger = FINGERS, .at = at});
}

/* While speech explores, a tap only names a place. */
static void choose(Monkey *monkey, Point at)
{
    tap(monkey, at);
    if (ui_effects(monkey->rig->ui).speaks && below(monkey, 4)) {
        tap(monkey, (Point){0, 0});
        tap(monkey, (Point){0, 0});
    }
}

static void stir_a_finger(Monkey *monkey)
{
    int finger = below(monkey, FINGERS);
    EventKind kind = !monkey->down[finger] ? EVENT_FINGER_DOWN
                     : below(monkey, 2)    ? EVENT_FINGER_MOVE
                                           : EVENT_FINGER_UP;
    monkey->down[finger] = kind != EVENT_FINGER_UP;
    send(monkey, (Event){.kind = kind,
                         .finger = (FingerId)finger,
                         .at = somewhere(monkey),
                         .size = below(monkey, 8) ? 0 : (float)below(monkey, 300),
                         .device = finger % 3,
                         .is_pointer = finger % 3 == 2});
}

static void make_a_move(Monkey *monkey)
{
    DraughtsMoveList legal;
    if (!rig_board(monkey->rig)->shown ||
        !draughts_legal_moves(&rig_board(monkey->rig)->position, &legal))
        return;
    DraughtsMove move = legal.moves[below(monkey, legal.count)];
    for (int hop = 0; hop < move.length && rig_board(monkey->rig)->shown; hop++)
        choose(monkey, rig_square(monkey->rig, move.path[hop]));
}

static void press_a_key(Monkey *monkey)
{
    Event event = {.kind = EVENT_KEY, .key = (Key)below(monkey, KEY_BACK + 1)};
    if (below(monkey, 3) == 0) {
        event.key = KEY_CHARACTER;
        event.character = KEY_CHARACTERS[below(monkey, sizeof KEY_CHARACTERS - 1)];
    }
    send(monkey, event);
}

static const char *any_answer(Monkey *monkey, JobKind kind)
{
    static const char *const UPDATES[] = {"ready " NEWER_VERSION,
                                          "installing - 30",
                                          "restarting",
                                          "older " NEWER_VERSION,
                                          "waiting",
                                          "undone",
                                          "?"};
    static const char *const NETWORKS[] = {"locked A\nopen B\nlost C\n", "open B\njoined B\n",
                                           "locked A\noff\n", "refused", "open B\nno-radio"};
    return kind == JOB_WIFI ? NETWORKS[below(monkey, COUNT(NETWORKS))]
                            : UPDATES[below(monkey, COUNT(UPDATES))];
}

static void answer_for_machine(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    const JobRequest *request = ui_effects(rig->ui).request;
    if (rig->has_job) {
        monkey->late_answers += !request || request->id != rig->job.request.id;
        rig_end_answer(rig);
        return;
    }
    if (!request)
        return;
    JobResult result = below(monkey, 4) ? RESULT_DONE : (JobResult)below(monkey, JOB_RESULTS);
    monkey->failed_answers += result != RESULT_DONE;
    shake_disk(monkey);
    if (request->kind <= JOB_LIST_ZONES)
        wall_clock_answer(rig, result);
    else if (request->kind == JOB_UPDATE || request->kind == JOB_WIFI)
        image_answer(rig, request->kind, (int)request->numbers[0],
                     result ? NULL : any_answer(monkey, request->kind));
    else if (below(monkey, 2))
        rig_begin_answer(rig, result);
    else if (job_is_local(request->kind))
        rig_answer(rig, result);
    else
        stick_answer(rig, result);
    rig->disk.fails = false;
}

static void answer(Monkey *monkey)
{
    answer_for_machine(monkey);
    Question question = monkey->unanswered;
    if (!question.id)
        return;
    question.request.level =
        question.request.level == CHECKERS_HARD ? CHECKERS_MEDIUM : question.request.level;
    question.request.master = monkey->master;
    question.request.limits = (CheckersLimits){.depth = 3};
    /* Now and then it fails, as it would with no memory. */
    send(monkey, (Event){.kind = EVENT_ANSWER,
                         .answer = below(monkey, 20) ? question_answer(&question)
                                                     : (Answer){.id = question.id}});
}

static Settings any_settings(Monkey *monkey)
{
    static const char *const CHANGES[] = {"pin=1234;layout=table",
                                          "pin=1234;hours=9-17",
                                          "layout=table;rotate=90;speech=yes",
                                          "hours=closed",
                                          "draw_after=2;language=ru;speech=yes",
                                          "hints=no;lessons=no;levels=master",
                                          "rotate=180;sound=yes;notice_1=A;notice_2=B",
                                          "time_limit_minutes=1;speech=yes",
                                          "variant=international;variants=turkish;speech=yes",
                                          "variant=russian;layout=table",
                                          "",
                                          "club_night=yes;organiser_pin=1379;layout=table",
                                          "club_night=yes;organiser_pin=1379;speech=yes",
                                          "guide=yes",
                                          "guide=layout"};
    return settings_with(CHANGES[below(monkey, COUNT(CHANGES))]);
}

static void upset(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    Settings settings = any_settings(monkey);
    switch (below(monkey, 7)) {
    case 0:
        send(monkey, (Event){.kind = EVENT_RESIZE,
                             .width = 240 + below(monkey, 3600),
                             .height = 240 + below(monkey, 3600)});
        break;
    case 1:
        rig->wall_clock_ahead += (int64_t)(below(monkey, 2001) - 1000) * 3600;
        break;
    case 2:
        rig_write_file(rig, &settings);
        break;
    case 3:
        stored_set_club(
            rig, below(monkey, 2) ? "1. 11-15 {a} (9-13) 22-18 * [FEN \"W:W18,22:B1,9\"] *" : "");
        break;
    case 4:
        send(monkey, (Event){.kind = EVENT_FINGERS_LOST});
        break;
    case 5: /* the next visitor finds what this one left */
        pass_time(monkey, ui_settings(rig->ui)->idle_seconds * 1000L);
        rig->now += ASKING_MS;
        break;
    default:
        rig->now += below(monkey, 330000);
    }
    pass_time(monkey, 1);
}

static void act(Monkey *monkey)
{
    int kind = below(monkey, 100);
    if (kind < 25)
        stir_a_finger(monkey);
    else if (kind < 50)
        choose(monkey, somewhere(monkey));
    else if (kind < 60)
        make_a_move(monkey);
    else if (kind < 68)
        press_a_key(monkey);
    else if (kind < 78)
        answer(monkey);
    else if (kind < 98)
        pass_time(monkey, below(monkey, 8) ? below(monkey, 900) : 3500);
    else
        upset(monkey);
}

/* Among one screen's controls, faster than the machine answers. */
static void rummage(Monkey *monkey)
{
    enum { PRESSES = 60 };
    Rig *rig = monkey->rig;
    const char *screen = rig_frame(rig)->screen;
    rig->holds_answers = true;
    for (int i = 0; i < PRESSES && strcmp(rig_frame(rig)->screen, screen) == 0; i++) {
        const Scene *scene = &rig_frame(rig)->scene;
        const Item *item = &scene->items[below(monkey, max_int(scene->item_count, 1))];
        Point at = rect_centre(item->rect);
        bool leaves = strcmp(item->id, "owner-close") == 0 || item->role == ROLE_CANCEL;
        pass_time(monkey, 500);
        if (!leaves || below(monkey, 8) == 0)
            tap(monkey, at);
        if (below(monkey, 2))
            answer_for_machine(monkey);
    }
}

/* Until each way has been taken, which chance alone may not do in a short run. */
static bool owner_is_due(const Monkey *monkey)
{
    return monkey->sign_ins < COUNT(WAYS);
}

static void sign_in(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    stored_add_play(rig, RIG_FIRST_DAY - 3, 40);
    stored_set_fact(rig, FACT_WRONG_PINS, 3);
    wall_clock_fit(rig,
                   below(monkey, 2) ? CLOCK_TRUSTED : (ClockTrust)below(monkey, CLOCK_BEHIND + 1));
    send(monkey,
         (Event){.kind = EVENT_FINGER_DOWN, .at = rect_centre(rig_item(rig, "title")->rect)});
    pass_time(monkey, 3000);
    if (!owner_is_due(monkey) && below(monkey, 3) == 0)
        return;
    rig_press(rig, "pin-1 pin-2 pin-3 pin-4 pin-enter");
    if (rig_item(rig, "owner-usb") && (owner_is_due(monkey) || below(monkey, 4))) {
        image_report(rig, any_answer(monkey, JOB_UPDATE), any_answer(monkey, JOB_UPDATE));
        stick_press(rig, WAYS[monkey->sign_ins++ % COUNT(WAYS)]);
        rummage(monkey);
    }
}

static void be_a_regular(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    badges_add(rig, 3, RIG_FIRST_DAY);
    if (below(monkey, 3) == 0) {
        badge_win(rig, "easy");
        rig_press(rig, "remember");
        return;
    }
    rig_press(rig, "sign-in");
    badge_enter(rig, below(monkey, 3) * SECRETS);
}

static void use_library(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    stored_add_collection(rig, "a.pdn", "[Black \"Q\"] 1. 11-15 {a} (9-13) 22-18 1-0 1. 9-14 0-1");
    stored_add_collection(rig, "b.pdn", "[FEN \"W:W18,22:B1,9\"] *");
    rig_press(rig, "coach study");
    rig_press(rig, LIBRARY_WAYS[monkey->library_uses++ % COUNT(LIBRARY_WAYS)]);
    rummage(monkey);
}

static bool organiser_is_due(const Monkey *monkey)
{
    return !owner_is_due(monkey) && monkey->club_visits < COUNT(CLUB_WAYS);
}

static bool library_is_due(const Monkey *monkey)
{
    return !owner_is_due(monkey) && !organiser_is_due(monkey) &&
           monkey->library_uses < COUNT(LIBRARY_WAYS);
}

static void run_the_club(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    club_add_members(rig, 0, 4 + below(monkey, 20));
    club_store_evening(rig, (CheckersSystem)below(monkey, 2), 4, 2);
    stick_put_text("Members.csv", "Name,Rating\nYan,1400\nAda,\n");
    rig_press(rig, "club " ORGANISER_PIN);
    stick_press(rig, CLUB_WAYS[monkey->club_visits++ % COUNT(CLUB_WAYS)]);
    rummage(monkey);
}

/* To the screens that random touches would seldom reach. */
static void go_somewhere(Monkey *monkey, const Settings *settings)
{
    Rig *rig = monkey->rig;
    DraughtsVariant variant = (DraughtsVariant)below(monkey, DRAUGHTS_VARIANTS);
    bool is_new = !(monkey->variants_played & 1 << variant);
    if (offers_variant(settings, variant) && (is_new || below(monkey, 3) == 0))
        rig_press(rig, phrase_with("variants {}", draughts_rules(variant)->name).text);
    bool english = rig_frame(rig)->variant == DRAUGHTS_ENGLISH;
    rig_skip(rig, 500);
    if (settings->club_night && english && !organiser_is_due(monkey) &&
        (library_is_due(monkey) || below(monkey, 2)))
        use_library(monkey);
    else if (settings->pin[0] && (owner_is_due(monkey) || below(monkey, 2)))
        sign_in(monkey);
    else if (settings->club_night)
        run_the_club(monkey);
    else if (english && below(monkey, 5) == 0)
        be_a_regular(monkey);
    else if (settings->lessons && below(monkey, 6) == 0)
        rig_press(rig, below(monkey, 2) ? "coach study" : "coach games");
    else if (settings->lessons && below(monkey, 4) == 0)
        rig_press(rig, (const char *[]){"coach lessons", "coach carry-on", "puzzles puzzle-day",
                                        "puzzles puzzles-for-you"}[below(monkey, 4)]);
    else if (below(monkey, 2)) /* in English, a game that is soon over */
        rig_start(rig, below(monkey, 2) ? "two" : "master", english ? "B:W18,27,K5:B10,11" : NULL);
}

/* A game may be lost on time just before its patience is up. Then the result has its own, and
 * the question follows. Each of the three is noticed up to a step late. */
static void walk_away(Monkey *monkey)
{
    const Settings *settings = ui_settings(monkey->rig->ui);
    Millis step = settings->idle_seconds * 1000L / 4;
    Millis left = (settings->idle_seconds + settings->menu_idle_seconds) * 1000L + ASKING_MS;
    left += ui_effects(monkey->rig->ui).speaks ? LONGEST_READING_MS : 0;
    left += settings->club_night ? ORGANISER_MS : 0;
    pass_time(monkey, step); /* in which a last tap may still choose a match */
    left += ui_saved_game(monkey->rig->ui).series.games ? MATCH_MS : 0;
    for (left += 2 * step; left > 0; left -= step)
        pass_time(monkey, step);
    assert_contains(guide_is_due(settings) ? "guide asleep" : "home asleep",
                    rig_frame(monkey->rig)->screen);
    const char *dialog = rig_frame(monkey->rig)->dialog; /* the guide's step for the PIN is one */
    assert_true(!dialog || (guide_is_due(settings) && strcmp(dialog, "new-pin") == 0));
    assert_false(ui_effects(monkey->rig->ui).speaks);
    assert_nobody_is_signed_in(monkey->rig);
}

/* Now and then it is the last visit's table, after a power cut. */
static void open_table(Monkey *monkey)
{
    Settings settings = owner_is_due(monkey) ? settings_with("pin=1234")
                        : organiser_is_due(monkey) || library_is_due(monkey)
                            ? settings_with(CLUB_SETTINGS)
                            : any_settings(monkey);
    bool is_new = !monkey->rig || below(monkey, 8);
    if (is_new) {
        monkey->rig = rig_open("", 1280, 720);
    } else {
        rig_cut_power(monkey->rig);
        rig_switch_on(monkey->rig);
        assert_int_equal(stored_fact(monkey->rig, FACT_DAMAGE_AT), 0);
    }
    Rig *rig = monkey->rig;
    stick_fill();
    rig_write_file(rig, &settings);
    rig->computer_is_silent = true;
    monkey->unanswered = (Question){0};
    memset(monkey->down, 0, sizeof monkey->down);
    monkey->disk_is_flaky = false;
    pass_time(monkey, 1);
    if (is_new && strcmp(rig_frame(rig)->screen, "home") == 0)
        go_somewhere(monkey, &settings);
    if (strcmp(rig_frame(rig)->screen, "games") == 0) {
        stored_add_play(rig, RIG_FIRST_DAY, 300);
        rummage(monkey);
    }
    monkey->disk_is_flaky = below(monkey, 4) == 0;
    rig->holds_answers = below(monkey, 2);
}

static void visit(Monkey *monkey)
{
    open_table(monkey);
    Rig *rig = monkey->rig;
    if (below(monkey, 2))
        send(monkey, (Event){.kind = EVENT_KEY, .key = KEY_CHARACTER, .character = '*'});
    /* Most roads lead into a game and few out, so only some visits go on for long once there. */
    for (int left = ACTS_A_VISIT, haste = below(monkey, 8) ? 20 : 1; left > 0;) {
        act(monkey);
        left -= strcmp(rig_frame(rig)->screen, "game") == 0 ? haste : 1;
    }
    assert_game_is_stored(rig); /* by now, whatever has failed before */
    walk_away(monkey);
}

TEST(no_abuse_breaks_the_game_or_keeps_it_from_going_home)
{
    Monkey monkey = {.random = {(uint64_t)number_from_environment("MONKEY_SEED", 1)},
                     .master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1}, NULL)};
    while (monkey.events < number_from_environment("MONKEY_EVENTS", USUAL_EVENTS))
        visit(&monkey);
    checkers_master_free(monkey.master);
    printf("%ld events, %ld failed saves, %ld over a left game, %ld with speech;", monkey.events,
           monkey.failed_saves, monkey.events_over_a_left_game, monkey.events_with_speech);
    for (int i = 0; i < COUNT(SCREENS); i++) {
        printf(" %s %ld", SCREENS[i], monkey.events_on[i]);
        assert_true(monkey.events_on[i] > 0);
    }
    for (int i = 0; i < COUNT(CONTROLS); i++) {
        printf(" %s %ld", CONTROLS[i], monkey.events_with[i]);
        assert_true(monkey.events_with[i] > 0);
    }
    printf("; %ld late answers, %ld failed\n", monkey.late_answers, monkey.failed_answers);
    assert_int_equal(monkey.variants_played, (1 << DRAUGHTS_VARIANTS) - 1);
    assert_true(monkey.late_answers > 0 && monkey.failed_answers > 0 &&
                monkey.events_with_speech > 0);
    assert_true(monkey.failed_saves > 0 && monkey.events_over_a_left_game > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_abuse_breaks_the_game_or_keeps_it_from_going_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
