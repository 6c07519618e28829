/* PDN, as the library and as the kiosk take it. A good game must survive being written out. */
#include "base/utf8.h"
#include "checkers/checkers.h"
#include "fuzz/fuzz.h"
#include "platform/posix/text_file.h"
#include "storage/club.h"

static void check_round_trip(const CheckersPdnRecord *record, bool compact)
{
    CheckersPdnOptions options = {.outcome = record->outcome, .compact = compact};
    char *text = checkers_pdn_write(record->game, &options, NULL);
    assert(text);
    CheckersPdnReader *reader = checkers_pdn_open(text, strlen(text), NULL);
    const CheckersPdnRecord *again = checkers_pdn_next(reader);
    assert(again && again->game && !again->warning);
    assert(checkers_game_plies(again->game) == checkers_game_plies(record->game));
    assert(checkers_position_equal(checkers_game_position(again->game),
                                   checkers_game_position(record->game)));
    checkers_pdn_close(reader);
    free(text);
}

static void check_message(void *context, const char *message)
{
    (void)context;
    assert(*message && !strchr(message, '\n') && utf8_is_valid(message, strlen(message)));
}

static void check_record(const CheckersPdnRecord *record)
{
    assert(!record->game != !record->error);
    for (int i = 0; i < record->tag_count; i++)
        assert(utf8_is_valid(record->tags[i].value, strlen(record->tags[i].value)));
    if (record->warning)
        check_message(NULL, record->warning);
    if (record->error)
        check_message(NULL, record->error);
    else
        check_round_trip(record, record->line % 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    CheckersPdnReader *reader = checkers_pdn_open((const char *)data, size, NULL);
    for (const CheckersPdnRecord *record; (record = checkers_pdn_next(reader));)
        check_record(record);
    checkers_pdn_close(reader);
    TextFile file = text_file_decode(data, size);
    if (file.text) {
        assert(utf8_is_valid(file.text, strlen(file.text)));
        Club club = {0};
        club_read(&club, file.text, check_message, NULL);
        club_free(&club);
    }
    free(file.text);
    return 0;
}
