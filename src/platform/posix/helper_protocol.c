#include "platform/posix/helper_protocol.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/time.h>

bool helper_set_timeout(int socket, int seconds)
{
    struct timeval timeout = {.tv_sec = seconds};
    return setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
           setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0;
}

bool helper_send(int socket, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

bool helper_receive(int socket, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t received = recv(socket, (char *)bytes + done, size - done, 0);
        if (received == 0)
            errno = EPIPE;
        if (received <= 0 && errno != EINTR)
            return false;
        done += received > 0 ? (size_t)received : 0;
    }
    return true;
}
