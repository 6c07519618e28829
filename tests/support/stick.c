#include "support/stick.h"

#include "storage/backup.h"
#include "records/model/logo.h"
#include "storage/stored_club.h"

static const char PDN[] = "1. 11-15 22-18 *\n[FEN \"W:W18,22:B1,9\"] *\n";

Bytes stick_sample_logo(int width, int height)
{
    uint8_t *pixels = malloc((size_t)(width * height) * IMAGE_CHANNELS);
    for (int i = 0; i < width * height; i++)
        memcpy(pixels + (ptrdiff_t)i * IMAGE_CHANNELS,
               (uint8_t[]){40, (uint8_t)(60 + 180 * (i % width) / width), 200, 255},
               IMAGE_CHANNELS);
    Image image = image_of_rows(pixels, width, height);
    Bytes stored = logo_make(&image);
    free(pixels);
    return stored;
}

static Bytes list_files(const char *endings)
{
    StickFile *files = calloc(STICK_FILE_COUNT, sizeof *files);
    for (int i = 0; i < STICK_FILE_COUNT; i++)
        snprintf(files[i].name, sizeof files[i].name,
                 "Checkers Riverside 2027-01-%02d 14.03.22%.*s", STICK_FILE_COUNT - i,
                 (int)strcspn(endings, " "), endings);
    return (Bytes){(uint8_t *)files, STICK_FILE_COUNT * sizeof *files};
}

static Bytes read_file(const MachineRequest *request)
{
    if (request->kind == MACHINE_READ_LOGO)
        return stick_sample_logo(30, 20);
    if (request->kind == MACHINE_READ_CLUB)
        return bytes_of_text(stored_club_format(PDN));
    Settings settings = settings_with("table_name=Riverside;hints=no");
    Backup backup = backup_begin(strstr(request->name, ".cksetup") ? SCOPE_SETUP : SCOPE_BACKUP,
                                 &settings, RIG_FIRST_DAY * 86400L + 50602);
    return backup_pack(&backup);
}

static void fail_on_fault(void *context __attribute__((unused)), const char *message)
{
    fail_msg("%s", message);
}

static void keep(Rig *rig, const MachineRequest *request)
{
    Bytes data = {request->data, request->size};
    if (request->kind == MACHINE_KEEP_LOGO) {
        data.data = data.data ? memcpy(malloc(data.size), data.data, data.size) : NULL;
        ui_set_logo(rig->ui, data);
    } else if (request->kind == MACHINE_KEEP_CLUB) {
        Club club = {.is_from_stick = data.data};
        if (data.data)
            club_read(&club, PDN, fail_on_fault, NULL);
        ui_set_club(rig->ui, &club, rig->now);
    } else if (request->kind == MACHINE_RESTORE) {
        Backup backup;
        Settings settings = *ui_settings(rig->ui);
        assert_int_equal(backup_open(data, &backup), BACKUP_SOUND);
        backup_apply(&backup, &settings);
        ui_set_settings(rig->ui, &settings, rig->now);
    }
}

static void reply(Rig *rig, MachineResult result, Bytes data)
{
    const MachineRequest *request = ui_effects(rig->ui).request;
    assert_non_null(request);
    MachineReply reply = {request->id, request->kind, result, data.data, data.size};
    rig_send(rig, (Event){.kind = EVENT_REPLY, .reply = &reply});
    free(reply.data);
}

void stick_answer_with(Rig *rig, Bytes data)
{
    reply(rig, MACHINE_DONE, data);
}

void stick_answer(Rig *rig, MachineResult result)
{
    const MachineRequest *request = ui_effects(rig->ui).request;
    if (!request || request->kind < MACHINE_LIST_FILES || request->kind > MACHINE_RESTORE)
        return;
    MachineRequestKind kind = request->kind;
    if (result != MACHINE_DONE) {
        reply(rig, result, (Bytes){0});
    } else if (kind == MACHINE_LIST_FILES) {
        stick_answer_with(rig, list_files(request->name));
    } else if (kind == MACHINE_READ_FILE || kind == MACHINE_READ_LOGO ||
               kind == MACHINE_READ_CLUB) {
        stick_answer_with(rig, read_file(request));
    } else {
        keep(rig, request);
        stick_answer_with(rig, (Bytes){0});
    }
}
