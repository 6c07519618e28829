#include "support/owner.h"

#include "support/panel.h"

void owner_sign_in(Rig *rig)
{
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    assert_screen(rig, "owner");
}

Rig *owner_arrive(const char *changes, int width, int height)
{
    Rig *rig = rig_open(phrase_with("pin=2468;{}", changes).text, width, height);
    owner_sign_in(rig);
    return rig;
}

const Item *owner_find(const Rig *rig, const char *id, const char *start)
{
    const Scene *scene = &rig_frame(rig)->scene;
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++)
        if (strcmp(item->id, id) == 0 &&
            strncmp(scene_text(scene, item->text), start, strlen(start)) == 0)
            return item;
    return NULL;
}

void owner_press(Rig *rig, const char *id, const char *start)
{
    const Item *item = owner_find(rig, id, start);
    if (item && item->action.kind)
        rig_press_at(rig, rect_centre(item->rect));
    else
        fail_msg("there is no control \"%s\" that says \"%s\"", id, start);
}

void owner_plug_in_speakers(Rig *rig, int monitors)
{
    SoundDevice devices[MAX_SOUND_DEVICES] = {{"sysdefault:CARD=PCH", "HDA PCH, ALC892", false}};
    for (int i = 1; i <= monitors; i++) {
        snprintf(devices[i].name, sizeof devices[i].name, "plug:'hdmi:CARD=PCH,DEV=%d'", i - 1);
        snprintf(devices[i].card, sizeof devices[i].card, "HD-AUDIO GENERIC CONTROLLER, HDMI %d",
                 i - 1);
        devices[i].is_monitor = true;
    }
    const JobRequest *request = ui_effects(rig->ui).request;
    assert_true(request && request->kind == JOB_LIST_SPEAKERS);
    JobReply reply = {.id = request ? request->id : 0,
                      .data = devices,
                      .size = (size_t)(1 + monitors) * sizeof *devices};
    rig_send(rig, (Event){.kind = EVENT_REPLY, .reply = &reply});
}
