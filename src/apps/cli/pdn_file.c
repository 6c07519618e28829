#include "apps/cli/pdn_file.h"

#include "platform/posix/log.h"
#include "platform/posix/text_file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 32 << 20 };

static bool visit_games(const char *path, const char *text, PdnVisitor *visit, void *context)
{
    CheckersError error;
    CheckersPdnReader *reader = checkers_pdn_open(text, strlen(text), &error);
    if (!reader)
        return log_failure("cannot read %s: %s", path, error.message);
    int games = 0;
    int bad = 0;
    for (const CheckersPdnRecord *record; (record = checkers_pdn_next(reader)); games++) {
        if (record->warning)
            log_note("%s: game %d: %s", path, record->number, record->warning);
        bad += !visit(context, record);
    }
    checkers_pdn_close(reader);
    if (!games)
        return log_failure("there is no game in %s", path);
    return !bad || log_failure("%s: bad games: %d of %d", path, bad, games);
}

bool pdn_file_visit(const char *path, PdnVisitor *visit, void *context)
{
    TextFile file = text_file_read(path, MAX_FILE_BYTES);
    bool all_done = file.text ? visit_games(path, file.text, visit, context)
                              : log_failure("cannot read %s: %s", path, file.problem);
    free(file.text);
    return all_done;
}
