#include "platform/posix/helper_client.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 60 };

typedef struct {
    HelperRequestKind kind;
    int64_t number;
    const char *name;
    const void *data;
    size_t size;
    size_t most;        /* that the reply may bring */
    const char *socket; /* NULL for the game's own */
} Call;

bool helper_is_named(void)
{
    return getenv("CHECKERS_HELPER") != NULL;
}

static int connect_to_helper(const char *path)
{
    if (!path)
        return -1;
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int helper = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (helper >= 0 && helper_set_timeout(helper, TIMEOUT_SECONDS) &&
        connect(helper, (struct sockaddr *)&address, sizeof address) == 0)
        return helper;
    log_note("cannot reach the helper at %s: %s", path, strerror(errno));
    if (helper >= 0)
        close(helper);
    return -1;
}

static JobResult connection_failure(void)
{
    int cause = errno;
    log_note("no reply from the helper: %s", strerror(cause));
    return cause == EAGAIN ? RESULT_TIMED_OUT : RESULT_FAILED;
}

static JobResult receive_reply(int helper, size_t most, void **data, size_t *size)
{
    HelperReply reply;
    if (!helper_receive(helper, &reply, sizeof reply))
        return connection_failure();
    if (reply.version != HELPER_VERSION || reply.result >= JOB_RESULTS || reply.size > most) {
        log_note("the helper is of another version");
        return RESULT_FAILED;
    }
    if (reply.result != RESULT_DONE || !data)
        return (JobResult)reply.result;
    void *bytes = calloc((size_t)reply.size + 1, 1);
    if (!bytes || !helper_receive(helper, bytes, (size_t)reply.size)) {
        JobResult result = connection_failure();
        free(bytes);
        return result;
    }
    *data = bytes;
    *size = (size_t)reply.size;
    return RESULT_DONE;
}

static JobResult ask(Call call, void **data, size_t *size)
{
    if (data) {
        *data = NULL;
        *size = 0;
    }
    HelperRequest request = {HELPER_VERSION, call.kind, call.number, call.size, ""};
    if (call.name &&
        snprintf(request.name, sizeof request.name, "%s", call.name) >= (int)sizeof request.name)
        return RESULT_REFUSED;
    int helper = connect_to_helper(call.socket ? call.socket : getenv("CHECKERS_HELPER"));
    if (helper < 0)
        return RESULT_UNAVAILABLE;
    /* A refusal comes without the bytes being read, and is still there to be received. */
    bool sent =
        helper_send(helper, &request, sizeof request) && helper_send(helper, call.data, call.size);
    JobResult result = sent || errno != EAGAIN ? receive_reply(helper, call.most, data, size)
                                               : connection_failure();
    close(helper);
    return result;
}

JobResult helper_facts(HelperFacts *facts)
{
    void *data = NULL;
    size_t size = 0;
    JobResult result = ask((Call){HELPER_FACTS, .most = sizeof *facts}, &data, &size);
    *facts = (HelperFacts){0};
    if (data)
        memcpy(facts, data, size);
    facts->zone[sizeof facts->zone - 1] = '\0';
    free(data);
    return result;
}

JobResult helper_set_time(int64_t utc_seconds)
{
    return ask((Call){HELPER_SET_TIME, .number = utc_seconds}, NULL, NULL);
}

JobResult helper_set_zone(const char *zone)
{
    return ask((Call){HELPER_SET_ZONE, .name = zone}, NULL, NULL);
}

JobResult helper_set_brightness(int percent)
{
    return ask((Call){HELPER_SET_BRIGHTNESS, .number = percent}, NULL, NULL);
}

JobResult helper_list_files(const char *endings, void **data, size_t *size)
{
    return ask(
        (Call){HELPER_LIST_FILES, .name = endings, .most = MAX_STICK_FILES * sizeof(StickFile)},
        data, size);
}

JobResult helper_read_file(const char *name, size_t most, void **data, size_t *size)
{
    most = most < LARGEST_STICK_FILE ? most : LARGEST_STICK_FILE;
    return ask((Call){HELPER_READ_FILE, (int64_t)most, name, .most = most}, data, size);
}

JobResult helper_write_file(const char *name, const void *data, size_t size)
{
    return ask((Call){HELPER_WRITE_FILE, .name = name, .data = data, .size = size}, NULL, NULL);
}

JobResult helper_update(UpdateVerb verb, const char *name, void **data, size_t *size)
{
    return ask((Call){HELPER_UPDATE, verb, name, .most = HELPER_LONGEST_ANSWER}, data, size);
}

JobResult helper_wifi(WifiVerb verb, Bytes lines, void **data, size_t *size)
{
    return ask(
        (Call){HELPER_WIFI, verb, NULL, lines.data, lines.size, .most = HELPER_LONGEST_ANSWER},
        data, size);
}

JobResult helper_pass_on(const char *socket, const HelperRequest *request, const void *bytes,
                         void **data, size_t *size)
{
    Call call = {request->kind,   request->number,       request->name,
                 bytes,           (size_t)request->size, .most = LARGEST_STICK_FILE,
                 .socket = socket};
    return ask(call, data, size);
}
