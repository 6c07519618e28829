/* The tour's walk through what only the image has: updates and Wi-Fi. */
#include "support/image.h"
#include "support/owner.h"
#include "support/stick.h"
#include "support/tour.h"

static void look(const Tour *tour, Rig *rig, const char *name)
{
    rig_skip(rig, 400);
    tour_look(tour, rig, name);
}

static void tour_update(const Tour *tour, Rig *rig)
{
    static const char *const REFUSALS[] = {"older " NEWER_VERSION, "same " NEWER_VERSION,
                                           "other-machine", "other-key", "busy"};
    stick_empty();
    stick_put_text("new.raucb", "");
    rig_press(rig, "owner-usb");
    look(tour, rig, "stick-on-image");
    stick_press(rig, "stick-update");
    for (int i = 0; i < (tour->every_notice ? COUNT(REFUSALS) : 1); i++) {
        image_answer(rig, JOB_UPDATE, UPDATE_CHECK, REFUSALS[i]);
        look(tour, rig, "update-refused");
        stick_press(rig, "stick-again");
    }
    image_answer(rig, JOB_UPDATE, UPDATE_CHECK, "ready " NEWER_VERSION);
    look(tour, rig, "update-ready");
    rig_press(rig, "confirm");
    image_answer(rig, JOB_UPDATE, UPDATE_INSTALL, "installing " NEWER_VERSION);
    image_report(rig, "installing " NEWER_VERSION " 62", "");
    look(tour, rig, "update-installing");
    image_report(rig, "restarting " NEWER_VERSION, "");
    look(tour, rig, "update-restarting");
    image_report(rig, "undone", "other-key");
    rig_press(rig, "cancel owner-back owner-health");
    look(tour, rig, "health-undone");
    image_report(rig, "done", "waiting");
    look(tour, rig, "health-update-waits");
    rig_press(rig, "owner-back");
}

static void tour_wifi(const Tour *tour, Rig *rig)
{
    rig_press(rig, "group-table");
    look(tour, rig, "group-table-on-image");
    rig_press(rig, "owner-wifi");
    image_answer(rig, JOB_WIFI, WIFI_LIST,
                 "locked RIVERSIDE LIBRARY STAFF ROOM 5G\nlocked Riverside\nopen CAFÉ GUESTS\n"
                 "locked FRITZ!BOX 7590 XY\nlocked a\nlocked b\nlocked c\nlocked d\nlocked e\n"
                 "locked f\nlocked g\nlocked WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\njoined Riverside\n");
    look(tour, rig, "wifi");
    rig_press(rig, "network");
    look(tour, rig, "wifi-password");
    rig_press(rig, "key key-signs key");
    look(tour, rig, "wifi-signs");
    rig_press(rig, "key-done");
    image_answer(rig, JOB_WIFI, WIFI_JOIN, "refused\n");
    rig_press(rig, "more");
    look(tour, rig, "wifi-refused");
    rig_press(rig, "wifi-again");
    image_answer(rig, JOB_WIFI, WIFI_LIST, "no-radio\n");
    look(tour, rig, "wifi-no-radio");
    rig_press(rig, "owner-back owner-back");
}

void tour_image(const Tour *tour, Rig *rig)
{
    owner_sign_in(rig);
    image_report(rig, "", "");
    look(tour, rig, "owner-on-image");
    tour_update(tour, rig);
    tour_wifi(tour, rig);
    ui_set_health(rig->ui, (Health){0});
    rig_press(rig, "owner-close");
}
