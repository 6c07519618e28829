/* The steps that need the root helper: the clock, and taking a backup from a stick. */
#include "ui/screens/guide/step.h"
#include "ui/stick/draw.h"

static bool has_helper(const Guide *guide)
{
    return guide->context->venue.machine.has_helper;
}

static void open_clock(Guide *guide, Millis now)
{
    (void)now;
    guide->clock = clock_editor_open(guide->context);
}

static bool set_clock(Guide *guide, Action action, Millis now)
{
    clock_editor_act(&guide->clock, action, now);
    return action.kind == ACTION_GUIDE_NEXT && clock_editor_finish(&guide->clock, now);
}

static void draw_clock(const View *view, const Guide *guide)
{
    if (!clock_editor_draw_zones(view, &guide->clock))
        clock_editor_draw(view,
                          step_begin(view, guide, tr(view, "Date and time"), tr(view, "Next")),
                          &guide->clock);
}

const Step CLOCK_STEP = {NULL, has_helper, open_clock, set_clock, draw_clock};

/* A stick is only for someone who knows the PIN. */
static bool may_use_stick(const Guide *guide)
{
    return has_helper(guide) && (guide->is_repeat || guide_has_chosen_pin(guide));
}

static void open_backup(Guide *guide, Millis now)
{
    (void)now;
    const Settings *settings = &guide->context->venue.settings;
    guide->rotation = setting_format(settings, setting_find("rotate"));
    guide->layout = setting_format(settings, setting_find("layout"));
}

/* A backup has the name and the hours. How this screen is mounted has just been said, and stays. */
static bool use_stick(Guide *guide, Action action, Millis now)
{
    bool is_restored = guide->task.step == STEP_DONE;
    if (action.kind == ACTION_GUIDE_RESTORE)
        task_begin(&guide->task, guide->context, TASK_RESTORE);
    else if (guide->task.step != STEP_NONE)
        task_act(&guide->task, action, SEAT_NEAR, now);
    if (is_restored) {
        venue_set(&guide->context->venue, "rotate", guide->rotation.text);
        venue_set(&guide->context->venue, "layout", guide->layout.text);
        guide->next = GUIDE_DONE;
    }
    return is_restored;
}

static void draw_backup(const View *view, const Guide *guide)
{
    const char *title = tr(view, "New or from a stick?");
    if (guide->task.step != STEP_NONE) {
        task_draw(view, step_begin_within(view, title, task_back(&guide->task), NULL),
                  &guide->task);
        return;
    }
    const Button answers[] = {{"guide-new", tr(view, "Set up a new table"), ICON_PLUS,
                               .action = {ACTION_GUIDE_CHOOSE, 0}, .look = BUTTON_CHOSEN},
                              {"guide-restore", tr(view, "Restore a backup"), ICON_STICK,
                               .action = {ACTION_GUIDE_RESTORE, 0}}};
    Rect room = step_begin(view, guide, title, tr(view, "Next"));
    for (int i = 0; i < 2; i++) {
        Rect rect = step_place(view, room, i, 2, room.width > room.height ? 2 : 1, 44);
        draw_icon(view, rect_centre(step_draw_answer(view, rect, &answers[i])), px(view, 18),
                  answers[i].icon, view->palette->text);
    }
}

const Step BACKUP_STEP = {NULL, may_use_stick, open_backup, use_stick, draw_backup};
