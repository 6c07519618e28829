#include "platform/posix/systemd.h"

#include "base/number.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

void systemd_notify(const char *message)
{
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = path ? strlen(path) : 0;
    if (length < 2 || length >= sizeof address.sun_path || (path[0] != '/' && path[0] != '@'))
        return;
    memcpy(address.sun_path, path, length);
    if (path[0] == '@') /* an abstract name */
        address.sun_path[0] = '\0';
    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (sender < 0)
        return;
    sendto(sender, message, strlen(message), MSG_NOSIGNAL, (struct sockaddr *)&address,
           (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length));
    close(sender);
}

int64_t systemd_watchdog_interval(void)
{
    const char *limit = getenv("WATCHDOG_USEC");
    const char *meant_for = getenv("WATCHDOG_PID");
    uint64_t microseconds = 0;
    uint64_t process = 0;
    if (!limit || !number_parse_u64(limit, &microseconds) || microseconds == 0 ||
        (meant_for && (!number_parse_u64(meant_for, &process) || process != (uint64_t)getpid())))
        return 0;
    return (int64_t)(microseconds / 3000 + 1); /* a third, so that one slow frame is forgiven */
}
