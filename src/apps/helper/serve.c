#include "apps/helper/serve.h"

#include "apps/helper/backlight.h"
#include "apps/helper/stick.h"
#include "apps/helper/stick_files.h"
#include "apps/helper/wall_clock.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_SECONDS = 5 };

static MachineResult check(const HelperRequest *request)
{
    if (request->version != HELPER_VERSION || request->kind >= HELPER_REQUEST_KINDS ||
        !memchr(request->name, '\0', sizeof request->name))
        return MACHINE_REFUSED;
    if (request->kind == HELPER_WRITE_FILE) {
        if (!stick_may_write(request->name))
            return MACHINE_REFUSED;
        return request->size > LARGEST_STICK_FILE ? MACHINE_TOO_LARGE : MACHINE_DONE;
    }
    if (request->kind == HELPER_READ_FILE &&
        (!stick_may_read(request->name) || request->number < 0 ||
         request->number > LARGEST_STICK_FILE))
        return MACHINE_REFUSED;
    return request->size ? MACHINE_REFUSED : MACHINE_DONE;
}

static MachineResult describe(Bytes *out)
{
    HelperFacts *facts = calloc(1, sizeof *facts);
    if (!facts)
        return MACHINE_FAILED;
    facts->has_backlight = backlight_exists();
    wall_clock_describe(facts);
    *out = (Bytes){(uint8_t *)facts, sizeof *facts};
    return MACHINE_DONE;
}

static MachineResult use_folder(int folder, const HelperRequest *request, Bytes in, Bytes *out)
{
    if (request->kind == HELPER_LIST_FILES)
        return stick_list(folder, request->name, out);
    if (request->kind == HELPER_READ_FILE)
        return stick_read(folder, request->name, request->number, out);
    return stick_write(folder, request->name, in);
}

static MachineResult use_stick(const HelperRequest *request, Bytes in, Bytes *out)
{
    Stick stick;
    MachineResult result = stick_open(&stick, request->kind == HELPER_WRITE_FILE);
    if (result == MACHINE_DONE)
        result = use_folder(stick.folder, request, in, out);
    return stick_close(&stick, result);
}

static MachineResult carry_out(const HelperRequest *request, Bytes in, Bytes *out)
{
    switch (request->kind) {
    case HELPER_FACTS:
        return describe(out);
    case HELPER_SET_TIME:
        return wall_clock_set_time(request->number);
    case HELPER_SET_ZONE:
        return wall_clock_set_zone(request->name);
    case HELPER_SET_BRIGHTNESS:
        return backlight_set(request->number);
    default:
        return use_stick(request, in, out);
    }
}

/* The stick is not touched until the last byte has come. */
static bool receive(int socket, HelperRequest *request, Bytes *in, MachineResult *verdict)
{
    if (!helper_set_patience(socket, PATIENCE_SECONDS) ||
        !helper_receive(socket, request, sizeof *request))
        return false;
    *verdict = check(request);
    if (*verdict != MACHINE_DONE || request->size == 0)
        return true;
    *in = (Bytes){malloc((size_t)request->size), (size_t)request->size};
    return in->data && helper_receive(socket, in->data, in->size);
}

bool serve(int socket)
{
    HelperRequest request;
    Bytes in = {0};
    Bytes out = {0};
    MachineResult result = MACHINE_FAILED;
    bool is_served = receive(socket, &request, &in, &result);
    if (is_served) {
        if (result == MACHINE_DONE)
            result = carry_out(&request, in, &out);
        if (result == MACHINE_REFUSED)
            log_note("refused a request of kind %u", request.kind);
        HelperReply reply = {HELPER_VERSION, result, result == MACHINE_DONE ? out.size : 0};
        is_served = helper_send(socket, &reply, sizeof reply) &&
                    helper_send(socket, out.data, (size_t)reply.size);
    }
    if (!is_served)
        log_note("gave up on the caller: %s", strerror(errno));
    free(in.data);
    free(out.data);
    return is_served;
}
