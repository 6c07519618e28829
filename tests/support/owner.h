/* An owner at a rig. */
#ifndef SUPPORT_OWNER_H
#define SUPPORT_OWNER_H

#include "support/rig.h"

/* Signed in, with the PIN 2468 and changes as for rig_open. */
Rig *owner_arrive(const char *changes, int width, int height);

/* From the home screen, with that PIN. */
void owner_sign_in(Rig *rig);

/* The first item with this id whose text starts so, or NULL. */
const Item *owner_find(const Rig *rig, const char *id, const char *start);
void owner_press(Rig *rig, const char *id, const char *start);

/* Answers the speaker page with one speaker and so many monitor sockets. */
void owner_plug_in_speakers(Rig *rig, int monitors);

#define assert_setting(rig, name, value)                                                           \
    assert_string_equal(setting_format(ui_settings((rig)->ui), setting_find(name)).text, value)

#define assert_pin(rig, digits) assert_true(pin_equal(ui_settings((rig)->ui)->pin, digits))

#endif
