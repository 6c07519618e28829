#include "support/monkey.h"

#include "support/badges.h"
#include "support/club_night.h"
#include "support/image.h"
#include "support/stick.h"
#include "support/stored.h"
#include "support/wall_clock.h"
#include "ui/state/visit.h"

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

void monkey_rummage(Monkey *monkey)
{
    enum { PRESSES = 60 };
    Rig *rig = monkey->rig;
    const char *screen = rig_frame(rig)->screen;
    rig->holds_answers = true;
    for (int i = 0; i < PRESSES && strcmp(rig_frame(rig)->screen, screen) == 0; i++) {
        const Scene *scene = &rig_frame(rig)->scene;
        const Item *item = &scene->items[monkey_below(monkey, max_int(scene->item_count, 1))];
        Point at = rect_centre(item->rect);
        bool leaves = strcmp(item->id, "owner-close") == 0 || item->role == ROLE_CANCEL;
        monkey_pass_time(monkey, 500);
        if (!leaves || monkey_below(monkey, 8) == 0)
            monkey_tap(monkey, at);
        if (monkey_below(monkey, 2))
            monkey_answer_for_machine(monkey);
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
    wall_clock_fit(rig, monkey_below(monkey, 2)
                            ? CLOCK_TRUSTED
                            : (ClockTrust)monkey_below(monkey, CLOCK_BEHIND + 1));
    monkey_send(monkey, (Event){.kind = EVENT_FINGER_DOWN,
                                .at = rect_centre(rig_item(rig, "title")->rect)});
    monkey_pass_time(monkey, 3000);
    if (!owner_is_due(monkey) && monkey_below(monkey, 3) == 0)
        return;
    rig_press(rig, "pin-1 pin-2 pin-3 pin-4 pin-enter");
    if (rig_item(rig, "owner-usb") && (owner_is_due(monkey) || monkey_below(monkey, 4))) {
        image_report(rig, monkey_any_answer(monkey, JOB_UPDATE),
                     monkey_any_answer(monkey, JOB_UPDATE));
        stick_press(rig, WAYS[monkey->sign_ins++ % COUNT(WAYS)]);
        monkey_rummage(monkey);
    }
}

static void be_a_regular(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    badges_add(rig, 3, RIG_FIRST_DAY);
    if (monkey_below(monkey, 3) == 0) {
        badge_win(rig, "easy");
        rig_press(rig, "remember");
        return;
    }
    rig_press(rig, "sign-in");
    badge_enter(rig, monkey_below(monkey, 3) * SECRETS);
}

static void use_library(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    stored_add_collection(rig, "a.pdn", "[Black \"Q\"] 1. 11-15 {a} (9-13) 22-18 1-0 1. 9-14 0-1");
    stored_add_collection(rig, "b.pdn", "[FEN \"W:W18,22:B1,9\"] *");
    rig_press(rig, "coach study");
    rig_press(rig, LIBRARY_WAYS[monkey->library_uses++ % COUNT(LIBRARY_WAYS)]);
    monkey_rummage(monkey);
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
    club_add_members(rig, 0, 4 + monkey_below(monkey, 20));
    club_store_evening(rig, (CheckersSystem)monkey_below(monkey, 2), 4, 2);
    stick_put_text("Members.csv", "Name,Rating\nYan,1400\nAda,\n");
    rig_press(rig, "club " ORGANISER_PIN);
    stick_press(rig, CLUB_WAYS[monkey->club_visits++ % COUNT(CLUB_WAYS)]);
    monkey_rummage(monkey);
}

void monkey_go_somewhere(Monkey *monkey, const Settings *settings)
{
    Rig *rig = monkey->rig;
    DraughtsVariant variant = (DraughtsVariant)monkey_below(monkey, DRAUGHTS_VARIANTS);
    bool is_new = !(monkey->variants_played & 1 << variant);
    if (offers_variant(settings, variant) && (is_new || monkey_below(monkey, 3) == 0))
        rig_press(rig, phrase_with("variants {}", draughts_rules(variant)->name).text);
    bool english = rig_frame(rig)->variant == DRAUGHTS_ENGLISH;
    rig_skip(rig, 500);
    if (settings->club_night && english && !organiser_is_due(monkey) &&
        (library_is_due(monkey) || monkey_below(monkey, 2)))
        use_library(monkey);
    else if (settings->pin[0] && (owner_is_due(monkey) || monkey_below(monkey, 2)))
        sign_in(monkey);
    else if (settings->club_night)
        run_the_club(monkey);
    else if (english && monkey_below(monkey, 5) == 0)
        be_a_regular(monkey);
    else if (settings->lessons && monkey_below(monkey, 6) == 0)
        rig_press(rig, monkey_below(monkey, 2) ? "coach study" : "coach games");
    else if (settings->lessons && monkey_below(monkey, 4) == 0)
        rig_press(rig, (const char *[]){"coach lessons", "coach carry-on", "puzzles puzzle-day",
                                        "puzzles puzzles-for-you"}[monkey_below(monkey, 4)]);
    else if (monkey_below(monkey, 2)) /* in English, a game that is soon over */
        rig_start(rig, monkey_below(monkey, 2) ? "two" : "master",
                  english ? "B:W18,27,K5:B10,11" : NULL);
}

Settings monkey_next_settings(Monkey *monkey)
{
    if (owner_is_due(monkey))
        return settings_with("pin=1234");
    if (organiser_is_due(monkey) || library_is_due(monkey))
        return settings_with(CLUB_SETTINGS);
    return monkey_any_settings(monkey);
}
