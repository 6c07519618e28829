#include "jobs/wifi.h"

#include "base/utf8.h"

#include <string.h>

/* The line is the word alone, or the word and a name. */
static bool says(const char *line, const char *word, Network *network)
{
    size_t length = strlen(word);
    if (strncmp(line, word, length) != 0 || !strchr(" \n", line[length]))
        return false;
    const char *name = line + length + (line[length] == ' ');
    size_t size = strcspn(name, "\n");
    if (size < NETWORK_NAME_SIZE && utf8_is_valid(name, size))
        memcpy(network->name, name, size);
    return true;
}

static void take_line(Wifi *wifi, const char *line)
{
    static const char *const STATES[] = {[WIFI_JOINED] = "joined",
                                         [WIFI_LOST] = "lost",
                                         [WIFI_REFUSED] = "refused",
                                         [WIFI_ABSENT] = "absent"};
    Network network = {"", false};
    wifi->lacks_radio |= says(line, "no-radio", &network);
    for (WifiState state = WIFI_JOINED; state <= WIFI_ABSENT; state++) {
        if (says(line, STATES[state], &network)) {
            wifi->state = state;
            wifi->chosen = network;
        }
    }
    network.has_password = says(line, "locked", &network);
    if ((network.has_password || says(line, "open", &network)) && network.name[0] &&
        wifi->count < MAX_NETWORKS)
        wifi->heard[wifi->count++] = network;
}

Wifi wifi_parse(const char *text)
{
    Wifi wifi = {0};
    for (const char *line = text; *line; line += *line == '\n') {
        take_line(&wifi, line);
        line += strcspn(line, "\n");
    }
    return wifi;
}
