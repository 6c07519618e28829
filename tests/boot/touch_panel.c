/* A multi-touch panel made with uinput. It is plugged in for as long as this program runs.
 * Each line of input is a touch, "X Y SECONDS": where, from 0 to 32767, and how long it rests. */

#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST = 32767, FINGERS = 10, TRACKING_IDS = 65536, PAUSE_NANOSECONDS = 60000000 };

static void check(long result, const char *what)
{
    if (result < 0) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static void add_axis(int panel, __u16 code, int largest, int units_a_millimetre)
{
    struct uinput_abs_setup axis = {code, {.maximum = largest, .resolution = units_a_millimetre}};
    check(ioctl(panel, UI_ABS_SETUP, &axis), "axis");
}

static int plug_in(void)
{
    int panel = open("/dev/uinput", O_WRONLY | O_CLOEXEC);
    check(panel, "/dev/uinput");
    check(ioctl(panel, UI_SET_PROPBIT, INPUT_PROP_DIRECT), "property");
    check(ioctl(panel, UI_SET_EVBIT, EV_KEY), "keys");
    check(ioctl(panel, UI_SET_KEYBIT, BTN_TOUCH), "touch key");
    check(ioctl(panel, UI_SET_EVBIT, EV_ABS), "axes");
    add_axis(panel, ABS_X, LARGEST, 70);
    add_axis(panel, ABS_Y, LARGEST, 110);
    add_axis(panel, ABS_MT_POSITION_X, LARGEST, 70);
    add_axis(panel, ABS_MT_POSITION_Y, LARGEST, 110);
    add_axis(panel, ABS_MT_SLOT, FINGERS - 1, 0);
    add_axis(panel, ABS_MT_TRACKING_ID, TRACKING_IDS - 1, 0);
    struct uinput_setup identity = {.id.bustype = BUS_VIRTUAL, .name = "Test panel"};
    check(ioctl(panel, UI_DEV_SETUP, &identity), "identity");
    check(ioctl(panel, UI_DEV_CREATE), "create");
    return panel;
}

static void emit(int panel, __u16 type, __u16 code, int value)
{
    struct input_event event = {.type = type, .code = code, .value = value};
    check(write(panel, &event, sizeof event), "event");
}

static void report(int panel)
{
    emit(panel, EV_SYN, SYN_REPORT, 0);
    nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
}

static void tap(int panel, int id, int x, int y, unsigned seconds)
{
    emit(panel, EV_ABS, ABS_MT_TRACKING_ID, id);
    emit(panel, EV_ABS, ABS_MT_POSITION_X, x);
    emit(panel, EV_ABS, ABS_MT_POSITION_Y, y);
    emit(panel, EV_KEY, BTN_TOUCH, 1);
    emit(panel, EV_ABS, ABS_X, x);
    emit(panel, EV_ABS, ABS_Y, y);
    report(panel);
    sleep(seconds);
    emit(panel, EV_ABS, ABS_MT_TRACKING_ID, -1);
    emit(panel, EV_KEY, BTN_TOUCH, 0);
    report(panel);
}

int main(void)
{
    int panel = plug_in();
    char line[64];
    for (int id = 0; fgets(line, sizeof line, stdin); id = (id + 1) % TRACKING_IDS) {
        char *rest = NULL;
        int x = (int)strtol(line, &rest, 10);
        int y = (int)strtol(rest, &rest, 10);
        tap(panel, id, x, y, (unsigned)strtoul(rest, NULL, 10));
    }
    return EXIT_SUCCESS;
}
