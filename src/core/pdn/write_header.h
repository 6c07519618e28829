/* Writing a game's tags. */
#ifndef CORE_PDN_WRITE_HEADER_H
#define CORE_PDN_WRITE_HEADER_H

#include "core/pdn/page.h"
#include "draughts/pdn.h"

/* Fails on any tag that would not read back. */
bool draughts_pdn_write_header(PdnPage *page, const DraughtsGame *game,
                               const DraughtsPdnOptions *options, CheckersError *error);

#endif
