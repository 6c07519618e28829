/* Backups, from their bytes to the state folder. */
#include "apps/kiosk/stick_requests.h"
#include "platform/posix/atomic_file.h"
#include "storage/backup.h"
#include "storage/stored_club.h"
#include "support/disk.h"
#include "support/stick.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define NOTICE "notice_2=set pin 1 <b>\"=x | Thu | until 2027-03-01;"

static const char OTHER_TABLE[] =
    NOTICE "venue=Café #1;table_name=Upstairs;rotate=90;hints=no;pin=1357;"
           "hours=9-17;touch_calibration=-1 0 1 0 1 0;lock=demo";

static Disk disk;

static Bytes one_finished_game(void)
{
    Archive archive = {0};
    DraughtsPosition start = draughts_start_position(DRAUGHTS_ENGLISH);
    DraughtsGame *game = draughts_game_new(&start, 0);
    draughts_game_resign(game, CHECKERS_RED);
    assert_true(archive_add(&archive, &(GameRecord){.game = game}));
    Bytes stored = bytes_of_text(archive_format(&archive));
    draughts_game_free(game);
    archive_clear(&archive);
    return stored;
}

static Bytes pack(Scope scope)
{
    static Counts counts;
    counts = (Counts){0};
    counts_add(&counts, RIG_FIRST_DAY, KIND_PUZZLE, 4);
    Settings settings = settings_with(OTHER_TABLE);
    Backup backup = backup_begin(scope, &settings, 1);
    backup.files.bytes[STATE_LOGO] = stick_sample_logo(16, 16);
    backup.files.bytes[STATE_CLUB] = bytes_of_text(stored_club_format("1. 11-15 *"));
    if (scope == SCOPE_BACKUP) {
        backup.files.bytes[STATE_COUNTS] = bytes_of_text(counts_format(&counts));
        backup.files.bytes[STATE_ARCHIVE] = one_finished_game();
    }
    Bytes packed = backup_pack(&backup);
    file_set_free(&backup.files);
    return packed;
}

static Path path_of(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.99s/%s", disk.options.state_dir.text, name);
    return path;
}

static bool exists(const char *name)
{
    return access(path_of(name).text, F_OK) == 0;
}

/* A table on which one game has been begun and left, and is stored. */
static Rig *open_used_table(void)
{
    disk_open(&disk);
    Rig *rig = rig_open("", 1280, 720);
    disk_start(&disk, rig->ui, rig->now);
    rig_press(rig, "play-two");
    rig_moves(rig, "11-15");
    rig_skip(rig, 301000);
    rig_skip(rig, 26000);
    store_save_changes(&disk.store, rig->ui);
    disk_settle(&disk);
    assert_true(exists("game"));
    return rig;
}

static MachineResult restore(Rig *rig, Bytes file)
{
    RequestJob job = {.request = {1, MACHINE_RESTORE, .data = file.data, .size = file.size}};
    keeping_prepare(&job, &disk.store, rig->ui);
    if (job.reply.result == MACHINE_DONE)
        keeping_work(&job);
    keeping_finish(&job, &disk.store, rig->ui);
    free(file.data);
    rig_skip(rig, 1);
    return job.reply.result;
}

static int stored_count(int kind)
{
    static Counts counts;
    counts = (Counts){0};
    disk_settle(&disk);
    assert_true(store_read_counts(&disk.store, &counts));
    return counts_on(&counts, RIG_FIRST_DAY, kind);
}

TEST(the_largest_files_fit_in_a_backup)
{
    size_t size = 0;
    for (StateFile file = 0; file < STATE_FILES; file++)
        size += STORED_FILES[file].largest + 64;
    assert_true(size < BACKUP_LARGEST);
}

TEST(a_backup_that_is_cut_or_changed_at_any_byte_is_refused)
{
    Bytes file = pack(SCOPE_BACKUP);
    Backup backup;
    assert_int_equal(backup_open(file, &backup), BACKUP_SOUND);
    assert_null(memmem(file.data, file.size, "1357", 4));
    for (size_t at = 0; at < file.size; at++) {
        assert_int_not_equal(backup_open((Bytes){file.data, at}, &backup), BACKUP_SOUND);
        file.data[at] ^= 1;
        assert_int_not_equal(backup_open(file, &backup), BACKUP_SOUND);
        file.data[at] ^= 1;
    }
    free(file.data);
}

TEST(a_backup_of_version_1_opens)
{
    static uint8_t bytes[8192];
    FILE *file = fopen("tests/fuzz/seeds/backup/version-1", "rbe");
    assert_non_null(file);
    Bytes stored = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    Backup backup;
    assert_int_equal(backup_open(stored, &backup), BACKUP_SOUND);
    assert_string_equal(backup.settings.venue, "Café #1");
    assert_non_null(backup.files.bytes[STATE_LOGO].data);
}

TEST(a_backup_replaces_all_but_what_would_lock_the_owner_out)
{
    Rig *rig = open_used_table();
    assert_int_equal(restore(rig, pack(SCOPE_BACKUP)), MACHINE_DONE);
    Settings expected =
        settings_with(NOTICE "venue=Café #1;table_name=Upstairs;rotate=90;hints=no;hours=9-17");
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_true(setting_equal(ui_settings(rig->ui), &expected, &SETTINGS[i]));
    assert_non_null(rig_item(rig, "logo"));
    assert_null(ui_saved_game(rig->ui).game);
    assert_int_equal(ui_archive(rig->ui)->count, 1);
    assert_int_equal(counts_on(ui_counts(rig->ui), RIG_FIRST_DAY, KIND_PUZZLE), 4);
    store_save_changes(&disk.store, rig->ui);
    assert_int_equal(stored_count(KIND_TWO), 0);
    assert_false(exists("game"));
    disk_remove(&disk);
}

TEST(a_set_up_leaves_the_tables_name_screen_counts_and_game)
{
    Rig *rig = open_used_table();
    assert_int_equal(restore(rig, pack(SCOPE_SETUP)), MACHINE_DONE);
    Settings expected = settings_with(NOTICE "venue=Café #1;hints=no;hours=9-17");
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_true(setting_equal(ui_settings(rig->ui), &expected, &SETTINGS[i]));
    assert_int_equal(stored_count(KIND_TWO), 1);
    assert_true(exists("game") && exists("logo") && exists("club"));
    disk_remove(&disk);
}

TEST(a_disk_that_fills_part_way_changes_nothing)
{
    enum { LESS_THAN_THE_LOGO = 900 };
    Rig *rig = open_used_table();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    FILE *log = stderr;
    stderr = fopen("/dev/null", "we");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LESS_THAN_THE_LOGO, usual.rlim_max});
    MachineResult result = restore(rig, pack(SCOPE_BACKUP));
    setrlimit(RLIMIT_FSIZE, &usual);
    fclose(stderr);
    stderr = log;
    assert_int_equal(result, MACHINE_DISK_FAILED);
    assert_int_equal(stored_count(KIND_TWO), 1);
    assert_true(exists("game") && !exists("settings") && ui_settings(rig->ui)->hints);
    disk_remove(&disk);
}

static void put(const char *name, const char *text)
{
    assert_true(atomic_file_write(path_of(name).text, text, strlen(text), NULL));
}

TEST(after_a_power_cut_a_batch_counts_whole_or_not_at_all)
{
    open_used_table();
    assert_int_equal(mkdir(path_of("batch.new").text, 0700), 0);
    put("batch.new/game", "");
    disk_settle(&disk);
    assert_true(exists("game") && !exists("batch.new"));
    assert_int_equal(mkdir(path_of("batch").text, 0700), 0);
    put("batch/game", "");
    put("batch/club", "new");
    disk_settle(&disk);
    assert_true(!exists("game") && exists("club") && exists("counts"));
    disk_remove(&disk);
}

TEST(a_save_that_keeps_failing_is_in_a_backup_and_never_undoes_a_restore)
{
    Rig *rig = open_used_table();
    assert_int_equal(mkdir(path_of("counts.new").text, 0700), 0);
    save_writer_put(disk.store.writer, STATE_COUNTS, strdup("waiting"));
    FileSet files = {.chosen[STATE_COUNTS] = true};
    assert_true(save_writer_copy(disk.store.writer, &files));
    assert_string_equal((char *)files.bytes[STATE_COUNTS].data, "waiting");
    file_set_free(&files);
    assert_int_equal(restore(rig, pack(SCOPE_BACKUP)), MACHINE_DONE);
    assert_int_equal(rmdir(path_of("counts.new").text), 0);
    assert_int_equal(stored_count(KIND_PUZZLE), 4);
    disk_remove(&disk);
}

TEST(a_copy_of_the_tables_own_pdn_file_is_not_stored_over_it)
{
    Rig *rig = open_used_table();
    put("own.pdn", "1. 11-15 *");
    assert_true(
        setting_parse(&disk.store.in_force, setting_find("pdn_file"), path_of("own.pdn").text));
    assert_int_equal(restore(rig, pack(SCOPE_BACKUP)), MACHINE_DONE);
    assert_false(exists("club"));
    unlink(path_of("own.pdn").text);
    disk_remove(&disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_files_fit_in_a_backup),
        cmocka_unit_test(a_backup_that_is_cut_or_changed_at_any_byte_is_refused),
        cmocka_unit_test(a_backup_of_version_1_opens),
        cmocka_unit_test(a_backup_replaces_all_but_what_would_lock_the_owner_out),
        cmocka_unit_test(a_set_up_leaves_the_tables_name_screen_counts_and_game),
        cmocka_unit_test(a_disk_that_fills_part_way_changes_nothing),
        cmocka_unit_test(after_a_power_cut_a_batch_counts_whole_or_not_at_all),
        cmocka_unit_test(a_save_that_keeps_failing_is_in_a_backup_and_never_undoes_a_restore),
        cmocka_unit_test(a_copy_of_the_tables_own_pdn_file_is_not_stored_over_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
