#include "apps/helper/serve.h"

#include "apps/helper/image_scripts.h"
#include "apps/helper/stick_files.h"
#include "apps/helper/system.h"
#include "apps/helper/wall_clock.h"
#include "apps/helper/work.h"
#include "platform/posix/helper_client.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { TIMEOUT_SECONDS = 5 };

typedef struct {
    HelperRequest request;
    Bytes in, out;
    JobResult result;
} Exchange;

static bool is_allowed(const HelperRequest *request)
{
    switch (request->kind) {
    case HELPER_FACTS:
    case HELPER_LIST_FILES:
        return true;
    case HELPER_SET_TIME:
        return wall_clock_allows_time(request->number);
    case HELPER_SET_ZONE:
        return wall_clock_allows_zone(request->name);
    case HELPER_SET_BRIGHTNESS:
        return request->number >= MIN_BRIGHTNESS && request->number <= 100;
    case HELPER_READ_FILE:
        return stick_may_read(request->name) && request->number >= 0 &&
               request->number <= LARGEST_STICK_FILE;
    case HELPER_WRITE_FILE:
        return stick_may_write(request->name);
    case HELPER_UPDATE:
        return request->number >= 0 && request->number < UPDATE_VERBS &&
               (!request->name[0] || stick_holds_update(request->name));
    case HELPER_WIFI:
        return request->number >= 0 && request->number < WIFI_VERBS &&
               request->size <= WIFI_JOIN_SIZE;
    default:
        return false;
    }
}

static bool is_worker(Role role)
{
    return role != ROLE_ALL && role != ROLE_FRONT;
}

/* A worker does not rely on the front having checked. */
static JobResult check(const HelperRequest *request, Role role)
{
    if (request->version != HELPER_VERSION || !memchr(request->name, '\0', sizeof request->name) ||
        !is_allowed(request) || (is_worker(role) && role_for(request->kind) != role))
        return RESULT_REFUSED;
    if (request->kind == HELPER_WRITE_FILE)
        return request->size > LARGEST_STICK_FILE ? RESULT_TOO_LARGE : RESULT_DONE;
    return request->size && request->kind != HELPER_WIFI ? RESULT_REFUSED : RESULT_DONE;
}

static bool give_up_on_caller(void)
{
    return log_failure("gave up on the caller: %s", strerror(errno));
}

static bool receive(int socket, Role role, Exchange *exchange)
{
    HelperRequest *request = &exchange->request;
    if (!helper_set_timeout(socket, TIMEOUT_SECONDS) ||
        !helper_receive(socket, request, sizeof *request))
        return give_up_on_caller();
    exchange->result = check(request, role);
    if (exchange->result == RESULT_REFUSED)
        log_note("refused a request of kind %u", request->kind);
    if (exchange->result != RESULT_DONE || request->size == 0)
        return true;
    Bytes in = exchange->in = (Bytes){malloc((size_t)request->size), (size_t)request->size};
    return (in.data && helper_receive(socket, in.data, in.size)) || give_up_on_caller();
}

static bool reply(int socket, const Exchange *exchange)
{
    size_t size = exchange->result == RESULT_DONE ? exchange->out.size : 0;
    HelperReply header = {HELPER_VERSION, exchange->result, size};
    return (helper_send(socket, &header, sizeof header) &&
            helper_send(socket, exchange->out.data, size)) ||
           give_up_on_caller();
}

static JobResult pass_on(Role worker, Exchange *exchange)
{
    char path[sizeof RUNTIME_FOLDER + 32];
    snprintf(path, sizeof path, "%s-%s.socket", RUNTIME_FOLDER, role_name(worker));
    void *data = NULL;
    JobResult result =
        helper_pass_on(path, &exchange->request, exchange->in.data, &data, &exchange->out.size);
    exchange->out.data = data;
    return result;
}

static JobResult carry_out(Role role, Exchange *exchange)
{
    Work work;
    work_open(&work, role);
    return work_close(&work, work_do(&work, &exchange->request, exchange->in, &exchange->out));
}

/* No worker is started, and so no stick touched, until the last byte of a good request has come. */
static bool serve_as_front(int socket, Role role, Exchange *exchange)
{
    if (!receive(socket, role, exchange))
        return false;
    if (exchange->result != RESULT_DONE)
        return true;
    Role needed = role_for(exchange->request.kind);
    exchange->result = role == ROLE_FRONT && is_worker(needed) ? pass_on(needed, exchange)
                                                               : carry_out(needed, exchange);
    if (needed == ROLE_CLOCK && exchange->result == RESULT_DONE)
        wall_clock_mark_as_set();
    return true;
}

/* systemd sets the zone, and starts units, for root alone. */
static bool give_up_root(Role role)
{
    return role == ROLE_ZONE || role == ROLE_UPDATE || role == ROLE_WIFI ||
           system_give_up_root(role == ROLE_CLOCK) ||
           log_failure("cannot become %s: %s", HELPER_USER, strerror(errno));
}

/* Root is given up before the first byte is read. */
static bool serve_as_worker(int socket, Role role, Exchange *exchange)
{
    Work work;
    work_open(&work, role);
    bool is_received = give_up_root(role) && receive(socket, role, exchange);
    if (is_received && exchange->result == RESULT_DONE)
        exchange->result = work_do(&work, &exchange->request, exchange->in, &exchange->out);
    exchange->result = work_close(&work, exchange->result);
    return is_received;
}

bool serve(int socket, Role role)
{
    Exchange exchange = {.result = RESULT_FAILED};
    bool is_received = is_worker(role) ? serve_as_worker(socket, role, &exchange)
                                       : serve_as_front(socket, role, &exchange);
    bool is_served = is_received && reply(socket, &exchange);
    free(exchange.in.data);
    free(exchange.out.data);
    image_await_script();
    return is_served;
}
