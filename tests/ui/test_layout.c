/* Every screen, in every language, layout, size and visitor's option. MONITOR=0 in the environment
 * tries only that one. */
#include "support/club_night.h"
#include "support/ink.h"
#include "support/stick.h"
#include "support/tour.h"
#include "ui/shell/inspect.h"

#include <math.h>

typedef struct {
    int width, height;
    double inches;
} Monitor;

static const Monitor MONITORS[] = {{800, 480, 5},      {800, 480, 7},    {1024, 768, 15},
                                   {1280, 1024, 19},   {1366, 768, 15},  {1280, 800, 10.1},
                                   {1920, 1080, 21.5}, {1920, 1080, 43}, {2560, 1080, 29},
                                   {3840, 2160, 55},   {1200, 1200, 26}};

typedef struct {
    char label[256];
    Monitor monitor;
    int language; /* in which the screen is shown */
    int faults, tours;
} Check;

static void fault(Check *check, const char *screen, const char *what, const char *detail)
{
    if (check->faults++ < number_from_environment("FAULTS_SHOWN", 40))
        print_error("%s, %s in %s: %s: %s\n", check->label, screen,
                    LANGUAGES[check->language]->code, what, detail);
}

static bool overlap(Rect a, Rect b)
{
    return !rect_is_empty(rect_overlap(a, b));
}

static void check_items(const Rig *rig, const char *name, Check *check)
{
    const Scene *scene = &rig_frame(rig)->scene;
    Monitor monitor = check->monitor;
    double mm_a_pixel = monitor.inches * 25.4 / hypot(monitor.width, monitor.height);
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (!rect_equal(rect_overlap(item->rect, rig->window), item->rect))
            fault(check, name, "off the screen", item->id);
        /* A keyboard's rows must stay whole, so its keys may be half as wide as a button. */
        Rect size = seat_bounds((Seat){item->rect, item->turns});
        double mm =
            min_int(size.width * (strcmp(item->id, "key") == 0 ? 2 : 1), size.height) * mm_a_pixel;
        if (item->action.kind && mm < (monitor.inches < 15 ? 9 : 20))
            fault(check, name, "too small", item->id);
        for (const Item *other = scene->items; other < item; other++)
            if (overlap(item->rect, other->rect))
                fault(check, name, item->id, other->id);
        for (int i = 0;
             rig_board(rig)->shown && !rig_frame(rig)->dialog && i < DRAUGHTS_MAX_SQUARES; i++)
            if (overlap(item->rect, rig_board(rig)->squares[i]) &&
                !strstr("play-board continue panel-flicker", item->id))
                fault(check, name, "over a square", item->id);
    }
}

static void check_texts(const Rig *rig, const char *name, Check *check)
{
    const Scene *scene = &rig_frame(rig)->scene;
    if (scene->overflows)
        fault(check, name, "cut short", scene_text(scene, scene->last_overflow));
    Rect line_before = {0};
    for (const Node *node = scene->nodes; node < scene->nodes + scene->node_count; node++) {
        if (node->kind != NODE_TEXT) {
            line_before = (Rect){0};
            continue;
        }
        const char *text = scene_text(scene, node->text);
        LineInk ink = ink_of_line(rig->typeface, node, text);
        if (ink.lacks_a_glyph || ink.needs_the_machines_fonts)
            fault(check, name, "a glyph is missing from fonts/", text);
        Rect shown = rect_overlap(node->rect, rig->window);
        if (!rect_is_empty(ink.rect) && !rect_equal(rect_overlap(ink.rect, shown), ink.rect))
            fault(check, name, "a mark is clipped", text);
        if (overlap(rect_inset(ink.rect, 1, 1), line_before)) /* its edges are only partly inked */
            fault(check, name, "it runs into the line before", text);
        line_before = ink.rect;
        if (node->font.size < 9)
            fault(check, name, "too small to read", text);
    }
}

/* Being typed, with the caret after it, or part of a notice. */
static bool is_owners_text(const Rig *rig, const char *text)
{
    bool found = strchr(text, '|');
    for (int i = 0; i < NOTICES; i++)
        found |= strstr(ui_settings(rig->ui)->notices[i].text, text) != NULL;
    return found;
}

/* In Russian, Latin letters give away a text that never went through translation. */
static void check_translated(const Rig *rig, const char *name, Check *check)
{
    static const char *const latin_by_design[] = {"PIN",     "exFAT",      "Riverside",  "Rooms",
                                                  "Library", "Community",  "windows-12", "koi8-r",
                                                  "qwe",     "lidraughts", "Wi-Fi"};
    const Scene *scene = &rig_frame(rig)->scene;
    for (const Node *node = scene->nodes; node < scene->nodes + scene->node_count; node++) {
        const char *text = scene_text(scene, node->text);
        bool is_square = strlen(text) == 2 && strchr("12345678", text[1]);
        bool allowed = is_square || strlen(text) == 1 || strcmp(text, "A/a") == 0 ||
                       !strpbrk(text, "aeiou") || language_find(text) >= 0;
        for (int i = 0; i < COUNT(latin_by_design); i++)
            allowed |= strstr(text, latin_by_design[i]) != NULL;
        allowed |= strncmp(name, "stick-", 6) == 0 && stick_has_name(text);
        allowed |= club_shown(rig) || strstr(name, "members") ? has_sample_nickname(text) : false;
        if (!allowed && !is_owners_text(rig, text))
            fault(check, name, "not translated", text);
    }
}

static bool are_siblings(const Item *a, const Item *b)
{
    return a->is_button && b->is_button && a->owner == b->owner && a->rect.y == b->rect.y &&
           a->rect.height == b->rect.height && a->turns % 2 == 0 &&
           abs(a->rect.width - b->rect.width) <= 1 &&
           abs(a->rect.x - b->rect.x) < a->rect.width * 3 / 2;
}

/* The scale has five sizes. Buttons side by side share one. */
static void check_sizes(const Rig *rig, const char *name, Check *check)
{
    const Scene *scene = &rig_frame(rig)->scene;
    int sizes[SCENE_MAX_ITEMS];
    int count = 0;
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++) {
        int i = 0;
        while (i < count && sizes[i] != item->text_size)
            i++;
        if (i == count && item->text_size)
            sizes[count++] = item->text_size;
        for (const Item *other = scene->items; other < item; other++)
            if (are_siblings(item, other) && item->text_size && other->text_size &&
                item->text_size != other->text_size)
                fault(check, name, "sizes differ", item->id);
    }
    if (count > 5)
        fault(check, name, "too many sizes of text", "");
}

static void check_controls(const Rig *rig, const char *name, Check *check)
{
    const Frame *frame = rig_frame(rig);
    bool is_table = rig_is_table(rig);
    int most = is_same_name(frame->dialog, "result")                  ? 6
               : !frame->dialog && strcmp(frame->screen, "home") == 0 ? (is_table ? 6 : 12)
                                                                      : SCENE_MAX_ITEMS;
    int controls[SEATS] = {0};
    for (int i = 0; i < frame->scene.item_count; i++)
        controls[frame->scene.items[i].owner] += frame->scene.items[i].action.kind != 0;
    /* With the badge's button the buttons fill the limit, and the board comes on top. */
    most += rig_item(rig, "play-board") && !frame->dialog &&
            (rig_item(rig, "sign-in") || rig_item(rig, "my-badge"));
    if (max_int(controls[SEAT_NEAR], controls[SEAT_FAR]) > most)
        fault(check, name, "too many controls", "");
}

static void check_screen(Rig *rig, const char *name, void *check)
{
    check_items(rig, name, check);
    check_texts(rig, name, check);
    check_sizes(rig, name, check);
    check_controls(rig, name, check);
    /* The zones' cities have only the names that tzdata gives them. */
    if (ui_settings(rig->ui)->language == language_find("ru") && strncmp(name, "zone-", 5) != 0)
        check_translated(rig, name, check);
}

static void speak(Rig *rig, int language)
{
    Settings settings = *ui_settings(rig->ui);
    settings.language = language;
    ui_set_settings(rig->ui, &settings, rig->now);
    rig_skip(rig, 0);
}

/* Getting to a screen costs far more than drawing it, so one walk serves every language. */
static void check_in_every_language(Rig *rig, const char *name, void *context)
{
    Check *check = context;
    int own = ui_settings(rig->ui)->language;
    for (int i = 1; i <= LANGUAGE_COUNT; i++) {
        check->language = (own + i) % LANGUAGE_COUNT;
        speak(rig, check->language);
        check_screen(rig, name, check);
    }
}

static void check_tour(Check *check, const char *layout, int turns, int aids, TextSize text_size)
{
    char settings[128];
    snprintf(settings, sizeof settings, "language=%s;layout=%s;rotate=%d;diagonal_inches=%g",
             LANGUAGES[check->tours % LANGUAGE_COUNT]->code, layout, turns * 90,
             check->monitor.inches);
    snprintf(check->label, sizeof check->label, "%dx%d %s aids=%d text=%d", check->monitor.width,
             check->monitor.height, settings, aids, text_size);
    tour_take(&(Tour){settings, check->monitor.width, check->monitor.height, aids, true,
                      check_in_every_language, check, 2 << check->tours++ % (DRAUGHTS_VARIANTS - 1),
                      text_size});
}

/* Less motion and square numbers move nothing, so they ride along with the two that do. The other
 * rule sets take turns, so that each meets every monitor in every language. */
TEST(every_screen_fits)
{
    static const int aids[] = {0, 1 << AID_CONTRAST | 1 << AID_STILL,
                               1 << AID_LOWERED | 1 << AID_NUMBERS, (1 << AIDS) - 1};
    /* The game's cache is for one or two languages at a time. */
    assert_true(typeface_resize_cache(rig_open("", 800, 480)->typeface, 1 << 17));
    Check check = {0};
    for (int i = 0; i < COUNT(MONITORS); i += (int)number_from_environment("MONITOR_STEP", 1)) {
        if (number_from_environment("MONITOR", i) != i)
            continue;
        check.monitor = MONITORS[i];
        for (int portrait = 0; portrait < 2; portrait++) {
            TextSize larger = (i + portrait) % 3 ? TEXT_DOUBLE : TEXT_LARGE;
            for (int j = 0; j < COUNT(aids); j++)
                check_tour(&check, "wall", portrait + 2 * ((i + j) % 2), aids[j],
                           j == 3 && i % 2 ? larger : TEXT_USUAL);
            check_tour(&check, "wall", portrait, 0, larger);
            check_tour(&check, "table", portrait + 2 * (i % 2), 0, TEXT_USUAL);
            check_tour(&check, "table", portrait + 2 * !(i % 2), (1 << AIDS) - 1,
                       i % 2 ? TEXT_USUAL : larger);
        }
    }
    assert_int_equal(check.faults, 0);
}

TEST(two_seats_may_read_opposite_ways)
{
    static const char *const steps[] = {"language ar cancel", "play-two", "clock clock-3", "menu",
                                        "resign confirm"};
    for (int i = 0; i < 4 * COUNT(MONITORS); i++) {
        Check check = {.monitor = MONITORS[i / 4]};
        snprintf(check.label, sizeof check.label, "layout=table;rotate=%d;diagonal_inches=%g",
                 i % 2 * 90, check.monitor.inches);
        Rig *rig = rig_open(check.label, check.monitor.width, check.monitor.height);
        rig->seat = i / 2 % 2 ? SEAT_FAR : SEAT_NEAR;
        for (int step = 0; step < COUNT(steps); step++) {
            rig_press(rig, steps[step]);
            rig_see_it_out(rig);
            check_screen(rig, steps[step], &check);
        }
        assert_int_equal(check.faults, 0);
    }
}

TEST(the_notice_is_above_the_board_at_any_shape)
{
    for (int width = 480; width <= 2400; width += 40) {
        Rig *rig = rig_open("", width, 900);
        Check check = {.monitor = {width, 900, 40}};
        check_screen(rig, "home", &check);
        rig_start(rig, "two", NULL);
        check_screen(rig, "game", &check);
        Rect field = rect_union(rig_board(rig)->squares[3], rig_board(rig)->squares[28]);
        assert_true(rect_bottom(rig_item(rig, "notice")->rect) <= field.y);
        assert_true(rect_equal(rect_overlap(field, rig->window), field));
        assert_int_equal(check.faults, 0);
    }
}

TEST(the_monitors_own_size_sets_the_buttons_unless_the_owner_does)
{
    const Event five_inches = {
        .kind = EVENT_RESIZE, .width = 800, .height = 480, .diagonal_mm = 127};
    Rig *rig = rig_open("", 800, 480);
    assert_int_equal(rig_item(rig, "aids")->rect.height, 53);
    rig_send(rig, five_inches);
    assert_int_equal(rig_item(rig, "aids")->rect.height, 67);
    rig = rig_open("diagonal_inches=10", 800, 480);
    rig_send(rig, five_inches);
    assert_int_equal(rig_item(rig, "aids")->rect.height, 53);
}

TEST(the_owners_text_stays_text)
{
    Rig *rig = rig_open("venue=%s {} \"Дамы\" \\", 800, 480);
    char *line = inspect_frame(rig_frame(rig));
    assert_contains(line, "\"text\": \"%s {} \\\"Дамы\\\" \\\\\"");
    free(line);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits),
        cmocka_unit_test(two_seats_may_read_opposite_ways),
        cmocka_unit_test(the_notice_is_above_the_board_at_any_shape),
        cmocka_unit_test(the_monitors_own_size_sets_the_buttons_unless_the_owner_does),
        cmocka_unit_test(the_owners_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
