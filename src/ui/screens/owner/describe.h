/* Settings' values in the owner's language. */
#ifndef UI_SCREENS_OWNER_DESCRIBE_H
#define UI_SCREENS_OWNER_DESCRIBE_H

#include "ui/widgets/view.h"

Phrase describe_setting(const View *view, const Settings *settings, const Setting *setting);

#endif
