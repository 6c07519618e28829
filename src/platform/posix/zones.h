/* The time zones that an owner may choose: those in tzdata's table of countries, and UTC. */
#ifndef PLATFORM_POSIX_ZONES_H
#define PLATFORM_POSIX_ZONES_H

#include "jobs/job.h"

/* In the order of their names, to be freed. NULL, with the cause logged, on failure. */
Zone *zones_read(size_t *count);

#endif
