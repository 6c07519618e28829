/* Going through the first-start guide again. */
#include "ui/screens/owner/page.h"

static bool open_page(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)state;
    (void)opening;
    (void)now;
    requests_open_screen(&context->requests, SCREEN_GUIDE);
    return false;
}

const OwnerPage GUIDE_PAGE = {GROUP_SCREEN, "owner-guide",       TRANSLATABLE("First-start guide"),
                              ICON_FLAG,    .settings = "guide", .screen = {.open = open_page}};
