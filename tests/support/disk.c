#include "support/disk.h"

#include "platform/posix/text_file.h"
#include "support/unit.h"

#include <dirent.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static Path path_in(const Disk *disk, const char *name, const char *ending)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.64s/%s%s", disk->options.state_dir.text, name, ending);
    return path;
}

void disk_open(Disk *disk)
{
    *disk = (Disk){.options.config = "/dev/null", .store.options = &disk->options};
    char *folder = disk->options.state_dir.text;
    /* In memory if it can be, since every save waits for the disk. */
    sprintf(folder, "%s/state-XXXXXX", access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    assert_non_null(mkdtemp(folder));
    disk->store.writer = save_writer_start(&disk->options.state_dir);
    signal(SIGXFSZ, SIG_IGN);
}

void disk_remove(Disk *disk)
{
    save_writer_stop(disk->store.writer);
    for (StateFile file = 0; file < STATE_FILES; file++)
        unlink(path_in(disk, STORED_FILES[file].name, "").text);
    assert_int_equal(rmdir(disk->options.state_dir.text), 0); /* so nothing was set aside */
}

void disk_settle(Disk *disk)
{
    save_writer_stop(disk->store.writer);
    disk->store.writer = save_writer_start(&disk->options.state_dir);
}

void disk_start(Disk *disk, Ui *ui, Millis now)
{
    disk_settle(disk);
    assert_int_equal(store_read_settings(&disk->store), 0);
    assert_true(store_read_counts(&disk->store, ui_counts(ui)));
    assert_true(store_read_archive(&disk->store, ui_archive(ui)));
    disk->store.stored = (Changes){0};
    SavedGame saved = store_read_game(&disk->store);
    ui_resume_game(ui, &saved, now);
}

static void save_in_silence(Disk *disk, Ui *ui)
{
    FILE *usual = stderr;
    stderr = fopen("/dev/null", "we");
    store_save_changes(&disk->store, ui);
    disk_settle(disk);
    fclose(stderr);
    stderr = usual;
}

static void save_cut_short(Disk *disk, Ui *ui)
{
    enum { LESS_THAN_ANY_FILE = 30 };
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LESS_THAN_ANY_FILE, usual.rlim_max});
    save_in_silence(disk, ui);
    setrlimit(RLIMIT_FSIZE, &usual);
}

/* A folder is in the way of each new file. */
static void save_blocked(Disk *disk, Ui *ui)
{
    for (StateFile file = 0; file < STATE_FILES; file++)
        assert_int_equal(mkdir(path_in(disk, STORED_FILES[file].name, ".new").text, 0700), 0);
    save_in_silence(disk, ui);
    for (StateFile file = 0; file < STATE_FILES; file++)
        assert_int_equal(rmdir(path_in(disk, STORED_FILES[file].name, ".new").text), 0);
}

/* Each new file is really /dev/full, until the failed write removes the link. */
static void save_full_once(Disk *disk, Ui *ui)
{
    bool game_changed = ui_effects(ui).changes.game != disk->store.stored.game;
    for (StateFile file = 0; file < STATE_FILES; file++)
        assert_int_equal(symlink("/dev/full", path_in(disk, STORED_FILES[file].name, ".new").text),
                         0);
    save_in_silence(disk, ui);
    for (StateFile file = 0; file < STATE_FILES; file++)
        unlink(path_in(disk, STORED_FILES[file].name, ".new").text);
    if (game_changed)
        assert_game_is_stored(disk, ui);
}

static char *text_in(const Disk *disk, StateFile file)
{
    char *text = text_file_read(path_in(disk, STORED_FILES[file].name, "").text, 1 << 18).text;
    return text ? text : strdup("");
}

void disk_fail_to_save(Disk *disk, Ui *ui, Fault fault)
{
    disk_settle(disk);
    if (fault == FAULT_FULL_ONCE) {
        save_full_once(disk, ui);
        return;
    }
    char *before[STATE_FILES];
    for (StateFile file = 0; file < STATE_FILES; file++)
        before[file] = text_in(disk, file);
    if (fault == FAULT_CUT_SHORT)
        save_cut_short(disk, ui);
    else
        save_blocked(disk, ui);
    for (StateFile file = 0; file < STATE_FILES; file++) {
        char *after = text_in(disk, file);
        bool removed = file == STATE_GAME && !*after && !ui_saved_game(ui).game;
        if (!removed)
            assert_string_equal(after, before[file]);
        free(after);
        free(before[file]);
    }
}

void assert_game_is_stored(Disk *disk, const Ui *ui)
{
    disk_settle(disk);
    const DraughtsGame *shown = ui_saved_game(ui).game;
    DraughtsGame *stored = store_read_game(&disk->store).game;
    assert_int_equal(stored != NULL, shown != NULL);
    if (!stored || !shown)
        return;
    assert_int_equal(draughts_game_plies(stored), draughts_game_plies(shown));
    assert_int_equal(draughts_game_result(stored).reason, draughts_game_result(shown).reason);
    for (int ply = 0; ply <= draughts_game_plies(shown); ply++)
        assert_true(draughts_position_equal(draughts_game_position_at(stored, ply),
                                            draughts_game_position_at(shown, ply)));
    draughts_game_free(stored);
}

long disk_bytes(const Disk *disk, long *files)
{
    long bytes = 0;
    *files = 0;
    DIR *folder = opendir(disk->options.state_dir.text);
    struct stat status;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            bytes += status.st_size;
            ++*files;
        }
    }
    if (folder)
        closedir(folder);
    return bytes;
}
