#include "ui/state/venue.h"

#include <stdlib.h>

enum { SECONDS_A_DAY = 86400 };

void venue_begin(Venue *venue, const Settings *settings, Requests *requests,
                 SettingsListener listener)
{
    venue->settings = *settings;
    venue->requests = requests;
    venue->listener = listener;
}

void venue_end(Venue *venue)
{
    club_free(&venue->club);
    archive_clear(&venue->archive);
    free(venue->logo_bytes);
}

bool venue_set(Venue *venue, const char *name, const char *text)
{
    const Setting *setting = setting_find(name);
    Settings changed = venue->settings;
    if (setting_is_locked(&changed, setting) || !setting_parse(&changed, setting, text))
        return false;
    venue_load_settings(venue, &changed);
    requests_store_settings(venue->requests);
    return true;
}

void venue_count(Venue *venue, int kind)
{
    counts_add(&venue->counts, venue->today, kind, 1);
    requests_store_counts(venue->requests);
}

void venue_keep_game(Venue *venue, const GameRecord *record)
{
    if (venue->settings.keep_games && draughts_game_plies(record->game) > 0 &&
        archive_add(&venue->archive, record))
        requests_store_archive(venue->requests);
}

void venue_clear_archive(Venue *venue)
{
    archive_clear(&venue->archive);
    requests_store_archive(venue->requests);
}

void venue_load_settings(Venue *venue, const Settings *settings)
{
    Settings before = venue->settings;
    venue->settings = *settings;
    venue->listener.notify(venue->listener.owner, &before);
}

void venue_load_club(Venue *venue, const Club *club)
{
    club_free(&venue->club);
    venue->club = *club;
}

void venue_load_logo(Venue *venue, Bytes stored)
{
    free(venue->logo_bytes);
    venue->logo_bytes = stored.data;
    venue->logo = (Logo){0};
    logo_parse(stored, &venue->logo, &(const char *){NULL});
}

void venue_note_time(Venue *venue, int64_t local_seconds)
{
    venue->local_seconds = local_seconds;
    venue->today = (int)(local_seconds / SECONDS_A_DAY);
}

void venue_note_machine(Venue *venue, const MachineFacts *facts)
{
    venue->machine = *facts;
}

void venue_note_health(Venue *venue, Health health)
{
    venue->health = health;
}

void venue_note_asleep(Venue *venue, bool asleep)
{
    venue->asleep = asleep;
}
