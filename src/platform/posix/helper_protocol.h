/* What passes between the game and its root helper: one request and one reply a connection, each a
 * header and then `size` bytes. docs/dev/helper.md describes them. */
#ifndef PLATFORM_POSIX_HELPER_PROTOCOL_H
#define PLATFORM_POSIX_HELPER_PROTOCOL_H

#include "jobs/job.h"

enum { HELPER_VERSION = 1, HELPER_LONGEST_ANSWER = 8192 /* of one of the image's scripts */ };

typedef enum {
    HELPER_FACTS,          /* the reply has HelperFacts */
    HELPER_SET_TIME,       /* to `number` seconds since 1970, UTC */
    HELPER_SET_ZONE,       /* to `name` */
    HELPER_SET_BRIGHTNESS, /* to `number` percent */
    HELPER_LIST_FILES,     /* with the endings in `name`; the reply has StickFiles */
    HELPER_READ_FILE,      /* `name`, of at most `number` bytes */
    HELPER_WRITE_FILE,     /* `name`, with the bytes after the request */
    HELPER_UPDATE, /* `number` is an UpdateVerb, and `name` a file or empty; the reply is a text */
    HELPER_WIFI,   /* `number` is a WifiVerb, with its lines after the request; the same */
    HELPER_REQUEST_KINDS
} HelperRequestKind;

typedef struct {
    uint32_t version, kind;
    int64_t number;
    uint64_t size;
    char name[FILE_NAME_SIZE];
} HelperRequest;

typedef struct {
    uint32_t version, result; /* a JobResult */
    uint64_t size;
} HelperReply;

typedef struct {
    uint8_t has_backlight;
    uint8_t has_clock_chip; /* that has kept the time */
    uint8_t clock_is_set;   /* by the network or the helper, since the machine started */
    char zone[ZONE_NAME_SIZE];
} HelperFacts;

/* Makes each send and receive on the socket give up after this long. */
bool helper_set_timeout(int socket, int seconds);

/* All of it, or false with errno set: EAGAIN after the timeout, EPIPE at an early end. */
bool helper_send(int socket, const void *bytes, size_t size);
bool helper_receive(int socket, void *bytes, size_t size);

#endif
