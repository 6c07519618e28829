/* What the image says of Wi-Fi and of updates. Anybody within range may have named a network. */
#include "base/utf8.h"
#include "fuzz/fuzz.h"
#include "jobs/update.h"
#include "jobs/wifi.h"

static void check_name(const Network *network)
{
    size_t size = strnlen(network->name, sizeof network->name);
    assert(size < sizeof network->name && utf8_is_valid(network->name, size));
    assert(!strchr(network->name, '\n')); /* a join sends the name as a line */
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of(data, size);
    Wifi wifi = wifi_parse(text);
    assert(wifi.count <= MAX_NETWORKS);
    check_name(&wifi.chosen);
    for (int i = 0; i < wifi.count; i++)
        check_name(&wifi.heard[i]);
    Update update = update_parse(text);
    assert(update.stage < UPDATE_STAGES && update.percent >= 0 && update.percent <= 100);
    assert(update.version.built_at >= 0);
    free(text);
    return 0;
}
