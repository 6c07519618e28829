/* A year of visitors on a simulated clock, with the kiosk's own threads for thinking and saving.
 * SOAK_GAMES in the environment makes a shorter run. */
#include "platform/posix/engine_worker.h"
#include "soak/usage.h"
#include "support/disk.h"
#include "support/rig.h"

#include <poll.h>

enum { DAYS = 365, MONTHS = 12, USUAL_GAMES = 50000, LONGEST_GAME = 120, MASTERS_NODES = 1000 };

typedef struct {
    Rig *rig;
    Disk disk;
    EngineWorker *worker;
    CheckersRandom random;
    long games, moves, studies, spoken_visits;
    long games_in[DRAUGHTS_VARIANTS];
} Table;

static bool one_in(Table *table, int chances)
{
    return checkers_random_below(&table->random, chances) == 0;
}

/* As the kiosk's loop does after each event. Whether there is a question. */
static bool carry_out(Table *table)
{
    Effects effects = ui_effects(table->rig->ui);
    effects.question.request.limits = (CheckersLimits){.nodes = MASTERS_NODES};
    engine_worker_keep_master(table->worker, effects.needs_master, effects.variant);
    engine_worker_assign(table->worker, &effects.question);
    store_save_changes(&table->disk.store, table->rig->ui);
    return effects.question.id != 0;
}

static void pass_time(Table *table, Millis duration)
{
    while (carry_out(table)) {
        Event event = {.kind = EVENT_ANSWER};
        poll(&(struct pollfd){engine_worker_descriptor(table->worker), POLLIN, 0}, 1, -1);
        if (engine_worker_collect(table->worker, &event.answer))
            rig_send(table->rig, event);
    }
    rig_skip(table->rig, duration);
    carry_out(table);
}

static void touch(Table *table, Point from, Point to)
{
    rig_send(table->rig, (Event){.kind = EVENT_FINGER_DOWN, .at = from});
    if (from.x != to.x || from.y != to.y)
        rig_send(table->rig, (Event){.kind = EVENT_FINGER_MOVE, .at = to});
    rig_send(table->rig, (Event){.kind = EVENT_FINGER_UP, .at = to});
}

/* Whether the control was there. */
static bool press(Table *table, const char *id)
{
    rig_skip(table->rig, 1000);
    const Item *item = rig_item(table->rig, id);
    if (!item || !item->action.kind)
        return false;
    touch(table, rect_centre(item->rect), rect_centre(item->rect));
    carry_out(table);
    return true;
}

static void make_a_move(Table *table)
{
    DraughtsMoveList legal;
    draughts_legal_moves(&rig_board(table->rig)->position, &legal);
    const DraughtsMove *move = &legal.moves[checkers_random_below(&table->random, legal.count)];
    for (int hop = 1; hop < move->length; hop++)
        touch(table, rig_square(table->rig, move->path[hop - 1]),
              rig_square(table->rig, move->path[hop]));
    table->moves++;
}

static void settle(Table *table)
{
    for (int waits = 0; waits == 0 || rig_board(table->rig)->busy; waits++) {
        assert_true(waits < 100);
        pass_time(table, 3000);
    }
}

static void play(Table *table)
{
    int patience = one_in(table, 2) ? 1 + checkers_random_below(&table->random, 12) : LONGEST_GAME;
    table->games++;
    table->games_in[rig_board(table->rig)->position.variant]++;
    for (settle(table); patience > 0 && !rig_board(table->rig)->outcome; patience--) {
        make_a_move(table);
        carry_out(table);
        if (one_in(table, 40)) /* perhaps while the computer thinks */
            press(table, "undo");
        settle(table);
        if (one_in(table, 400) && press(table, "hint"))
            settle(table);
    }
}

static void look_back(Table *table)
{
    if (one_in(table, 50) && press(table, "review") && one_in(table, 2))
        settle(table);
    else if (one_in(table, 20))
        press(table, "take-home");
}

/* A stored game or a new board, with a side line and Master's lines. */
static void study(Table *table)
{
    assert_true(press(table, "coach"));
    if (one_in(table, 2)) {
        assert_true(press(table, "games"));
        press(table, "played");
        if (!press(table, "played-game"))
            return;
    } else {
        assert_true(press(table, "study"));
    }
    assert_screen(table->rig, "study");
    for (int i = 0; i < 4; i++) {
        make_a_move(table);
        rig_skip(table->rig, 3000);
        if (i % 2)
            assert_true(press(table, "previous"));
    }
    assert_true(press(table, "master"));
    pass_time(table, 1000);
    table->studies++;
}

/* Whatever is on the screen, read out control by control. */
static void listen(Table *table)
{
    rig_send(table->rig, (Event){.kind = EVENT_KEY, .key = KEY_CHARACTER, .character = '*'});
    assert_true(ui_effects(table->rig->ui).speaks);
    for (int i = 0; i < 10; i++)
        rig_key(table->rig, KEY_NEXT);
    table->spoken_visits++;
}

static void walk_away(Table *table)
{
    for (int i = 0; i < 3 || ui_effects(table->rig->ui).speaks; i++) {
        assert_true(i < 10);
        pass_time(table, 301000);
    }
    assert_screen(table->rig, "home");
}

static void visit(Table *table)
{
    static const char *const WISHES[] = {"play-two",      "play-two",      "play-easy",
                                         "play-easy",     "play-adaptive", "play-adaptive",
                                         "play-adaptive", "play-medium",   "play-medium",
                                         "play-medium",   "play-hard",     "play-master"};
    bool is_english = !one_in(table, 8);
    if (!is_english) {
        int variant = 1 + checkers_random_below(&table->random, DRAUGHTS_VARIANTS - 1);
        assert_true(press(table, "variants"));
        assert_true(press(table, draughts_rules((DraughtsVariant)variant)->name));
    }
    if (one_in(table, 40)) {
        study(table);
    } else if (one_in(table, 20)) {
        bool learns = one_in(table, 2);
        assert_true(press(table, learns ? "coach" : "puzzles"));
        assert_true(press(table, learns ? "lessons" : "puzzles-1"));
        make_a_move(table);
    } else {
        assert_true(press(table, WISHES[checkers_random_below(&table->random, COUNT(WISHES))]));
        do
            play(table);
        while (one_in(table, 4) && press(table, "rematch"));
        look_back(table);
    }
    if (one_in(table, 40))
        listen(table);
    walk_away(table);
}

/* The counts grow until they hold their most days, so the year starts with them full. */
static void open_table(Table *table)
{
    *table = (Table){
        .rig = rig_open("speech=yes", 1920, 1080), .worker = engine_worker_start(), .random = {1}};
    table->rig->computer_is_silent = table->rig->skips_damage_check = true;
    disk_open(&table->disk);
    disk_start(&table->disk, table->rig->ui, table->rig->now);
    for (int day = RIG_FIRST_DAY - COUNTS_MOST_DAYS - 31 * COUNTS_MOST_MONTHS; day < RIG_FIRST_DAY;
         day++)
        for (int kind = 0; kind < KINDS; kind++)
            counts_add(ui_counts(table->rig->ui), day, kind, 25);
}

/* Once the last game has lapsed. Easy's answer shows that the thread has let go of Master. */
static Usage usage_at_rest(Table *table)
{
    assert_true(press(table, "play-easy"));
    play(table);
    walk_away(table);
    pass_time(table, 3600000);
    pass_time(table, 1); /* the demonstration's search may still hold memory */
    disk_settle(&table->disk);
    Usage usage = usage_now();
    usage.of[USAGE_FILE_BYTES] = disk_bytes(&table->disk, &usage.of[USAGE_FILES]);
    /* The stored games are bounded, but their lengths vary. */
    const Archive *archive = ui_archive(table->rig->ui);
    long held = 0;
    for (int i = 0; i < archive->count; i++) {
        usage.of[USAGE_FILE_BYTES] -= (long)strlen(archive->games[i].text);
        held += (long)malloc_usable_size(archive->games[i].text);
    }
    usage.of[USAGE_HEAP_KIB] -= held / 1024;
    return usage;
}

static long games_counted(Table *table)
{
    static Counts counts;
    assert_true(store_read_counts(&table->disk.store, &counts));
    long games = 0;
    for (int i = 0; i < counts.count; i++)
        for (int kind = 0; kind < GAME_KINDS && counts.days[i].day >= RIG_FIRST_DAY; kind++)
            games += counts.days[i].games[kind];
    return games;
}

TEST(a_year_of_visitors_leaves_the_table_as_it_was)
{
    static Table table;
    long games = number_from_environment("SOAK_GAMES", USUAL_GAMES);
    Usage months[MONTHS];
    open_table(&table);
    usage_print_heading("games");
    for (int month = 1; month <= MONTHS; month++) {
        while (table.games < games * month / MONTHS) {
            visit(&table);
            /* Only the wall clock: a crowded day has more visits than would fit into it. */
            Rig *rig = table.rig;
            rig->wall_clock_ahead =
                RIG_FIRST_DAY * 86400L - rig->now / 1000 + DAYS * 86400L * table.games / games;
        }
        months[month - 1] = usage_at_rest(&table);
        usage_print(table.games, &months[month - 1]);
    }
    assert_usage_is_flat(months, MONTHS);
    assert_int_equal(games_counted(&table), table.games);
    printf("%ld games, %ld moves by visitors, %ld studies, %ld visits with speech;", table.games,
           table.moves, table.studies, table.spoken_visits);
    FOR_EACH_VARIANT (variant) {
        printf(" %s %ld", draughts_rules(variant)->name, table.games_in[variant]);
        assert_true(table.games_in[variant] > 0);
    }
    putchar('\n');
    assert_true(table.studies > 0 && table.spoken_visits > 0);
    engine_worker_stop(table.worker);
    disk_remove(&table.disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_year_of_visitors_leaves_the_table_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
