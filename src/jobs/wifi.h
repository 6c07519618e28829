/* What the image says of Wi-Fi. */
#ifndef JOBS_WIFI_H
#define JOBS_WIFI_H

#include <stdbool.h>

/* What may be asked of it. The second takes a name and a password, a line each. */
typedef enum { WIFI_LIST, WIFI_JOIN, WIFI_FORGET, WIFI_VERBS } WifiVerb;

enum { MAX_NETWORKS = 40, NETWORK_NAME_SIZE = 33, WIFI_PASSWORD_LETTERS = 63 };
enum { WIFI_JOIN_SIZE = NETWORK_NAME_SIZE + WIFI_PASSWORD_LETTERS + 2 };

typedef struct {
    char name[NETWORK_NAME_SIZE]; /* UTF-8 */
    bool has_password;
} Network;

typedef enum {
    WIFI_OFF,
    WIFI_JOINED,
    WIFI_LOST,    /* the chosen one cannot be reached */
    WIFI_REFUSED, /* these two are for a join that failed, and so changed nothing */
    WIFI_ABSENT,
} WifiState;

typedef struct {
    WifiState state;
    bool lacks_radio;
    Network chosen; /* with no name if there is none */
    int count;
    Network heard[MAX_NETWORKS]; /* the strongest first */
} Wifi;

/* Each line is a word, and perhaps a name. A name that could not be shown is left out. */
Wifi wifi_parse(const char *text);

#endif
