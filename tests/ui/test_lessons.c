/* The lessons, the pictures of the rules, and the story. */
#include "support/databases.h"
#include "support/learner.h"
#include "support/stored.h"
#include "ui/shell/idle_timer.h"
#include "ui/words/variants.h"

static Rig *open_lesson(const char *changes, const char *course, int index)
{
    Rig *rig = rig_open(changes, 1280, 720);
    rig_press(rig, phrase_with("coach {}", course).text);
    for (int i = 0; i < index; i++)
        rig_press(rig, "next");
    rig_skip(rig, 500);
    return rig;
}

/* The last such sprite within the board; NULL if there is none. */
static const Node *find_sprite(const Rig *rig, SpriteShape shape, int variant)
{
    const Scene *scene = &rig_frame(rig)->scene;
    for (int i = scene->node_count - 1; i >= 0; i--) {
        const Node *node = &scene->nodes[i];
        if (node->sprite.shape == shape && node->sprite.variant == variant &&
            !rect_is_empty(rect_overlap(node->rect, rig_board(rig)->place.outer)))
            return node;
    }
    return NULL;
}

static int square_pointed_at(const Rig *rig)
{
    const Node *hand = find_sprite(rig, SPRITE_HAND, 0);
    return hand ? board_square_at(&rig_board(rig)->place,
                                  (Point){hand->rect.x + hand->rect.width / 3, hand->rect.y})
                : 0;
}

static DraughtsRefusal refusal_of(const DraughtsPosition *position, Hop hop)
{
    DraughtsEntry entry = draughts_entry_begin(position);
    assert_true(draughts_contains(position->pieces[position->turn], hop.from));
    DraughtsRefusal refusal = draughts_entry_pick(&entry, hop.from);
    return refusal ? refusal : draughts_entry_step(&entry, hop.to);
}

typedef void StepCheck(const Lesson *lesson, int step, const DraughtsPosition *position);

/* Follows every move that a step accepts. */
static void walk_steps(const Lesson *lesson, int index, DraughtsPosition position, StepCheck *check)
{
    const LessonStep *step = &lesson->steps[index];
    position = step->sets_up ? step->position : position;
    check(lesson, index, &position);
    DraughtsMoveList legal;
    for (int i = draughts_legal_moves(&position, &legal) - 1; i >= 0; i--) {
        if (index + 1 == lesson->step_count || !step_accepts(step, &legal.moves[i]))
            continue;
        DraughtsPosition after = draughts_after(&position, &legal.moves[i]);
        DraughtsMove reply = step_reply(step, &after);
        assert_true(reply.length || step[1].sets_up);
        walk_steps(lesson, index + 1, reply.length ? draughts_after(&after, &reply) : after, check);
    }
}

/* Of the first round of the lessons with that title, or of every round of all. Returns how many
 * lessons there are. */
static int walk_lessons(const char *title, StepCheck *check)
{
    int count = 0;
    for (int i = 0; i < DRAUGHTS_VARIANTS * COURSES; i++) {
        for (int index = 0; index < course_length(i / COURSES, i % COURSES); index++) {
            Lesson lesson = course_lesson(i / COURSES, i % COURSES, index);
            assert_true(index < MAX_LESSONS && lesson.steps[0].sets_up);
            if (title && strcmp(title, lesson.title) != 0)
                continue;
            for (Round round = 1; lesson.step_count; round++) {
                walk_steps(&lesson, 0, lesson.steps[0].position, check);
                lesson = title ? (Lesson){0} : course_round(i / COURSES, i % COURSES, index, round);
            }
            count++;
        }
    }
    return count;
}

#define assert_holds(claim)                                                                        \
    if (!(claim))                                                                                  \
    fail_msg("%s, %s, step %d, %s: not %s", draughts_rules(position->variant)->name,               \
             lesson->title, step, draughts_fen(position).text, #claim)

static void check_playable(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    const LessonStep *own = &lesson->steps[step];
    DraughtsMove shown = step_move(own, position);
    assert_holds(draughts_position_check(position, NULL));
    assert_holds(position->turn == draughts_rules(position->variant)->first);
    assert_holds(shown.length && step_accepts(own, &shown));
    assert_holds(!own->barred.from || refusal_of(position, own->barred));
}

/* The written ones are carried over from one board to another. */
static void check_carried_over(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    bool is_only_start = draughts_count(position->pieces[position->turn]) > 4;
    DraughtsPosition start = draughts_start_position(position->variant);
    assert_holds(is_only_start == draughts_position_equal(position, &start));
}

TEST(each_step_can_be_played_and_bars_only_what_the_rules_refuse)
{
    assert_true(walk_lessons(NULL, check_playable) > 0);
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        for (Course course = 0; course < COURSE_CLUB; course++) {
            for (int i = 0; i < course_length(variant, course); i++) {
                Lesson lesson = course_lesson(variant, course, i);
                walk_steps(&lesson, 0, lesson.steps[0].position, check_carried_over);
            }
        }
    }
}

static int lead_of(const DraughtsPosition *position, CheckersSide side)
{
    return draughts_count(position->pieces[side]) -
           draughts_count(position->pieces[checkers_opponent(side)]);
}

/* What the words on a wrong move claim is what its line shows. */
static void check_costs(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    CheckersSide own = position->turn;
    CheckersSide other = checkers_opponent(own);
    DraughtsMoveList legal;
    for (int i = draughts_legal_moves(position, &legal) - 1; i >= 0; i--) {
        if (step_accepts(&lesson->steps[step], &legal.moves[i]))
            continue;
        DraughtsPosition after = draughts_after(position, &legal.moves[i]);
        DraughtsPosition end = after;
        DraughtsCost cost = draughts_quick_cost(&after);
        assert_holds(cost.line.length > 0);
        for (int ply = 0; ply < cost.line.length; ply++) {
            assert_holds(draughts_move_is_legal(&end, &cost.line.moves[ply]));
            end = draughts_after(&end, &cost.line.moves[ply]);
        }
        bool lost = draughts_count(end.pieces[own]) < draughts_count(after.pieces[own]);
        bool crowned = draughts_count(end.kings & end.pieces[other]) >
                       draughts_count(after.kings & after.pieces[other]);
        assert_holds(cost.kind == (lost      ? DRAUGHTS_COSTS_A_PIECE
                                   : crowned ? DRAUGHTS_COSTS_A_KING
                                             : DRAUGHTS_COSTS_NOTHING_YET));
        assert_holds(!cost.kind || lead_of(&end, own) <= lead_of(position, own));
    }
}

TEST(each_wrong_move_is_answered_and_its_words_are_true)
{
    assert_true(walk_lessons(NULL, check_costs) > 0);
}

/* Every wrong move costs something at once, and after a right one nothing can be taken. */
static void check_sharp(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    DraughtsMoveList legal;
    assert_holds(draughts_legal_moves(position, &legal) > 1);
    for (int i = 0; i < legal.count; i++) {
        DraughtsPosition after = draughts_after(position, &legal.moves[i]);
        assert_holds(step_accepts(&lesson->steps[step], &legal.moves[i])
                         ? !draughts_must_capture(&after)
                         : draughts_quick_cost(&after).kind != DRAUGHTS_COSTS_NOTHING_YET);
    }
}

TEST(every_rule_set_has_lessons_in_which_only_the_right_move_is_safe)
{
    assert_int_equal(walk_lessons("Stay safe", check_sharp), DRAUGHTS_VARIANTS);
    assert_int_equal(walk_lessons("Count first", check_sharp), DRAUGHTS_VARIANTS);
    assert_int_equal(walk_lessons("Advance together", check_sharp), DRAUGHTS_VARIANTS - 1);
    assert_int_equal(walk_lessons("Keep the back row", check_sharp), DRAUGHTS_VARIANTS - 2);
    assert_int_equal(walk_lessons("Race for a king", check_sharp), 2);
}

/* What the last move of a lesson must do for its conclusion to be true. */
static const struct {
    const char *title;
    int takes;
    bool crowns, wins, is_safe;
} POINTS[] = {{"Capturing", .takes = 1},
              {"You must capture", .takes = 1},
              {"Forward only", .is_safe = true},
              {"Getting a king", .crowns = true},
              {"Race for a king", .crowns = true},
              {"Kings", .takes = 1},
              {"Blocking", .wins = true},
              {"Two for one", 2, .is_safe = true},
              {"Trade when ahead", 1, .is_safe = true},
              {"Two kings against one", 1, .wins = true},
              {"First Position", 1, .is_safe = true}};

static void check_point(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    int i = 0;
    while (strcmp(POINTS[i].title, lesson->title) != 0)
        i++;
    DraughtsMove move = step_move(&lesson->steps[step], position);
    DraughtsPosition after = draughts_after(position, &move);
    if (step + 1 < lesson->step_count) {
        DraughtsMoveList replies;
        assert_holds(!step_reply(&lesson->steps[step], &after).captured ||
                     draughts_legal_moves(&after, &replies) == 1);
        return;
    }
    assert_holds(draughts_count(move.captured) == POINTS[i].takes);
    assert_holds(!POINTS[i].crowns || draughts_move_crowning_hop(position, &move));
    assert_holds(!POINTS[i].wins || !draughts_can_move(&after));
    assert_holds(!POINTS[i].is_safe || !draughts_must_capture(&after));
}

TEST(each_lesson_ends_as_its_moral_says_and_a_gift_cannot_be_refused)
{
    for (int i = 0; i < COUNT(POINTS); i++)
        assert_true(walk_lessons(POINTS[i].title, check_point) > 0);
}

static void check_forward_only(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    assert_holds(!draughts_rules(position->variant)->men_capture_backward);
    DraughtsEntry king = draughts_entry_begin(position);
    king.position.kings = position->pieces[position->turn];
    draughts_entry_pick(&king, lesson->steps[step].barred.from);
    assert_holds(!draughts_entry_step(&king, lesson->steps[step].barred.to) && king.move.captured);
}

TEST(the_backward_capture_that_is_barred_would_be_open_to_a_king)
{
    assert_int_equal(walk_lessons("Forward only", check_forward_only), 4);
}

static TestDatabases databases;

static void check_won(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    if (position->variant != DRAUGHTS_ENGLISH)
        return;
    DraughtsMove move = step_move(&lesson->steps[step], position);
    DraughtsPosition after = draughts_after(position, &move);
    assert_holds(!draughts_can_move(&after) ||
                 checkers_endgames_probe(databases.endgames, &after) == CHECKERS_LOST);
}

/* In every round, from where the databases reach. */
static void check_ending_won(const Lesson *lesson, int step, const DraughtsPosition *position)
{
    int pieces = draughts_count(position->pieces[CHECKERS_RED] | position->pieces[CHECKERS_WHITE]);
    if (pieces <= 4 && (strstr(lesson->title, "kings against") || strstr(lesson->title, "osition")))
        check_won(lesson, step, position);
}

TEST(each_move_of_the_endings_keeps_the_win)
{
    databases = test_databases_build(DRAUGHTS_ENGLISH, 4);
    assert_int_equal(walk_lessons("First Position", check_won), 1);
    assert_int_equal(walk_lessons("Two kings against one", check_won), 3);
    walk_lessons(NULL, check_ending_won);
    test_databases_remove(&databases);
}

/* With no word read: it touches where the hand points, which it may have to wait for, and then the
 * bright button. */
TEST(a_child_who_follows_the_hand_finishes_every_course_in_every_rule_set)
{
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        Rig *rig = open_lesson(phrase_with("variant={}", draughts_rules(variant)->name).text,
                               "lessons", 0);
        rig->skips_damage_check = true;
        int count = 0;
        for (Course course = 0; course < COURSES; course++) {
            for (int i = 0; i < course_length(variant, course); i++, count++) {
                for (Round round = 0; course_round(variant, course, i, round).step_count; round++) {
                    int taps = 0;
                    for (rig_skip(rig, 56000); rig_board(rig)->playable; rig_skip(rig, 56000)) {
                        if (taps++ == 60)
                            fail_msg("%s, %s", draughts_rules(variant)->name,
                                     draughts_fen(
                                         &course_round(variant, course, i, round).steps->position)
                                         .text);
                        rig_tap(rig, square_pointed_at(rig));
                        learner_watch(rig);
                    }
                    assert_non_null(find_sprite(rig, SPRITE_ICON, ICON_TICK));
                    rig_press(rig, "next");
                }
            }
            assert_string_equal(rig_text(rig, "title"), "Well done!");
            rig_press(rig, (const char *[]){"skills", "club-course", "lesson-play"}[course]);
        }
        assert_screen(rig, "game");
        assert_int_equal(stored_count(rig, RIG_FIRST_DAY, KIND_LESSON), count);
    }
}

TEST(the_hand_goes_along_the_move_and_then_keeps_still)
{
    Rig *rig = open_lesson("", "lessons", 3);
    DraughtsSquares passed = 0;
    for (int i = 0; i < 100; i++) {
        rig_wait(rig, 100);
        passed |= draughts_only(square_pointed_at(rig));
    }
    DraughtsSquares path = draughts_only(9) | draughts_only(18) | draughts_only(27);
    assert_int_equal(passed & path, path);
    assert_fen(rig, "B:W14,23,29:B4,9");
    assert_int_equal(rig_frame(rig)->changes_at, NEVER);
}

static void assert_verdict(const Rig *rig, bool is_right)
{
    assert_int_equal(find_sprite(rig, SPRITE_ICON, ICON_TICK) != NULL, is_right);
    assert_int_equal(find_sprite(rig, SPRITE_ICON, ICON_CROSS) != NULL, !is_right);
    assert_int_equal(ui_effects(rig->ui).sound, is_right ? SOUND_RIGHT : SOUND_WRONG);
}

TEST(a_wrong_move_is_marked_punished_and_taken_back)
{
    Rig *rig = open_lesson("sound=on", "skills", 0);
    rig_drag(rig, 15, 18);
    rig_wait(rig, 400);
    assert_verdict(rig, false);
    rig_wait(rig, 1500);
    assert_fen(rig, "B:W15:B");
    assert_notice(rig, "a piece of yours is taken");
    rig_settle(rig);
    assert_fen(rig, "B:W22:B15");
    assert_int_equal(stored_count(rig, RIG_FIRST_DAY, KIND_LESSON), 0);
    rig_drag(rig, 15, 19);
    rig_wait(rig, 400);
    assert_verdict(rig, true);
}

TEST(a_course_stays_turned_to_the_far_seat)
{
    Rig *rig = rig_open("layout=table", 1280, 720);
    rig->seat = SEAT_FAR;
    rig_press(rig, "coach lessons lesson-list skills lesson");
    rig_skip(rig, 500);
    assert_true(rig_square(rig, 1).y < rig_square(rig, 32).y);
    rig_moves(rig, "15-19");
    assert_notice(rig, "look for what could jump you");
}

TEST(a_broken_rule_is_marked_and_named)
{
    Rig *rig = open_lesson("sound=on", "lessons", 0);
    rig_drag(rig, 11, 18);
    rig_wait(rig, 400);
    assert_verdict(rig, false);
    assert_notice(rig, "Pieces go one square at a time");
}

TEST(the_list_remembers_a_visitors_lessons_and_the_ending_counts_them)
{
    Rig *rig = open_lesson("", "lessons", 0);
    rig_moves(rig, "9-13");
    learner_take_rounds_after(rig, COURSE_RULES, 0, ROUND_SHOWN);
    rig_press(rig, "home coach lessons");
    assert_string_equal(rig_text(rig, "title"), "Capturing");
    rig_press(rig, "lesson-list lesson");
    assert_string_equal(rig_text(rig, "title"), "Moving");
    for (int i = 0; i < course_length(DRAUGHTS_ENGLISH, COURSE_RULES); i++)
        rig_press(rig, "next");
    assert_notice(rig, "1 of 11");
    assert_string_equal(rig_text(rig, "title"), "Learn to play");
    rig_skip(rig, 301000);
    rig_skip(rig, ASKING_MS);
    rig_press(rig, "coach lessons");
    assert_string_equal(rig_text(rig, "title"), "Moving");
}

TEST(each_picture_of_a_rule_shows_a_legal_move_and_bars_a_refused_one)
{
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        for (int i = 0; i < variant_example_count(variant); i++) {
            const Example *example = variant_example(variant, i);
            DraughtsPosition position = example_position(example, variant);
            DraughtsMove move = example_move(example, variant);
            DraughtsMove barred = example_barred(example, variant);
            DraughtsEntry entry = draughts_entry_begin(&position);
            assert_true(draughts_position_check(&position, NULL));
            assert_true(move.length ? draughts_entry_pick(&entry, move.path[0]) == DRAUGHTS_ALLOWED
                                    : !draughts_can_move(&position));
            for (int hop = 1; hop < move.length; hop++)
                assert_int_equal(draughts_entry_step(&entry, move.path[hop]), DRAUGHTS_ALLOWED);
            assert_true(!move.length || draughts_entry_is_complete(&entry));
            if (barred.length && move.length && barred.path[0] == draughts_move_to(&move))
                assert_int_equal(draughts_entry_step(&entry, barred.path[1]),
                                 DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE);
            else if (barred.length)
                assert_true(refusal_of(&position, (Hop){barred.path[0], barred.path[1]}));
        }
    }
}

static bool page_says(const Rig *rig, const char *words)
{
    const Scene *scene = &rig_frame(rig)->scene;
    for (int i = 0; i < scene->item_count; i++)
        if (strstr(scene_text(scene, scene->items[i].text), words))
            return true;
    return false;
}

TEST(the_rules_take_two_pages_and_the_story_has_both_of_tinsleys_titles)
{
    Rig *rig = rig_open("draw_after=80", 1280, 720);
    rig_press(rig, "coach rules");
    assert_true(page_says(rig, "Only kings capture backward"));
    rig_press(rig, "more-rules");
    assert_true(page_says(rig, "80 moves"));
    rig_press(rig, "cancel coach story");
    assert_true(page_says(rig, "1955–58 and 1975–91"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_can_be_played_and_bars_only_what_the_rules_refuse),
        cmocka_unit_test(each_wrong_move_is_answered_and_its_words_are_true),
        cmocka_unit_test(every_rule_set_has_lessons_in_which_only_the_right_move_is_safe),
        cmocka_unit_test(each_lesson_ends_as_its_moral_says_and_a_gift_cannot_be_refused),
        cmocka_unit_test(the_backward_capture_that_is_barred_would_be_open_to_a_king),
        cmocka_unit_test(each_move_of_the_endings_keeps_the_win),
        cmocka_unit_test(a_child_who_follows_the_hand_finishes_every_course_in_every_rule_set),
        cmocka_unit_test(the_hand_goes_along_the_move_and_then_keeps_still),
        cmocka_unit_test(a_wrong_move_is_marked_punished_and_taken_back),
        cmocka_unit_test(a_course_stays_turned_to_the_far_seat),
        cmocka_unit_test(a_broken_rule_is_marked_and_named),
        cmocka_unit_test(the_list_remembers_a_visitors_lessons_and_the_ending_counts_them),
        cmocka_unit_test(each_picture_of_a_rule_shows_a_legal_move_and_bars_a_refused_one),
        cmocka_unit_test(the_rules_take_two_pages_and_the_story_has_both_of_tinsleys_titles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
