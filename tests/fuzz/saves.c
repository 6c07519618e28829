/* The stored games, counts and settings: as they are, and with a right checksum put on. What is
 * accepted must be stored again without loss, and a game must open on the screen. */
#include "fuzz/fuzz.h"
#include "storage/archive.h"
#include "records/import/envelope.h"
#include "records/model/overrides.h"
#include "support/rig.h"

static const char *problem;

static void read_game(char *text)
{
    SavedGame saved;
    SavedGame again;
    if (!save_parse(text, &saved, &problem))
        return;
    char *written = save_format(&saved);
    char *scratch = strdup(written);
    bool read_back = save_parse(scratch, &again, &problem);
    assert(read_back);
    char *rewritten = save_format(&again);
    assert(strcmp(written, rewritten) == 0);
    draughts_game_free(again.game);
    free(written);
    free(scratch);
    free(rewritten);
    Rig *rig = rig_open(saved.counted ? "layout=table" : "", 1280, 720);
    rig->computer_is_silent = true;
    ui_resume_game(rig->ui, &saved, rig->now);
    rig_skip(rig, 1);
    rig_skip(rig, 2000);
}

static void read_archive(char *text)
{
    static Archive archive;
    static Archive again;
    archive_parse(text, &archive, &problem);
    char *written = archive_format(&archive);
    bool read_back = archive_parse(written, &again, &problem);
    assert(read_back && again.count == archive.count && !again.damaged);
    free(written);
    FILE *out = fopen("/dev/null", "we");
    bool exported = archive_write_pdn(&archive, "", out);
    assert(exported);
    fclose(out);
}

static void read_counts(char *text)
{
    static Counts counts;
    static Counts again;
    if (!counts_parse(text, &counts, &problem))
        return;
    char *written = counts_format(&counts);
    bool read_back = counts_parse(written, &again, &problem);
    assert(read_back);
    for (int i = 0; i < counts.count; i++)
        for (int kind = 0; kind < KINDS; kind++)
            assert(counts_on(&again, counts.days[i].day, kind) == counts.days[i].games[kind]);
    free(written);
}

static void read_overrides(char *text)
{
    Overrides first = {0};
    Overrides second = {0};
    if (!overrides_parse(text, &first, &problem))
        return;
    char *written = overrides_format(&first);
    bool read_back = overrides_parse(written, &second, &problem);
    Settings chosen = settings_defaults();
    Settings again = chosen;
    overrides_apply(&first, &chosen);
    overrides_apply(&second, &again);
    assert(read_back);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        assert(setting_equal(&chosen, &again, setting));
    free(written);
}

static void read_each_way(char *text)
{
    void (*const readers[])(char *) = {read_game, read_archive, read_counts, read_overrides};
    for (int i = 0; i < COUNT(readers); i++) {
        char *scratch = strdup(text);
        readers[i](scratch);
        free(scratch);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_each_way(text_of(data, size));
    Envelope envelope = {0};
    envelope.out = open_memstream(&envelope.text, &envelope.length);
    fwrite(data, 1, size, envelope.out);
    read_each_way(envelope_finish(&envelope));
    return 0;
}
