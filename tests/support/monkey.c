#include "support/monkey.h"

#include "apps/kiosk/jobs.h"
#include "support/image.h"
#include "support/stick.h"
#include "support/stored.h"
#include "support/wall_clock.h"
#include "ui/shell/idle_timer.h"

int monkey_below(Monkey *monkey, int bound)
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
    disk->fails = monkey->disk_is_flaky && monkey_below(monkey, 4) == 0;
    disk->room = disk->fails ? ROOMS[monkey_below(monkey, COUNT(ROOMS))] : 0;
}

/* The rig itself checks that repainting the damage gives the whole picture. */
void monkey_send(Monkey *monkey, Event event)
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
    while (strcmp(MONKEY_SCREENS[screen], rig_frame(rig)->screen) != 0)
        assert_true(++screen < COUNT(MONKEY_SCREENS));
    monkey->events_on[screen]++;
    for (int i = 0; i < COUNT(MONKEY_CONTROLS); i++)
        monkey->events_with[i] += rig_item(rig, MONKEY_CONTROLS[i]) != NULL;
    monkey->events_with_speech += effects.speaks;
    assert_true(!effects.speaks || ui_settings(rig->ui)->speech);
}

void monkey_pass_time(Monkey *monkey, Millis duration)
{
    monkey->rig->now += duration;
    monkey_send(monkey, (Event){.kind = EVENT_TICK});
}

/* Mostly on a control or a square, where something can come of it. */
static Point somewhere(Monkey *monkey)
{
    const Frame *frame = rig_frame(monkey->rig);
    int kind = monkey_below(monkey, 8);
    if (kind < 4 && frame->scene.item_count)
        return rect_centre(frame->scene.items[monkey_below(monkey, frame->scene.item_count)].rect);
    if (kind < 7 && frame->board.shown)
        return rig_square(
            monkey->rig,
            1 + monkey_below(monkey, draughts_square_count(frame->board.position.variant)));
    return (Point){monkey_below(monkey, monkey->rig->window.width + 40) - 20,
                   monkey_below(monkey, monkey->rig->window.height + 40) - 20};
}

void monkey_tap(Monkey *monkey, Point at)
{
    monkey_send(monkey, (Event){.kind = EVENT_FINGER_DOWN, .finger = MONKEY_FINGERS, .at = at});
    monkey_send(monkey, (Event){.kind = EVENT_FINGER_UP, .finger = MONKEY_FINGERS, .at = at});
}

/* While speech explores, a tap only names a place. */
static void choose(Monkey *monkey, Point at)
{
    monkey_tap(monkey, at);
    if (ui_effects(monkey->rig->ui).speaks && monkey_below(monkey, 4)) {
        monkey_tap(monkey, (Point){0, 0});
        monkey_tap(monkey, (Point){0, 0});
    }
}

static void stir_a_finger(Monkey *monkey)
{
    int finger = monkey_below(monkey, MONKEY_FINGERS);
    EventKind kind = !monkey->down[finger]     ? EVENT_FINGER_DOWN
                     : monkey_below(monkey, 2) ? EVENT_FINGER_MOVE
                                               : EVENT_FINGER_UP;
    monkey->down[finger] = kind != EVENT_FINGER_UP;
    monkey_send(monkey,
                (Event){.kind = kind,
                        .finger = (FingerId)finger,
                        .at = somewhere(monkey),
                        .size = monkey_below(monkey, 8) ? 0 : (float)monkey_below(monkey, 300),
                        .device = finger % 3,
                        .is_pointer = finger % 3 == 2});
}

static void make_a_move(Monkey *monkey)
{
    DraughtsMoveList legal;
    if (!rig_board(monkey->rig)->shown ||
        !draughts_legal_moves(&rig_board(monkey->rig)->position, &legal))
        return;
    DraughtsMove move = legal.moves[monkey_below(monkey, legal.count)];
    for (int hop = 0; hop < move.length && rig_board(monkey->rig)->shown; hop++)
        choose(monkey, rig_square(monkey->rig, move.path[hop]));
}

static void press_a_key(Monkey *monkey)
{
    Event event = {.kind = EVENT_KEY, .key = (Key)monkey_below(monkey, KEY_BACK + 1)};
    if (monkey_below(monkey, 3) == 0) {
        event.key = KEY_CHARACTER;
        event.character = KEY_CHARACTERS[monkey_below(monkey, sizeof KEY_CHARACTERS - 1)];
    }
    monkey_send(monkey, event);
}

const char *monkey_any_answer(Monkey *monkey, JobKind kind)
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
    return kind == JOB_WIFI ? NETWORKS[monkey_below(monkey, COUNT(NETWORKS))]
                            : UPDATES[monkey_below(monkey, COUNT(UPDATES))];
}

void monkey_answer_for_machine(Monkey *monkey)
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
    JobResult result =
        monkey_below(monkey, 4) ? RESULT_DONE : (JobResult)monkey_below(monkey, JOB_RESULTS);
    monkey->failed_answers += result != RESULT_DONE;
    shake_disk(monkey);
    if (request->kind <= JOB_LIST_ZONES)
        wall_clock_answer(rig, result);
    else if (request->kind == JOB_UPDATE || request->kind == JOB_WIFI)
        image_answer(rig, request->kind, (int)request->numbers[0],
                     result ? NULL : monkey_any_answer(monkey, request->kind));
    else if (monkey_below(monkey, 2))
        rig_begin_answer(rig, result);
    else if (job_is_local(request->kind))
        rig_answer(rig, result);
    else
        stick_answer(rig, result);
    rig->disk.fails = false;
}

static void answer(Monkey *monkey)
{
    monkey_answer_for_machine(monkey);
    Question question = monkey->unanswered;
    if (!question.id)
        return;
    question.request.level =
        question.request.level == CHECKERS_HARD ? CHECKERS_MEDIUM : question.request.level;
    question.request.master = monkey->master;
    question.request.limits = (CheckersLimits){.depth = 3};
    /* Now and then it fails, as it would with no memory. */
    monkey_send(monkey, (Event){.kind = EVENT_ANSWER,
                                .answer = monkey_below(monkey, 20) ? question_answer(&question)
                                                                   : (Answer){.id = question.id}});
}

Settings monkey_any_settings(Monkey *monkey)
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
    return settings_with(CHANGES[monkey_below(monkey, COUNT(CHANGES))]);
}

static void upset(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    Settings settings = monkey_any_settings(monkey);
    switch (monkey_below(monkey, 7)) {
    case 0:
        monkey_send(monkey, (Event){.kind = EVENT_RESIZE,
                                    .width = 240 + monkey_below(monkey, 3600),
                                    .height = 240 + monkey_below(monkey, 3600)});
        break;
    case 1:
        rig->wall_clock_ahead += (int64_t)(monkey_below(monkey, 2001) - 1000) * 3600;
        break;
    case 2:
        rig_write_file(rig, &settings);
        break;
    case 3:
        stored_set_club(rig, monkey_below(monkey, 2)
                                 ? "1. 11-15 {a} (9-13) 22-18 * [FEN \"W:W18,22:B1,9\"] *"
                                 : "");
        break;
    case 4:
        monkey_send(monkey, (Event){.kind = EVENT_FINGERS_LOST});
        break;
    case 5: /* the next visitor finds what this one left */
        monkey_pass_time(monkey, ui_settings(rig->ui)->idle_seconds * 1000L);
        rig->now += ASKING_MS;
        break;
    default:
        rig->now += monkey_below(monkey, 330000);
    }
    monkey_pass_time(monkey, 1);
}

void monkey_act(Monkey *monkey)
{
    int kind = monkey_below(monkey, 100);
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
        monkey_pass_time(monkey, monkey_below(monkey, 8) ? monkey_below(monkey, 900) : 3500);
    else
        upset(monkey);
}
