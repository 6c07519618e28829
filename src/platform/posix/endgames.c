#include "platform/posix/endgames.h"

#include "platform/posix/log.h"

#include <stdio.h>
#include <unistd.h>

Path endgames_folder(const char *given)
{
    Path path = paths_beside_program("endgames");
    if (given)
        snprintf(path.text, sizeof path.text, "%s", given);
    return given || access(path.text, F_OK) == 0 ? path : paths_shipped("endgames");
}

static void report(void *context, const char *message)
{
    (void)context;
    log_note("%s", message);
}

CheckersEndgames *endgames_open(DraughtsVariant variant, const char *given_folder, int most_pieces,
                                bool logs_faults, const CheckersStopFlag *stop)
{
    return draughts_endgames_open(variant, endgames_folder(given_folder).text, most_pieces,
                                  logs_faults ? report : NULL, NULL, stop);
}
