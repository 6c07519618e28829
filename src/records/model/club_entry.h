/* How a game of the club's file is listed, from its tags. */
#ifndef RECORDS_MODEL_CLUB_ENTRY_H
#define RECORDS_MODEL_CLUB_ENTRY_H

#include "draughts/pdn.h"
#include "records/model/listing.h"

ClubEntry club_entry_of(const DraughtsPdnRecord *record);

#endif
