/* A socket in the file system that tells each caller one text. It reads nothing from them. */
#ifndef PLATFORM_POSIX_LOCAL_SOCKET_H
#define PLATFORM_POSIX_LOCAL_SOCKET_H

#include <stdbool.h>
#include <stdio.h>

/* A descriptor that is readable while a caller waits; -1, with the cause logged, on failure. */
int local_socket_listen(const char *path);

/* Never waits. */
void local_socket_answer(int listener, const char *text);

/* Copies the answer to `out`. False, with the cause logged, if none comes in five seconds. */
bool local_socket_ask(const char *path, FILE *out);

#endif
