/* Backups, set-ups and the stored logo, with right checksums put on. What is accepted must be
 * packed and read again without loss. */
#include "storage/backup.h"

#include "base/binary_format.h"
#include "fuzz/fuzz.h"
#include "records/import/envelope.h"
#include "records/model/logo.h"

static void sign_binary(Bytes file)
{
    char magic[BINARY_VERSION_AT];
    memcpy(magic, file.data, sizeof magic);
    checkers_binary_write_header(&(BinaryFormat){magic, 1, ""}, file.data, file.size);
}

/* Each text that is found gets its last line anew. */
static void sign_texts(Bytes file)
{
    static const char FIRST[] = "checkers-kiosk-", LAST[] = "checksum 00000000\n";
    char *end = (char *)file.data + file.size;
    for (char *at = (char *)file.data; (at = memmem(at, (size_t)(end - at), FIRST, strlen(FIRST)));
         at++) {
        char *last = memmem(at, (size_t)(end - at), LAST, strlen("checksum "));
        Envelope envelope = {0};
        if (!last || (size_t)(end - last) < strlen(LAST))
            return;
        envelope.out = open_memstream(&envelope.text, &envelope.length);
        fwrite(at, 1, (size_t)(last - at), envelope.out);
        char *text = envelope_finish(&envelope);
        memcpy(last, text + (last - at), strlen(LAST));
        free(text);
    }
}

static void read_backup(Bytes file)
{
    static Backup first;
    static Backup again;
    if (backup_open(file, &first) != BACKUP_SOUND)
        return;
    Bytes packed = backup_pack(&first);
    BackupResult result = backup_open(packed, &again);
    assert(result == BACKUP_SOUND && again.given == first.given);
    for (int i = 0; i < SETTING_COUNT; i++)
        assert(setting_equal(&first.settings, &again.settings, &SETTINGS[i]));
    for (StateFile stored = 0; stored < STATE_FILES; stored++)
        assert(first.files.bytes[stored].size == again.files.bytes[stored].size);
    free(packed.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes file = {memcpy(malloc(size), data, size), size};
    read_backup(file);
    if (size >= BINARY_HEADER_SIZE) {
        sign_texts(file);
        sign_binary(file);
        read_backup(file);
    }
    Logo logo;
    if (logo_parse(file, &logo, &(const char *){NULL}))
        image_sample(&logo.image, 1, 1, 0, 0, (uint8_t[IMAGE_CHANNELS]){0});
    free(file.data);
    return 0;
}
