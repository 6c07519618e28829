/* A flag that one thread sets to end another's long call early. */
#ifndef CHECKERS_STOP_H
#define CHECKERS_STOP_H

#ifdef __cplusplus
#include <atomic>
typedef std::atomic<bool> CheckersStopFlag;
#else
#include <stdatomic.h>
typedef atomic_bool CheckersStopFlag;
#endif

#endif
