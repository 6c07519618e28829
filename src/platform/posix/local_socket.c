#include "platform/posix/local_socket.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum { WAITING_CALLERS = 8, TIMEOUT_SECONDS = 5, LONGEST_ANSWER = 65536 };

/* An answer is one packet, so that it comes whole or not at all. */
static int open_socket(const char *path, int flags, struct sockaddr_un *address)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address->sun_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    memcpy(address->sun_path, path, strlen(path));
    return socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | flags, 0);
}

int local_socket_listen(const char *path)
{
    struct sockaddr_un address;
    int listener = open_socket(path, SOCK_NONBLOCK, &address);
    if (listener >= 0 && (unlink(path) == 0 || errno == ENOENT) &&
        bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, WAITING_CALLERS) == 0)
        return listener;
    log_note("cannot listen on %s: %s", path, strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

void local_socket_answer(int listener, const char *text)
{
    int caller = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    if (caller < 0)
        return;
    send(caller, text, strnlen(text, LONGEST_ANSWER), MSG_DONTWAIT | MSG_NOSIGNAL);
    close(caller);
}

bool local_socket_ask(const char *path, FILE *out)
{
    struct sockaddr_un address;
    struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    char answer[LONGEST_ANSWER];
    ssize_t length = -1;
    int caller = open_socket(path, 0, &address);
    if (caller >= 0 && setsockopt(caller, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout) == 0 &&
        setsockopt(caller, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout) == 0 &&
        connect(caller, (struct sockaddr *)&address, sizeof address) == 0)
        length = recv(caller, answer, sizeof answer, 0);
    if (length > 0)
        fwrite(answer, 1, (size_t)length, out);
    else
        log_note("no answer from %s: %s", path,
                 length == 0 || errno == EAGAIN ? "it says nothing" : strerror(errno));
    if (caller >= 0)
        close(caller);
    return length > 0;
}
