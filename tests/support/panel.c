#include "support/panel.h"

#include "ui/input/limits.h"
#include "ui/widgets/stage.h"

#include <math.h>

static Point reported(const Rig *rig, const Calibration *fault, Point at)
{
    Stage stage = {.window = rig->window};
    return stage_point(&stage, calibration_apply(fault, stage_unit_point(&stage, at)));
}

static Point middle_of(const Rig *rig, const char *id)
{
    const Item *item = rig_item(rig, id);
    if (!item)
        fail_msg("there is no \"%s\" on \"%s\"", id, rig_frame(rig)->screen);
    return item ? rect_centre(item->rect) : (Point){0};
}

void panel_tap(Rig *rig, const Calibration *fault, Point at)
{
    rig_skip(rig, DOUBLE_TAP_MS);
    rig_tap_at(rig, reported(rig, fault, at));
}

void panel_press(Rig *rig, const Calibration *fault, const char *ids)
{
    char id[32];
    for (int used = 0; sscanf(ids, "%31s%n", id, &used) == 1; ids += used)
        panel_tap(rig, fault, middle_of(rig, id));
}

int panel_tap_targets(Rig *rig, const Calibration *fault, float miss_mm)
{
    Stage stage = stage_for((Panel){rig->window.width, rig->window.height, 0}, ui_settings(rig->ui),
                            &(Choices){0});
    int count = 0;
    for (; rig_item(rig, "target"); count++) {
        assert_true(count < 10);
        Point at = middle_of(rig, "target");
        float miss = miss_mm * stage.pixels_per_mm;
        float angle = 2.4F * (float)count;
        panel_tap(rig, fault,
                  (Point){at.x + (int)(miss * cosf(angle)), at.y + (int)(miss * sinf(angle))});
    }
    return count;
}

void panel_type_pin(Rig *rig, const Calibration *fault, const char *pin)
{
    for (; *pin; pin++)
        panel_press(rig, fault, phrase_with_number("pin-{}", *pin - '0').text);
    panel_press(rig, fault, "pin-enter");
}

void panel_sign_in(Rig *rig, const Calibration *fault, const char *pin)
{
    rig_skip(rig, 1000);
    Point title = reported(rig, fault, middle_of(rig, "title"));
    rig_down(rig, 1, title);
    rig_skip(rig, HOLD_MS);
    rig_up(rig, 1, title);
    panel_type_pin(rig, fault, pin);
}
