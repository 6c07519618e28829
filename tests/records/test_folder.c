/* The keeper and its folder: other games, failing disks, and when snapshots are made. */
#include "platform/posix/clock.h"
#include "records/snapshots.h"
#include "records/tables/facts_table.h"
#include "support/ledger.h"
#include "support/unit.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static Path folder;

/* A path at which there is nothing yet. */
static int choose_folder(void **state)
{
    (void)state;
    folder = ledger_folder();
    return rmdir(folder.text);
}

static int remove_folder(void **state)
{
    (void)state;
    ledger_remove(&folder);
    return 0;
}

static RecordsStatus after_restart(void)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_store(keeper, &(ChangeList){0});
    RecordsStatus status = keeper_status(keeper);
    keeper_close(keeper);
    return status;
}

static void assert_second_stores_nothing(bool first_has_ended)
{
    Keeper *first = ledger_open(&folder);
    Keeper *second = ledger_open(&folder);
    ledger_play(first, LEDGER_DAY, 1);
    if (first_has_ended)
        keeper_close(first);
    ledger_play(second, LEDGER_DAY, 5);
    assert_int_equal(keeper_status(second).saving, SAVING_OTHER_GAME);
    keeper_close(second);
    if (!first_has_ended)
        keeper_close(first);
    assert_int_equal(after_restart().facts[FACT_GAMES_KEPT], 1);
}

TEST(of_two_games_that_start_with_no_folder_the_first_to_write_has_it)
{
    assert_second_stores_nothing(false);
}

TEST(what_a_game_stored_is_safe_from_one_that_never_read_it)
{
    assert_second_stores_nothing(true);
}

TEST(a_folder_that_is_removed_is_made_and_locked_again)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, 1);
    ledger_remove(&folder);
    ledger_play(keeper, LEDGER_DAY, 2);
    Keeper *second = ledger_open(&folder);
    assert_int_equal(keeper_status(second).saving, SAVING_OTHER_GAME);
    assert_int_equal(ledger_fact(second, FACT_GAMES_KEPT), 3);
    keeper_close(second);
    keeper_close(keeper);
}

static void let_disk_work(bool works)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = works ? limit.rlim_max : 1;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void assert_failed_saves_are_kept(int games_before)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, games_before);
    let_disk_work(false);
    ledger_play(keeper, LEDGER_DAY, 2);
    SavingState saving = keeper_status(keeper).saving;
    let_disk_work(true);
    assert_int_not_equal(saving, SAVING_WORKS);
    keeper_close(keeper);
    RecordsStatus status = after_restart();
    assert_int_equal(status.facts[FACT_GAMES_KEPT], games_before + 2);
    assert_true(status.facts[FACT_SAVE_FAILED_AT] && !status.facts[FACT_SAVES_LOST]);
    assert_true(!status.saving && !status.facts[FACT_DAMAGE_AT]);
}

TEST(a_save_that_failed_is_tried_again_and_the_owner_is_told)
{
    assert_failed_saves_are_kept(1);
}

TEST(so_it_is_when_the_very_first_save_fails)
{
    assert_failed_saves_are_kept(0);
}

TEST(saves_that_were_lost_are_told_after_a_restart_until_they_are_seen)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, 1);
    let_disk_work(false);
    ledger_play(keeper, LEDGER_DAY, 2);
    keeper_close(keeper);
    let_disk_work(true);
    for (int start = 0; start < 2; start++) {
        RecordsStatus status = after_restart();
        assert_true(status.facts[FACT_GAMES_KEPT] == 1 && status.facts[FACT_SAVES_LOST]);
    }
    keeper = ledger_open(&folder);
    ChangeList changes = {0};
    change_list_add(&changes, (Change){.kind = CHANGE_WARNINGS_SEEN});
    ledger_store(keeper, &changes);
    keeper_close(keeper);
    assert_int_equal(after_restart().facts[FACT_SAVE_FAILED_AT], 0);
}

TEST(a_disk_that_fails_for_long_does_not_fill_the_memory)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, 1);
    let_disk_work(false);
    for (int day = 0; day < 12; day++)
        ledger_play(keeper, LEDGER_DAY + day, 100);
    keeper_take(keeper);
    int waiting = keeper_unsaved(keeper)->count;
    keeper_release(keeper);
    let_disk_work(true);
    assert_in_range(waiting, 1000, 2000);
    keeper_close(keeper);
    assert_true(after_restart().facts[FACT_SAVES_LOST]);
}

static void move_last_change_to_yesterday(Db *db, void *unused)
{
    (void)unused;
    fact_set(db, FACT_CHANGED_AT, clock_local_seconds() - 86400);
}

static int64_t minutes_to_snapshot(Keeper *keeper)
{
    return (keeper_snapshot_due_at(keeper) - clock_milliseconds()) / 60000;
}

TEST(a_snapshot_follows_the_first_game_a_new_day_and_an_owners_change)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, 1);
    assert_true(minutes_to_snapshot(keeper) <= 0);
    assert_true(records_store(keeper_take(keeper), move_last_change_to_yesterday, NULL));
    keeper_release(keeper);
    keeper_snapshot(keeper);
    assert_int_equal(keeper_snapshot_due_at(keeper), INT64_MAX);

    ledger_play(keeper, LEDGER_DAY, 1);
    assert_true(minutes_to_snapshot(keeper) <= 0);
    keeper_snapshot(keeper);
    ledger_play(keeper, LEDGER_DAY, 1);
    assert_true(minutes_to_snapshot(keeper) <= 24L * 60);

    ChangeList changes = {0};
    ledger_add_setting(&changes, "hints", "no");
    ledger_store(keeper, &changes);
    assert_true(minutes_to_snapshot(keeper) <= 0);
    keeper_close(keeper);
    assert_int_equal(folder_number_before(&folder, "snapshot", INT_MAX), 3);
}

TEST(a_start_makes_up_for_a_missed_snapshot_and_four_are_kept)
{
    for (int day = 0; day < 7; day++) {
        Keeper *keeper = ledger_open(&folder);
        keeper_check(keeper);
        assert_int_equal(keeper_snapshot_due_at(keeper) != INT64_MAX, day > 1);
        if (day > 1)
            keeper_snapshot(keeper);
        ledger_play(keeper, LEDGER_DAY + day, 1);
        keeper_close(keeper);
    }
    assert_true(folder_has(&folder, "snapshot-6.db") && folder_has(&folder, "snapshot-3.db"));
    assert_false(folder_has(&folder, "snapshot-2.db"));
}

TEST(a_snapshot_that_cannot_be_made_is_told)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, 1);
    let_disk_work(false);
    keeper_snapshot(keeper);
    let_disk_work(true);
    assert_int_equal(keeper_status(keeper).saving, SAVING_NO_SNAPSHOT);
    assert_false(snapshots_exist(&folder) || ledger_fact(keeper, FACT_DAMAGE_AT));
    keeper_snapshot(keeper);
    assert_int_equal(keeper_status(keeper).saving, SAVING_WORKS);
    keeper_close(keeper);
}

static void come_from_another_machine(Db *db, void *unused)
{
    (void)unused;
    fact_set(db, FACT_MACHINE, 7);
}

TEST(a_copied_card_is_another_table)
{
    Keeper *keeper = ledger_open(&folder);
    ledger_play(keeper, LEDGER_DAY, 1);
    RecordsStatus first = keeper_status(keeper);
    keeper_close(keeper);
    keeper = ledger_open(&folder);
    assert_int_equal(ledger_fact(keeper, FACT_TABLE_ID), first.facts[FACT_TABLE_ID]);
    assert_true(records_store(keeper_take(keeper), come_from_another_machine, NULL));
    keeper_release(keeper);
    keeper_close(keeper);
    RecordsStatus copy = after_restart();
    bool has_id = first.facts[FACT_MACHINE]; /* a container may have none */
    assert_int_equal(copy.facts[FACT_TABLE_ID] != first.facts[FACT_TABLE_ID], has_id);
    assert_int_equal(copy.facts[FACT_LEDGER] != first.facts[FACT_LEDGER], has_id);
    assert_int_equal(copy.facts[FACT_GAMES_KEPT], 1);
}

TEST(the_threads_store_all_that_they_are_given)
{
    Keeper *keeper = ledger_open(&folder);
    assert_true(keeper_start(keeper));
    for (int i = 0; i < 200; i++) {
        ChangeList changes = {0};
        ledger_add_game(&changes, LEDGER_DAY + i, (uint64_t)i);
        keeper_put(keeper, &changes);
        if (i % 10 == 0)
            assert_int_equal(ledger_number(keeper, "SELECT count(*) FROM games"), i + 1);
    }
    keeper_close(keeper);
    assert_int_equal(after_restart().facts[FACT_GAMES_COUNTED], 200);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, choose_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(of_two_games_that_start_with_no_folder_the_first_to_write_has_it),
        IN_A_FOLDER(what_a_game_stored_is_safe_from_one_that_never_read_it),
        IN_A_FOLDER(a_folder_that_is_removed_is_made_and_locked_again),
        IN_A_FOLDER(a_save_that_failed_is_tried_again_and_the_owner_is_told),
        IN_A_FOLDER(so_it_is_when_the_very_first_save_fails),
        IN_A_FOLDER(saves_that_were_lost_are_told_after_a_restart_until_they_are_seen),
        IN_A_FOLDER(a_disk_that_fails_for_long_does_not_fill_the_memory),
        IN_A_FOLDER(a_snapshot_follows_the_first_game_a_new_day_and_an_owners_change),
        IN_A_FOLDER(a_start_makes_up_for_a_missed_snapshot_and_four_are_kept),
        IN_A_FOLDER(a_snapshot_that_cannot_be_made_is_told),
        IN_A_FOLDER(a_copied_card_is_another_table),
        IN_A_FOLDER(the_threads_store_all_that_they_are_given),
    };
    signal(SIGXFSZ, SIG_IGN);
    ledger_hush();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
