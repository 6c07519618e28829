#include "support/stick.h"

#include "apps/kiosk/jobs.h"
#include "images/image_file.h"
#include "records/model/game_text.h"
#include "records/model/logo.h"
#include "records/tables/clubs_table.h"
#include "records/tables/counts_table.h"
#include "records/tables/facts_table.h"
#include "records/tables/games_table.h"
#include "records/tables/settings_table.h"
#include "records/tables/venue_tables.h"

static const char PDN[] = "1. 11-15 22-18 *\n[FEN \"W:W18,22:B1,9\"] *\n";

typedef struct {
    char name[FILE_NAME_SIZE];
    Bytes bytes;
} File;

static File files[MAX_STICK_FILES]; /* the oldest first */
static int file_count;
static JobResult fault;
static bool garbles;

static Bytes copy_of(const void *data, size_t size)
{
    Bytes copy = {calloc(1, size + 1), size};
    memcpy(copy.data, data, size);
    return copy;
}

static File *find(const char *name)
{
    for (File *file = files; file < files + file_count; file++)
        if (strcasecmp(file->name, name) == 0)
            return file;
    return NULL;
}

static void add(const char *name, const void *data, size_t size)
{
    assert_true(file_count < COUNT(files) && !find(name));
    snprintf(files[file_count].name, FILE_NAME_SIZE, "%s", name);
    files[file_count++].bytes = copy_of(data, size);
}

static bool has_ending(const char *name, const char *endings)
{
    const char *dot = strrchr(name, '.');
    return dot && strstr(phrase_with("{} ", endings).text, phrase_with("{} ", dot).text);
}

static JobResult list_files(const char *endings, void **data, size_t *size)
{
    if (fault)
        return fault;
    StickFile *listed = calloc((size_t)file_count + 1, sizeof *listed);
    size_t count = 0;
    for (int i = file_count - 1; i >= 0; i--) {
        if (has_ending(files[i].name, endings)) {
            memcpy(listed[count].name, files[i].name, FILE_NAME_SIZE);
            listed[count++].size = (int64_t)files[i].bytes.size;
        }
    }
    *data = listed;
    *size = count * sizeof *listed;
    return RESULT_DONE;
}

static JobResult read_file(const char *name, size_t most, void **data, size_t *size)
{
    const File *file = find(name);
    if (fault || !file || file->bytes.size > most)
        return fault ? fault : file ? RESULT_TOO_LARGE : RESULT_NO_FILE;
    Bytes copy = copy_of(file->bytes.data, file->bytes.size);
    copy.data[copy.size / 2] ^= garbles;
    *data = copy.data;
    *size = copy.size;
    return RESULT_DONE;
}

static JobResult write_file(const char *name, const void *data, size_t size)
{
    if (fault || find(name) || file_count == COUNT(files))
        return fault ? fault : find(name) ? RESULT_FILE_EXISTS : RESULT_FULL;
    add(name, data, size);
    return RESULT_DONE;
}

const Stick STICK = {list_files, read_file, write_file};

void stick_empty(void)
{
    while (file_count)
        free(files[--file_count].bytes.data);
    garbles = false;
}

void stick_put(const char *name, Bytes bytes)
{
    add(name, bytes.data, bytes.size);
    free(bytes.data);
}

void stick_put_text(const char *name, const char *text)
{
    add(name, text, strlen(text));
}

static const File *newest(void)
{
    assert_true(file_count > 0);
    return &files[max_int(file_count - 1, 0)];
}

const char *stick_newest_name(void)
{
    return newest()->name;
}

Bytes stick_newest(void)
{
    return newest()->bytes;
}

bool stick_has_name(const char *part)
{
    for (const File *file = files; file < files + file_count; file++)
        if (strstr(file->name, part))
            return true;
    return false;
}

void stick_garble_reads(void)
{
    garbles = true;
}

static Bytes draw_sample(int width, int height, Bytes (*pack)(const Image *image))
{
    uint8_t *pixels = malloc((size_t)(width * height) * IMAGE_CHANNELS);
    for (int i = 0; i < width * height; i++)
        memcpy(pixels + (ptrdiff_t)i * IMAGE_CHANNELS,
               (uint8_t[]){40, (uint8_t)(60 + 180 * (i % width) / width), 200, 255},
               IMAGE_CHANNELS);
    Image image = image_of_rows(pixels, width, height);
    Bytes packed = pack(&image);
    free(pixels);
    return packed;
}

Bytes stick_sample_logo(int width, int height)
{
    return draw_sample(width, height, logo_make);
}

static void add_sample_history(Db *db)
{
    DraughtsGame *game = game_in(DRAUGHTS_ENGLISH, NULL);
    draughts_game_resign(game, CHECKERS_RED);
    char *text = game_text_format(game);
    games_table_add(db, &(PlayedGame){RIG_FIRST_DAY, .outcome = draughts_game_result(game).outcome},
                    text, 1);
    free(text);
    draughts_game_free(game);
    counts_table_add(db, (CountRow){RIG_FIRST_DAY, false, KIND_FIRST_LEVEL, 5840}, 1);
    counts_table_add(db, (CountRow){RIG_FIRST_DAY, false, KIND_PUZZLE, 4}, 1);
    facts_note_use(db);
}

Bytes stick_sample_backup(Scope scope, const char *settings)
{
    Settings in_force = settings_with(settings);
    Db records = database_new(DATABASE_RECORDS);
    Bytes logo = stick_sample_logo(16, 16);
    facts_begin_ledger(&records);
    settings_table_set_id(&records, LOGO_ROW, logos_add(&records, logo));
    settings_table_set_id(
        &records, CLUB_ROW,
        clubs_add(&records, &(ClubSource){.text = "1. 11-15 *"}, &(ClubSummary){0}));
    free(logo.data);
    add_sample_history(&records);
    Db backup =
        backup_make(&records, &(BackupOrder){scope, &in_force, RIG_FIRST_DAY * 86400L + 50602,
                                             &(ChangeList){0}});
    Bytes file = database_bytes(&backup);
    assert_true(file.data && !records.error);
    file = copy_of(file.data, file.size);
    db_close(&backup);
    db_close(&records);
    return file;
}

void stick_fill(void)
{
    static const char RIVERSIDE[] = "table_name=Riverside;venue=Riverside;hints=no;draw_after=80;"
                                    "hours=9-23;hours_sunday=closed;notice_1=18:00;volume=60";
    static Bytes backup, setup, picture;
    if (!backup.data) {
        backup = stick_sample_backup(SCOPE_BACKUP, RIVERSIDE);
        setup = stick_sample_backup(SCOPE_SETUP, RIVERSIDE);
        picture = draw_sample(30, 20, png_file_encode);
    }
    stick_empty();
    for (int day = 1; day <= STICK_SAMPLE_BACKUPS; day++) {
        char name[FILE_NAME_SIZE];
        snprintf(name, sizeof name, "Checkers Riverside 2027-01-%02d 14.03.22.ckbackup", day);
        add(name, backup.data, backup.size);
    }
    add("Checkers Riverside 2027-01-04 14.03.22.cksetup", setup.data, setup.size);
    add("Riverside.png", picture.data, picture.size);
    stick_put_text("Riverside.raucb", "");
    stick_put_text("Riverside.pdn", PDN);
}

static bool is_for_stick(const JobRequest *request)
{
    return request && request->kind >= JOB_LIST_FILES && !job_is_local(request->kind);
}

void stick_answer(Rig *rig, JobResult result)
{
    fault = result;
    while (is_for_stick(ui_effects(rig->ui).request))
        rig_answer(rig, RESULT_DONE);
    fault = RESULT_DONE;
}

void stick_press(Rig *rig, const char *ids)
{
    char id[32];
    for (int used = 0; sscanf(ids, "%31s%n", id, &used) == 1; ids += used) {
        rig_press(rig, id);
        stick_answer(rig, RESULT_DONE);
    }
}
