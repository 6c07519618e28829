#include "apps/helper/image_scripts.h"

#include "apps/helper/stick_files.h"
#include "platform/posix/helper_protocol.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCRIPTS "usr/libexec/checkers-image/"

static bool spawn(const char *script, const char *verb, int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (input >= 0)
        posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    errno = posix_spawn(NULL, script, &files, NULL, (char *[]){(char *)script, (char *)verb, NULL},
                        environ);
    posix_spawn_file_actions_destroy(&files);
    return errno == 0;
}

/* It closes `input`, which may be -1. The answer is what the script prints until it closes its
 * output. */
static JobResult run(const char *script, const char *verb, int input, Bytes *answer)
{
    int ends[2] = {-1, -1};
    answer->data = malloc(HELPER_LONGEST_ANSWER);
    bool runs = answer->data && pipe2(ends, O_CLOEXEC) == 0 && spawn(script, verb, input, ends[1]);
    JobResult result = runs ? RESULT_DONE : errno == ENOENT ? RESULT_UNAVAILABLE : RESULT_FAILED;
    if (!runs)
        log_note("cannot run /%s: %s", script, strerror(errno));
    close(input);
    close(ends[1]);
    for (ssize_t length = runs; length > 0 && answer->size < HELPER_LONGEST_ANSWER;) {
        length = read(ends[0], answer->data + answer->size, HELPER_LONGEST_ANSWER - answer->size);
        answer->size += length > 0 ? (size_t)length : 0;
    }
    close(ends[0]);
    return result == RESULT_DONE && !answer->size ? RESULT_FAILED : result;
}

JobResult image_update(UpdateVerb verb, const char *name, Bytes *answer)
{
    static const char *const ON_STICK[UPDATE_VERBS] = {"check", "install", "dismiss"};
    static const char *const OFFERED[UPDATE_VERBS] = {"check-offer", "install-offer", "dismiss"};
    if (!*name)
        return run(SCRIPTS "update", OFFERED[verb], -1, answer);
    /* The open file keeps the stick mounted. */
    Stick stick;
    int file = -1;
    JobResult result = stick_open(&stick, false);
    if (result == RESULT_DONE)
        result = stick_open_file(stick.folder, name, &file);
    result = stick_close(&stick, result);
    if (result == RESULT_DONE)
        return run(SCRIPTS "update", ON_STICK[verb], file, answer);
    close(file);
    return result;
}

JobResult image_wifi(WifiVerb verb, Bytes input, Bytes *answer)
{
    static const char *const VERBS[WIFI_VERBS] = {"list", "join", "forget"};
    int file = memfd_create("network", MFD_CLOEXEC);
    if (file >= 0 && pwrite(file, input.data, input.size, 0) == (ssize_t)input.size)
        return run(SCRIPTS "wifi", VERBS[verb], file, answer);
    close(file);
    return RESULT_FAILED;
}

void image_await_script(void)
{
    wait(NULL);
}
