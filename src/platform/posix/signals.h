/* SIGTERM, SIGINT and SIGHUP, taken by a thread that does nothing else. So the program ends when it
 * is told to, even if its other threads wait for a disk, a pipe or the X server. */
#ifndef PLATFORM_POSIX_SIGNALS_H
#define PLATFORM_POSIX_SIGNALS_H

typedef enum { SIGNAL_NONE, SIGNAL_RELOAD, SIGNAL_QUIT } SignalRequest;

/* Call it once, before any other thread starts. The descriptor is readable while a request waits;
 * it is -1, with the cause logged, on failure. Three seconds after a request to quit, a program
 * that is still running is ended with status 1. */
int signals_start(void);

SignalRequest signals_next(int descriptor);

#endif
