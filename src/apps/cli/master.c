#include "apps/cli/master.h"

#include "platform/files/binary_file.h"
#include "platform/posix/endgames.h"
#include "platform/posix/log.h"

#include <stdlib.h>

bool master_start(LoadedMaster *own, const MasterSettings *settings)
{
    CheckersMasterOptions options = settings->options;
    const char *path = settings->weights_path;
    uint8_t *weights =
        path ? binary_file_read(path, CHECKERS_LARGEST_WEIGHTS, &options.weights_size) : NULL;
    if (path && !weights)
        return false;
    options.weights = weights;
    options.endgames = own->endgames =
        endgames_open(settings->variant, NULL, settings->endgame_pieces, true, NULL);
    CheckersError error;
    own->master = checkers_master_new(&options, &error);
    free(weights);
    if (own->master && checkers_master_check_weights(own->master, settings->variant, &error))
        return true;
    master_stop(own);
    return log_failure("cannot start Master%s%s: %s", path ? " with " : "", path ? path : "",
                       error.message);
}

void master_stop(LoadedMaster *own)
{
    checkers_master_free(own->master);
    checkers_endgames_close(own->endgames);
    *own = (LoadedMaster){0};
}
